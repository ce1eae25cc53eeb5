import { hashText } from '@lairsmith/core';
import type { RunRecord } from '@lair/sim';
import { choicesCode, parseChoices, type Choices } from '../storage/choices.ts';

/** A run's seed with its choices, for another player to type in. */
export const sharedSeed = (run: RunRecord): string => `${run.seed}${choicesCode(run)}`;

/** The seed that all players share on a day: its date in UTC, as in 20270131. */
export const dailySeed = (date: Date): string => date.toISOString().slice(0, 10).replaceAll('-', '');

/** A typed seed without the choices that follow it, and those choices if it has any. */
export function splitSeed(text: string): { seed: string; choices?: Choices } {
  const [, seed = '', code] = /^(\d+)([@,].*)$/.exec(text.trim()) ?? [];
  const choices = code === undefined ? undefined : parseChoices(code);
  return choices ? { seed, choices } : { seed: text.trim() };
}

/** A typed seed as a number: digits as they are, words by their hash, and nothing at random. */
export function seedOf(text: string): number {
  const { seed } = splitSeed(text);
  if (seed === '') return Math.floor(Math.random() * 1e6);
  return /^\d{1,10}$/.test(seed) && Number(seed) < 2 ** 32 ? Number(seed) : hashText(seed) >>> 0;
}
