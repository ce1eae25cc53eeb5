/** One line of the table: some work, and what it is compared with, measured in the same run. */
export interface Row {
  work: string;
  /** What each round gave. A figure that stands alone has no second list. */
  rounds: readonly [ours: number[], against?: number[]];
  /** Words a figure. Without it, figures are milliseconds. */
  print?: (value: number) => string;
  /** How many times as fast as the other side ours is to be. */
  atLeast?: number;
  /** How many times as much as the other side ours may take. */
  atMost?: number;
}

/** The measurement that a share of all lie below. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(at)]!, sorted[Math.ceil(at)]!];
  return below + (above - below) * (at % 1);
}

/** The middle of some measurements. */
export const median = (values: readonly number[]) => quantile(values, 0.5);

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const timerOf = (now: () => number) => async (work: () => unknown) => {
  const start = now();
  await work();
  return now() - start;
};

/** The milliseconds that some work takes in this process. With `--cpu` they are the processor's, which a busy machine disturbs less. */
export const timed = timerOf(process.argv.includes('--cpu') ? processorTime : () => performance.now());

/** The milliseconds that pass while another process works. */
export const elapsed = timerOf(() => performance.now());

/** Times work on a swept heap, so that neither side pays for the other's garbage. */
export const swept = (work: () => unknown) => () => (gc!(), timed(work));

/** Measures things by turns, so that the machine's moods fall on all, and gives each one's rounds. One more round, first, only warms up. */
export async function sideBySide<Sides extends (() => Promise<number>)[]>(rounds: number, ...sides: Sides) {
  const taken = sides.map((): number[] => []);
  for (let round = 0; round <= rounds; round++)
    for (const [index, side] of sides.entries()) taken[index]!.push(await side());
  return taken.map((figures) => figures.slice(1)) as { [Index in keyof Sides]: number[] };
}
