import { median, quantile, type Row } from './measure.ts';

const short = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });

function duration(ms: number): string {
  if (ms >= 1000) return `${short(ms / 1000)} s`;
  return ms < 0.1 ? `${short(ms * 1000)} µs` : `${short(ms)} ms`;
}

/** Bytes, for a row's `print`. */
export const megabytes = (bytes: number) => `${short(bytes / 1e6)} MB`;

const spreadOf = (values: readonly number[], print: (value: number) => string) =>
  values.length === 1
    ? 'one round'
    : `${print(quantile(values, 0.25))} to ${print(quantile(values, 0.75))} (${values.length})`;

function cellsOf({ work, rounds: [ours, against], print = duration, atLeast, atMost }: Row): string[] {
  if (!against) return [work, print(median(ours)), '', spreadOf(ours, print), '', ''];
  const [over, under] = atLeast ? [against, ours] : [ours, against];
  const ratios = over.map((figure, round) => figure / under[round]!);
  const ratio = median(ratios);
  const target =
    atLeast === 1 ? 'no slower' : atLeast ? `at least ${short(atLeast)}×` : atMost && `at most ${atMost}×`;
  const holds = ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Infinity);
  return [
    work,
    `${print(median(ours))} / ${print(median(against))}`,
    `${short(ratio)}× as ${atLeast ? 'fast' : 'much'}`,
    spreadOf(ratios, short),
    ...(target ? [target, holds ? 'holds' : 'short'] : ['', '']),
  ];
}

/** A row as a line of Markdown, under the head that `run.js` prints. */
export const lineOf = (row: Row) => `| ${cellsOf(row).join(' | ')} |`;
