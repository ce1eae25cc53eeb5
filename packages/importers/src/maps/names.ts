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
    : candidates.find((id) => [id, bareName(id)].some((one) => lettersOf(one) === (lettersOf(name) || name)));

/** Whether a name starts with the words of another: `Player_Start 2` with `playerStart`. */
export const startsWith = (name: string, words: string): boolean =>
  new RegExp(
    `^${Array.from(lettersOf(words)).join(words === lettersOf(words) ? '' : '[ _-]?')}(?![a-z])`,
    'i',
  ).test(name.trim());

/** A name with a space before each word that only a capital letter starts. */
export const spaced = (name: string): string =>
  name.replaceAll(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');

/** The words of a name in any case style, in lower case. */
export const wordsIn = (name: string): string[] =>
  spaced(name)
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

/** Whether the first words of a name, in any case style, spell another: `WayPointNorth` does `waypoint`. */
export const startsWithWords = (name: string, other: string): boolean =>
  wordsIn(name).some((_, last, words) => words.slice(0, last + 1).join('') === lettersOf(other));

/** Whether a layer's name says that it holds walls. */
export const isWallsName = (layer: string): boolean =>
  wordsIn(layer.slice(layer.lastIndexOf('/') + 1)).some((word) =>
    /^(wall|solid|collision|collider|obstacle)s?$/.test(word),
  );

/** The id for something in a map. LDtk writes `_` for a space. */
export const importedId = (name: string, prefix: string): string =>
  idFrom(name.replaceAll('_', ' '), prefix).slice(0, LONGEST_ID);

/** The id, or the first of `id-2`, `id-3` and so on that is not taken. */
export function freeId(id: string, isTaken: (id: string) => boolean): string {
  let free = id;
  for (let number = 2; isTaken(free); number++) free = `${id}-${number}`;
  return free;
}
