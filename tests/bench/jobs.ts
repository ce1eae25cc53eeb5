import { execFileSync } from 'node:child_process';
import { elapsed, type Row } from './measure.ts';

/** Times the built command from its start to its end. It throws if the command fails. */
function simulate(threads: number): Promise<number> {
  const words = ['simulate', '--campaign', 'base:siege', '--runs', '80', '--jobs', `${threads}`];
  return elapsed(() => execFileSync(process.execPath, ['packages/cli/bin/lairsmith.js', ...words]));
}

export async function* jobs(): AsyncGenerator<Row> {
  const [two, one]: [number[], number[]] = [[], []];
  // Each is a new process, so there is nothing to warm up.
  for (let round = 0; round < 3; round++) {
    two.push(await simulate(2));
    one.push(await simulate(1));
  }
  yield { work: '`simulate` of 80 runs with two jobs, against one', rounds: [two, one], atLeast: 1.7 };
}
