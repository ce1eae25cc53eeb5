// Which tile each value of the walls layer becomes.
import { bareName } from '@lairsmith/core';
import { didYouMean } from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import type { Palette } from './ground.ts';
import type { CellValue, GridLayer } from './map.ts';
import { findNamed, wordsIn } from './names.ts';

/** The value of the cells that hold nothing. */
export const EMPTY: CellValue = { name: '(empty)', number: 0 };

const FLOOR_WORDS =
  /^(floor|ladder|path|road|grass|carpet|rug|bridge|walkable|passable|air|sky|background|room|corridor|stair|vine|rope)$/;
const WALL_WORDS = /^(wall|solid|collision|collider|block|blocked|obstacle)$/;

/** Words for a tile, by the names that a game may have for it. */
const KINDRED: [words: RegExp, tiles: string[]][] = [
  [/^(river|lake|sea|ocean|pond|liquid)$/, ['water']],
  [/^(pit|hole|chasm|abyss|lava|magma|acid)$/, ['pit', 'lava', 'water']],
  [/^(gate|doorway)$/, ['door']],
  [/^(exit|stair|staircase)$/, ['stairs', 'exit']],
  [/^(column|statue)$/, ['pillar']],
  [/^(breakable|destructible|crate|fence)$/, ['barricade']],
];

const singular = (word: string) => word.replace(/(?<!s)s$/, '');

/** The tile that a value's name suggests. What suggests none is a wall. */
function guess({ label = '', collides }: CellValue, { wall, floor, tiles, isSolid }: Palette): string {
  // The last word says what it is: a stone floor is floor.
  const words = wordsIn(label).toReversed();
  const named = (name: string) => findNamed(name, tiles) ?? [];
  const guesses = [
    named(label),
    ...words.flatMap((word) => {
      const one = singular(word);
      const kindred = KINDRED.flatMap(([pattern, names]) => (pattern.test(one) ? names.map(named) : []));
      return [
        WALL_WORDS.test(one) ? wall : [],
        named(word),
        named(one),
        ...kindred,
        FLOOR_WORDS.test(one) ? floor : [],
      ];
    }),
  ].flat();
  return (
    guesses.find((tile) => collides === undefined || isSolid(tile) === collides) ??
    (collides === false ? floor : wall)
  );
}

/** The values that some layers hold, after that of the empty cells. */
export function valuesOf(layers: readonly GridLayer[]): CellValue[] {
  const values = new Map(
    layers
      .flatMap(({ filled }) => [...new Set(filled.map(({ value }) => value))])
      .map((value) => [value.name, value]),
  );
  return [EMPTY, ...[...values.values()].toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0))];
}

/** What the user said that values become, by the values' names and as full ids. Each may be given in any case style. */
export function chosenTiles(
  said: Readonly<Record<string, string>>,
  values: readonly CellValue[],
  palette: Palette,
): Map<string, string> {
  const names = values.map(({ name }) => name);
  const refuse = (problem: string, wanted: string, known: readonly string[]): never => {
    throw new ImportError(
      [problem, didYouMean(wanted, known), `There are ${known.map((one) => `"${one}"`).join(', ')}.`]
        .filter(Boolean)
        .join(' '),
    );
  };
  const plain = new Map([
    ['wall', palette.wall],
    ['floor', palette.floor],
  ]);
  return new Map(
    Object.entries(said).map(([value, tile]) => [
      findNamed(value, names) ??
        values.find(({ number, label }) => String(number) === value || (label && findNamed(value, [label])))
          ?.name ??
        refuse(`The walls layer has no value "${value}".`, value, names),
      plain.get(tile.toLowerCase()) ??
        findNamed(tile, palette.tiles) ??
        refuse(`No tile is named "${tile}".`, tile, [
          ...new Set([...plain.keys(), ...palette.tiles.map(bareName)]),
        ]),
    ]),
  );
}

/** What the last import of a level made of each value. It is `walls` for one that made a wall of every filled cell. */
export type EarlierTiles = Readonly<Record<string, string>> | 'walls' | undefined;

/** The tile of each value, by its name: the one chosen now, or else that of the last import, or else a guess. */
export function tilesFor(
  values: readonly CellValue[],
  chosen: ReadonlyMap<string, string>,
  earlier: EarlierTiles,
  palette: Palette,
): Map<string, string> {
  const remembered = new Map(
    Object.entries(earlier === 'walls' ? {} : (earlier ?? {})).filter(([, tile]) =>
      palette.tiles.includes(tile),
    ),
  );
  const guessed = (value: CellValue) => (earlier === 'walls' ? palette.wall : guess(value, palette));
  const filled = values.filter((value) => value !== EMPTY);
  // Where only floor is painted on an IntGrid, the rest is rock.
  const isCarved =
    filled.some(({ label = '', number }) => number && /floor|walkable|room/i.test(label)) &&
    filled.every((value) => guessed(value) !== palette.wall);
  const usual = (value: CellValue) =>
    value === EMPTY ? (isCarved ? palette.wall : palette.floor) : guessed(value);
  return new Map(
    values.map((value) => [value.name, chosen.get(value.name) ?? remembered.get(value.name) ?? usual(value)]),
  );
}
