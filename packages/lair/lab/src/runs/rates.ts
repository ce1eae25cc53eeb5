/** The normal quantile of a two-sided 95% interval. */
const Z = 1.96;

/** A share, with its 95% confidence interval. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
}

/** A share of successes, with Wilson's interval, which stays honest at 0, at 1 and for few trials. */
export function rateOf(successes: number, trials: number): Rate {
  if (trials === 0) return { rate: 0, low: 0, high: 1 };
  const rate = successes / trials;
  const weight = (Z * Z) / trials;
  const middle = (rate + weight / 2) / (1 + weight);
  const reach = (Z * Math.sqrt((rate * (1 - rate) + weight / 4) / trials)) / (1 + weight);
  return { rate, low: successes === 0 ? 0 : middle - reach, high: successes === trials ? 1 : middle + reach };
}

/** The mean of some numbers; 0 for none. */
export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The change in a share between two trials on each seed, with its 95% interval (Agresti and Min's, for pairs). */
export function pairedChange(pairs: readonly (readonly [boolean, boolean])[]): Rate {
  const gained = pairs.filter(([before, after]) => after && !before).length;
  const lost = pairs.filter(([before, after]) => before && !after).length;
  const trials = pairs.length + 2;
  const middle = (gained - lost) / trials;
  const reach = (Z * Math.sqrt(gained + lost + 1 - middle * middle * trials)) / trials;
  return {
    rate: (gained - lost) / (pairs.length || 1),
    low: Math.max(-1, middle - reach),
    high: Math.min(1, middle + reach),
  };
}
