import { rateOf, type Rate } from './rates.ts';

/** A search for the value of one number at which something happens as often as wanted. */
export interface Search {
  min: number;
  max: number;
  /** Values are multiples of this. */
  step: number;
  /** The share of runs, from 0 to 1. */
  target: number;
  /** How many seeds each value is tried on. The answer is checked on twice as many others. */
  runs: number;
  /** Plays the seeds with the number at a value, and counts the successes. */
  measure(value: number, seeds: number[]): Promise<number>;
}

/** What a search found. `rate` was measured on seeds that had no part in choosing `value`. */
export interface Tuning extends Rate {
  /** `out-of-reach`: no value in the range comes near the target. `value` is then the nearest. */
  verdict: 'found' | 'out-of-reach';
  value: number;
}

const MOST_HALVINGS = 9;
/** A share this near the target is near enough, even where the interval is narrower. */
const NEAR_ENOUGH = 0.05;

/** Halves the range, on the same seeds throughout so that luck cancels out. It assumes that the win rate only rises, or only falls. */
export async function tune(search: Search): Promise<Tuning> {
  const { step, target, runs } = search;
  const seeds = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);
  const snap = (value: number) => Number((Math.round(value / step) * step).toPrecision(12));
  const attempt = async (value: number) => ({
    value,
    miss: (await search.measure(value, seeds(1, runs))) / runs - target,
  });

  let low = await attempt(search.min);
  let high = await attempt(search.max);
  for (let i = 0; i < MOST_HALVINGS && low.miss * high.miss < 0; i++) {
    const value = snap((low.value + high.value) / 2);
    if (value <= low.value || value >= high.value) break;
    const middle = await attempt(value);
    if (middle.miss * low.miss > 0) low = middle;
    else high = middle;
  }
  const { value } = Math.abs(low.miss) <= Math.abs(high.miss) ? low : high;
  const checked = rateOf(await search.measure(value, seeds(runs + 1, 2 * runs)), 2 * runs);
  const isNear =
    Math.abs(checked.rate - target) <= NEAR_ENOUGH || (checked.low <= target && target <= checked.high);
  return { verdict: isNear ? 'found' : 'out-of-reach', value, ...checked };
}
