// The words in a decoration layer's rows, such as `a12/h`. Importers, the editor and the games all read and write here.

/** What one cell shows. With neither a frame nor an animation, its sprite picks by its `tiling`, or plays `idle`. */
export interface Cell {
  /** Its sprite's key in the layer's `sprites`. */
  letter: string;
  frame?: number;
  /** It has no space and no slash. */
  animation?: string;
  /** As in Tiled: `diagonal` swaps x and y first, and then come the other two. */
  flipX?: boolean;
  flipY?: boolean;
  diagonal?: boolean;
}

/** The word for a cell that shows nothing. */
export const EMPTY_CELL = '.';

const WORD = /^([a-z]+)(?:(\d{1,6})|:([^\s/]+))?(?:\/([hvd]{1,3}))?$/;

/** The cell that a word stands for; nothing for an empty cell, or for a word that is no cell. */
export function parseCell(word: string): Cell | undefined {
  const [, letter, frame, animation, flips = ''] = WORD.exec(word) ?? [];
  if (letter === undefined) return undefined;
  return {
    letter,
    ...(frame !== undefined && { frame: Number(frame) }),
    ...(animation !== undefined && { animation }),
    ...(flips.includes('h') && { flipX: true }),
    ...(flips.includes('v') && { flipY: true }),
    ...(flips.includes('d') && { diagonal: true }),
  };
}

/** The word for a cell. */
export function formatCell(cell: Cell | undefined): string {
  if (!cell) return EMPTY_CELL;
  const { letter, frame = '', animation, flipX, flipY, diagonal } = cell;
  const flips = `${flipX ? 'h' : ''}${flipY ? 'v' : ''}${diagonal ? 'd' : ''}`;
  return `${letter}${animation === undefined ? frame : `:${animation}`}${flips && `/${flips}`}`;
}

/** The words of a row. Any number of spaces may stand between them. */
export const splitRow = (row: string): string[] => row.match(/\S+/g) ?? [];

/** The row of some words, less the empty cells at its end. A hole is an empty cell. */
export const joinRow = (words: readonly (string | undefined)[]): string =>
  Array.from(words, (word) => word ?? EMPTY_CELL)
    .slice(0, words.findLastIndex((word = EMPTY_CELL) => word !== EMPTY_CELL) + 1)
    .join(' ');

/** Some rows, less the empty ones at their end. */
export const trimRows = (rows: readonly string[]): string[] =>
  rows.slice(0, rows.findLastIndex((row) => row !== '') + 1);

/** The cells of a layer's rows, row by row. */
export const readCells = (rows: readonly string[]): (Cell | undefined)[][] =>
  rows.map((row) => splitRow(row).map(parseCell));

/** The rows of a layer with these cells. */
export const writeCells = (cells: readonly (readonly (Cell | undefined)[] | undefined)[]): string[] =>
  trimRows(Array.from(cells, (row = []) => joinRow(Array.from(row, formatCell))));

const lettersOf = (index: number): string =>
  (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

/** A sprite's letter in a layer's `sprites`: the one that it has, or else the first free of a, b … z, aa, ab. */
export function letterFor(sprites: Readonly<Record<string, string>>, sprite: string): string {
  const known = Object.keys(sprites).find((letter) => sprites[letter] === sprite);
  let index = 0;
  while (Object.hasOwn(sprites, lettersOf(index))) index++;
  return known ?? lettersOf(index);
}
