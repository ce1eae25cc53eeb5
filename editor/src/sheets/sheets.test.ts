import { NEIGHBORS, PIECE_MASKS } from '@lairsmith/core';
import { expect, test } from 'vitest';
import { BLOCKS, piecesFrom, withPieceCount } from './blocks.ts';
import { guessGrid } from './guess.ts';
import { stateEdits } from './states.ts';
import { edited } from '../definitions/plain.ts';

const CLEAR = [0, 0, 0, 0];

/** A sheet whose frames a function draws, by the frame's number and the place in it. */
function sheet({ width, height, margin = 0, spacing = 0 }, columns, rows, draw, gap = CLEAR) {
  const size = (side, count) => 2 * margin + count * (side + spacing) - spacing;
  const [wide, high] = [size(width, columns), size(height, rows)];
  const data = Array.from({ length: wide * high }, (_, at) => {
    const [x, y] = [(at % wide) - margin, Math.floor(at / wide) - margin];
    const [inX, inY] = [x % (width + spacing), y % (height + spacing)];
    const frame = Math.floor(y / (height + spacing)) * columns + Math.floor(x / (width + spacing));
    return x < 0 || y < 0 || inX >= width || inY >= height ? gap : draw(frame, inX, inY, width, height);
  });
  return { width: wide, height: high, data: data.flat() };
}

const tile = (frame, x, y) => [(frame * 67) % 200, (frame * 131) % 200, 90 + ((x * 7 + y * 13) % 5) * 4, 255];
const outlined = (frame, x, y) =>
  [1, 14].includes(x) || [1, 14].includes(y)
    ? [0, 0, 0, 255]
    : [(x * y * 37) % 256, frame % 5 === 0 && x === 5 ? 0 : 99, 0, 255];
const wide = (frame, x, y) => (y > 4 && y < 28 ? [9 * y, 50 + frame, 0, 255] : CLEAR);
const figure = (frame, x, y, width, height) =>
  Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) < 0.25 + (frame % 3) * 0.05
    ? [200, 9 * y, 40, 255]
    : CLEAR;

test.each([
  ['tiles that touch', { width: 16, height: 16 }, 8, 6, tile],
  ['tiles that are alike and meet smoothly', { width: 16, height: 16 }, 9, 6, outlined],
  ['figures that touch side by side', { width: 32, height: 32 }, 2, 2, wide],
  ['large tiles', { width: 48, height: 48 }, 4, 3, tile],
  ['tiles with clear gaps', { width: 16, height: 16, spacing: 1 }, 7, 5, tile],
  [
    'tiles with lines around them',
    { width: 32, height: 32, margin: 1, spacing: 1 },
    4,
    3,
    tile,
    [0, 0, 0, 255],
  ],
  ['a strip of figures', { width: 32, height: 32 }, 6, 1, figure],
  ['tall figures', { width: 24, height: 40 }, 4, 3, figure],
  ['one figure', { width: 64, height: 64 }, 1, 1, figure],
  ['one tile', { width: 32, height: 32 }, 1, 1, tile],
])('the grid of %s is guessed', (_, grid, ...rest) => {
  expect(guessGrid(sheet(grid, ...rest), 'a.png')).toEqual({ margin: 0, spacing: 0, ...grid });
});

test("a size in the picture's name counts, if it fits", () => {
  const pixels = sheet({ width: 16, height: 16 }, 4, 4, tile);
  expect(['hero-16x32.png', 'hero-20x20.png'].map((name) => guessGrid(pixels, name).height)).toEqual([
    32, 16,
  ]);
});

test.each(BLOCKS.filter(({ label }) => !label.startsWith('3')))(
  'the block $label has each piece once',
  ({ masks, count }) => {
    expect(
      masks
        .flat()
        .filter((mask) => mask >= 0)
        .toSorted((a, b) => a - b),
    ).toEqual(PIECE_MASKS.slice(0, count));
  },
);

test.each(BLOCKS.filter(({ label }) => /first|7/.test(label)))(
  'the pieces of $label join just those beside them',
  ({ masks }) => {
    const joins = (x, y, side) => (masks[y]?.[x] ?? -1) >= 0 && (masks[y][x] & NEIGHBORS[side].bit) !== 0;
    for (const [y, row] of masks.entries())
      for (const x of row.keys())
        expect([joins(x, y, 1), joins(x, y, 2)]).toEqual([joins(x + 1, y, 3), joins(x, y + 1, 0)]);
  },
);

test('a block is taken from its top left frame, if it fits', () => {
  const size = { columns: 10, rows: 5 };
  const pieces = piecesFrom(BLOCKS[0], 12, size);
  // Alone, south only, and all four sides.
  expect([pieces[0], pieces[4], pieces[15]]).toEqual([42, 12, 24]);
  expect([7, 20].map((corner) => piecesFrom(BLOCKS[0], corner, size))).toEqual([undefined, undefined]);
  expect(withPieceCount(pieces, 47).at(-1)).toBe(24);
});

test('animations move to the states chosen for them, and none is lost to a state chosen twice', () => {
  const [loop, spin] = [
    { frames: [0], fps: 1 },
    { frames: [1], fps: 2 },
  ];
  const animations = { loop, spin, blink: spin };
  const edits = stateEdits(animations, [
    ['loop', 'idle'],
    ['spin', 'idle'],
    ['blink', ''],
  ]);
  expect(edited({ animations }, edits)).toEqual({ animations: { idle: loop, spin, blink: spin } });
});
