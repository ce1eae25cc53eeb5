import { cpus } from 'node:os';
import { actors, editing } from './browser.ts';
import { loading } from './loading.ts';
import { headless, jobs, scaling, scripts } from './simulation.ts';

const benchmarks = { headless, scaling, scripts, jobs, loading, actors, editing };
const chosen = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| work | ours / against | ratio | target | |\n|---|---|---|---|---|');
for (const [name, benchmark] of Object.entries(benchmarks)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for await (const { work, figures, ratio, atLeast = 0, atMost = Infinity } of benchmark()) {
    const target = atLeast ? `${atLeast}× faster` : `at most ${atMost}×`;
    const holds = ratio >= atLeast && ratio <= atMost;
    console.log(
      `| ${work} | ${figures} | ${Number(ratio.toPrecision(3))}× | ${target} | ${holds ? 'holds' : 'short'} |`,
    );
  }
}
