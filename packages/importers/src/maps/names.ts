// How the names in a map are matched to the game's.
import { bareName } from '@lairsmith/core';
import { idFrom } from '@lairsmith/packs';

const LONGEST_ID = 60;

/** A name without its case and its separators, so that `Health_Pack` is `health-pack`. */
const lettersOf = (name: string) => name.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');

/** The one of some keys, words or full ids that a name in a map stands for. */
export const findNamed = (name: string, candidates: readonly string[]): string | undefined =>
  candidates.includes(name)
    ? name
    : candidates.find((id) => [id, bareName(id)].some((one) => lettersOf(one) === lettersOf(name)));

/** Whether a name starts with the words of another: `Player_Start 2` with `playerStart`. */
export const startsWith = (name: string, words: string): boolean =>
  new RegExp(
    `^${Array.from(lettersOf(words)).join(words === lettersOf(words) ? '' : '[ _-]?')}(?![a-z])`,
    'i',
  ).test(name.trim());

/** The id for something in a map. LDtk writes `_` for a space. */
export const importedId = (name: string, prefix: string): string =>
  idFrom(name.replaceAll('_', ' '), prefix).slice(0, LONGEST_ID);

/** The id, or the first of `id-2`, `id-3` and so on that is not taken. */
export function freeId(id: string, isTaken: (id: string) => boolean): string {
  let free = id;
  for (let number = 2; isTaken(free); number++) free = `${id}-${number}`;
  return free;
}
