import type { Dice, Rules, World } from '@lair/sim';

/** How well a bot plays. */
export interface Style {
  /** The ticks between two decisions. */
  reaction: number;
  /** The seconds of a day that it spends on gold, at most. */
  patience: number;
  /** Whether it weighs purchases, rewards and rooms, or takes any. */
  weighs: boolean;
  /** It backs away from enemies at this share of its health, or less. */
  retreatsAt: number;
  /** How far off its aim may be, in pixels. */
  aimError: number;
  /** It buys as if it held the room where that is best, but sets everything round the crystal. */
  huddles?: boolean;
}

/** All that one decision of a bot looks at. */
export interface Situation {
  world: World;
  rules: Rules;
  style: Style;
  dice: Dice;
  buy: string | undefined;
}

/** The item with the highest score; the first, among equals. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [found, highest] = [item, value];
  }
  return found;
}
