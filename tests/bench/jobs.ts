import { execFileSync } from 'node:child_process';
import { sideBySide, type Row } from './measure.ts';

/** The milliseconds that the built command takes, from its start to its end. It throws if the command fails. */
async function simulate(runs: number, threads: number): Promise<number> {
  const start = performance.now();
  const words = ['simulate', '--campaign', 'base:siege', '--runs', `${runs}`, '--jobs', `${threads}`];
  execFileSync(process.execPath, ['packages/cli/bin/lairsmith.js', ...words]);
  return performance.now() - start;
}

export async function* jobs(): AsyncGenerator<Row> {
  yield {
    work: '`simulate` of 80 runs with two jobs, against one',
    rounds: await sideBySide(
      3,
      () => simulate(80, 2),
      () => simulate(80, 1),
    ),
    atLeast: 1.7,
  };
}
