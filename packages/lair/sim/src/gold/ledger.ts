// Every movement of gold into or out of the purse, so that created = purse + ground + spent + stolen + leftBehind.
import { wholePart } from '@lairsmith/packs';
import { bounded } from '../formulas.ts';
import type { Gold } from './state.ts';

/** Where all gold went: created = purse + ground + spent + stolen + leftBehind. */
export interface Ledger {
  purse: number;
  created: number;
  spent: number;
  stolen: number;
  leftBehind: number;
  /** All that was picked up or paid as a bonus: the run's score. */
  collected: number;
}

/** Whole gold pieces, and no fewer than none. */
export const pieces = (amount: number): number => wholePart(bounded(amount, 0));

/** The ledger of a new run. */
export const openLedger = (purse: number): Ledger => ({
  purse,
  created: purse,
  spent: 0,
  stolen: 0,
  leftBehind: 0,
  collected: 0,
});

/** Moves gold that has left the ground into the purse. */
export function credit(ledger: Ledger, amount: number): void {
  ledger.purse += amount;
  ledger.collected += amount;
}

/** Pays new gold straight into the purse: a bonus or a prize. */
export function award(ledger: Ledger, amount: number): void {
  ledger.created += amount;
  credit(ledger, amount);
}

/** Pays a price; a negative one is a refund. */
export function spend(ledger: Ledger, amount: number): void {
  ledger.purse -= amount;
  ledger.spent += amount;
}

/** Takes gold from the purse, at most all of it, and returns how much. */
export function steal(ledger: Ledger, wanted: number): number {
  const amount = Math.min(pieces(wanted), ledger.purse);
  ledger.purse -= amount;
  ledger.stolen += amount;
  return amount;
}

/** What some gold is worth together. */
export const worth = (gold: readonly Gold[]): number => gold.reduce((sum, { amount }) => sum + amount, 0);

/** Writes off gold that has left the ground uncollected. */
export function abandon(ledger: Ledger, gold: readonly Gold[]): void {
  ledger.leftBehind += worth(gold);
}
