import { expect, test } from 'vitest';
import { frameOf, frameOnceOf, type Frames } from './frames.ts';
import { framePlaceOf, frameSizeOf } from './sheet.ts';
import { checkSprite } from './sprites.ts';
import { neighborsOfPiece, PIECE_MASKS, tileFrameOf } from './tiling.ts';

const sheet: Frames = { columns: 10, rows: 20, tiling: 'single', animations: {} };

test('frames lie inside the margin, with the spacing between them', () => {
  const sliced = { columns: 3, rows: 2, margin: 1, spacing: 2 };
  const picture = { width: 1 + 16 * 3 + 2 * 2 + 1, height: 1 + 8 * 2 + 2 + 1 };
  const place = { x: 37, y: 11, width: 16, height: 8, left: 0, top: 0 };
  expect(framePlaceOf(sliced, picture, 5)).toEqual(place);
  const frameSize = { width: 16, height: 8 };
  expect(framePlaceOf({ ...sliced, frameSize }, { width: 60, height: 25 }, 5)).toEqual(place);
});

test('a trimmed frame keeps its place in the untrimmed one', () => {
  const frames = [
    { x: 0, y: 0, width: 4, height: 9 },
    { x: 5, y: 1, width: 6, height: 3, left: 2, top: 4 },
  ];
  const [packed, picture] = [
    { columns: 1, rows: 1, frames },
    { width: 11, height: 9 },
  ];
  expect(frameSizeOf(packed, picture)).toEqual({ width: 8, height: 9 });
  expect(framePlaceOf(packed, picture, 1)).toEqual(frames[1]);
});

test('durations take the place of the frame rate, round and round or once', () => {
  const sprite = { animations: { walk: { frames: [4, 5, 6], fps: 8, durations: [1, 0.5, 2] } } };
  const times = [0, 0.99, 1, 1.5, 3.4, 3.5, 4.6];
  expect(times.map((time) => frameOf(sprite, 'walk', time))).toEqual([4, 4, 5, 6, 6, 4, 5]);
  expect(times.map((time) => frameOnceOf(sprite, 'walk', time))).toEqual([4, 4, 5, 6, 6, 6, 6]);
});

test('variants come up by their weights', () => {
  const variants = [9, 0, 1].map((weight, index) => ({ frame: 20 + index, weight }));
  const frames = Array.from({ length: 10_000 }, (_, tile) =>
    tileFrameOf({ ...sheet, tiling: 'vary', variants }, { width: 100, height: 100 }, tile, () => true),
  );
  expect(new Set(frames)).toEqual(new Set([20, 22]));
  expect(frames.filter((frame) => frame === 22).length / 10_000).toBeCloseTo(0.1, 1);
});

test.each([16, 47])('each of %i pieces shows among just the neighbors that it joins', (count) => {
  const pieces = Array.from({ length: count }, (_, piece) => 100 + piece);
  const shown = (tiles: number[]) =>
    tileFrameOf({ ...sheet, tiling: 'join', pieces }, { width: 3, height: 3 }, 4, (tile) =>
      tiles.includes(tile),
    );
  expect(PIECE_MASKS).toHaveLength(47);
  expect(pieces.map((_, piece) => shown(neighborsOfPiece(piece).map(({ x, y }) => 4 + x + 3 * y)))).toEqual(
    pieces,
  );
  expect(shown([0, 1, 2, 6, 8])).toBe(101);
  expect(shown([1, 2, 5])).toBe(count === 47 ? 116 : 103);
});

test('a sprite is told of frames that it lacks, and of lists of the wrong length', () => {
  const animations = { walk: { frames: [0, 1], fps: 8, durations: [1] } };
  const variants = [{ frame: 200, weight: 0 }];
  const findings = checkSprite({ ...sheet, animations, variants, pieces: [0, 200] });
  expect([...findings].map(({ path }) => path.join('.'))).toEqual([
    'pieces',
    'variants',
    'animations.walk.durations',
    'variants.0.frame',
    'pieces.1',
  ]);
});
