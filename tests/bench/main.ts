import { actors, editing } from './browser.ts';
import { catalog } from './catalog.ts';
import { loading } from './loading.ts';
import { painting } from './painting.ts';
import { release } from './release.ts';
import { headless, jobs, scaling, scripts, statuses } from './simulation.ts';

const parts = {
  actors,
  scaling,
  editing,
  painting,
  loading,
  headless,
  jobs,
  scripts,
  statuses,
  release,
  catalog,
};
const part = parts[process.argv[2] as keyof typeof parts];
if (!part) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);

for await (const { work, figures, ratio, atLeast = 0, atMost = Infinity } of part()) {
  const target = atLeast ? `${atLeast}× faster` : `at most ${atMost}×`;
  const holds = ratio >= atLeast && ratio <= atMost;
  console.log(
    `| ${work} | ${figures} | ${Number(ratio.toPrecision(3))}× | ${target} | ${holds ? 'holds' : 'short'} |`,
  );
}
