import { hashText } from '@lairsmith/core';
import { length, type Point } from './geometry.ts';

/** Anything that holds a generator's state: the World, or a throwaway from `diceFor`. */
export interface Dice {
  random: number;
}

/** A number from 0 up to 1, by the SplitMix construction on 32 bits. */
export function fraction(dice: Dice): number {
  let bits = (dice.random = (dice.random + 0x9e3779b9) | 0);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 4_294_967_296;
}

/** A whole number from 0 to `limit - 1`. */
export const below = (dice: Dice, limit: number): number => Math.floor(fraction(dice) * limit);

/** One of a list's items. */
export const oneOf = <Item>(dice: Dice, items: readonly Item[]): Item | undefined =>
  items[below(dice, items.length)];

/** Removes a random item from a list whose order does not matter, and returns it. */
export function draw<Item>(dice: Dice, items: Item[]): Item | undefined {
  const index = below(dice, items.length);
  const [item, last] = [items[index], items.pop()];
  if (last !== undefined && index < items.length) items[index] = last;
  return item;
}

/** A vector of length 1, found by rejection because sines differ between engines. */
export function direction(dice: Dice): Point {
  for (;;) {
    const x = 2 * fraction(dice) - 1;
    const y = 2 * fraction(dice) - 1;
    const size = length(x, y);
    if (size > 0.01 && size <= 1) return { x: x / size, y: y / size };
  }
}

/** A generator that depends on a seed and a purpose alone, so that using it disturbs no other roll. */
export const diceFor = (seed: number, purpose: string | number): Dice => ({
  random: hashText(`${seed}/${purpose}`),
});
