/** One line of the table: a ratio between two things measured in the same run. */
export interface Row {
  work: string;
  /** Both sides, in words. */
  figures: string;
  ratio: number;
  atLeast?: number;
  atMost?: number;
}

/** The middle of some measurements. */
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

/** Milliseconds, to three digits. */
export const ms = (value: number) => `${Number(value.toPrecision(3))} ms`;

/** The milliseconds that some work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Measures two things by turns, so that the machine's moods fall on both, and gives each one's median. The first round only warms up. */
export async function sideBySide(
  rounds: number,
  first: () => Promise<number>,
  second: () => Promise<number>,
): Promise<[number, number]> {
  const taken: [number[], number[]] = [[], []];
  for (let round = 0; round <= rounds; round++) {
    taken[0].push(await first());
    taken[1].push(await second());
  }
  return [median(taken[0].slice(1)), median(taken[1].slice(1))];
}
