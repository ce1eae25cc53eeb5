import type { SpriteDefinition } from '@lairsmith/core';
import { blankLayer, type DecorationLayer } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import type { Sheet } from '../sprite-book.ts';
import { CellGrid } from './cell-grid.ts';
import { DecorationPainter } from './painter.ts';

const sheet = (sprite: Partial<SpriteDefinition>, aspect = 1) =>
  ({
    sprite: { columns: 16, rows: 1, scale: 1, tiling: 'single', animations: {}, ...sprite },
    aspect,
  }) as Sheet;

const SHEETS: Record<string, Sheet> = {
  fire: sheet({ animations: { burn: { frames: [4, 5], fps: 2 } } }),
  fence: sheet({ tiling: 'join' }),
  tree: sheet({}, 3),
};
const sheetOf = (id = '') => SHEETS[id];
const layer = (fields: Partial<DecorationLayer>) => ({
  ...blankLayer('one'),
  sprites: { a: 'fire' },
  ...fields,
});
const WHOLE = { left: 0, top: 0, right: 200, bottom: 100 };
const FLOOR = Array<string>(10).fill('.'.repeat(20));
const room = (fields: Partial<DecorationLayer>, rows = FLOOR) => ({
  width: 20,
  height: 10,
  tileSize: 10,
  rows,
  layers: [layer(fields)],
  sheetOf,
  edition: 0,
});

/** The frames that a layer shows in a box, each with its cell. */
function shown(fields: Partial<DecorationLayer>, seconds = 0, box = WHOLE): string[] {
  const [grid, cells] = [new CellGrid(layer(fields), WHOLE, 10, sheetOf), [] as string[]];
  grid.each(grid.rangeIn(box), seconds, ({ frame }, x, y) => cells.push(`${frame} at ${x},${y}`));
  return cells;
}

test('a cell shows its frame, its animation or its piece, and a bad one nothing', () => {
  const fields = { sprites: { a: 'fire', b: 'fence' }, rows: ['a3 a:burn b b a16 z1 ?', '. . b'] };
  expect(shown(fields, 0.5)).toEqual(['3 at 0,0', '5 at 1,0', '6 at 2,0', '8 at 3,0', '1 at 2,1']);
});

test('a tall picture shows in the cells above its own', () => {
  const fields = { sprites: { a: 'tree' }, rows: ['', '', '', '', 'a0'] };
  expect(shown(fields, 0, { left: 0, top: 21, right: 5, bottom: 25 })).toEqual(['0 at 0,4']);
  expect(shown(fields, 0, { left: 0, top: 11, right: 5, bottom: 15 })).toEqual([]);
});

test('an edit shows round the cell or the light that it changes, and any other setting everywhere', () => {
  const painter = new DecorationPainter();
  const stamp = { sprite: 'fire', x: 50, y: 50, light: { radius: 20, color: '#ffffff' } };
  expect(painter.use(room({}))).toEqual([WHOLE]);
  expect(painter.use(room({}))).toEqual([]);
  const rows = ['', '', '. . . a1'];
  expect(painter.use(room({ rows }))).toEqual([{ left: 20, top: 10, right: 50, bottom: 40 }]);
  expect(painter.use(room({ rows, stamps: [stamp] }))).toEqual([
    { left: 30, top: 30, right: 70, bottom: 70 },
  ]);
  expect(painter.use(room({ rows, stamps: [stamp], sprites: { a: 'tree' } }))).toEqual([WHOLE]);
  expect(painter.use(room({ rows, stamps: [stamp], hidden: true }))).toEqual([WHOLE]);
  expect(painter.lights).toEqual([]);
});

test('only what has gone on to another frame is painted again', () => {
  const painter = new DecorationPainter();
  painter.use(room({}));
  painter.use(room({ rows: ['a1 a:burn a:burn'], stamps: [{ sprite: 'fire', frame: 4, x: 50, y: 50 }] }));
  expect(painter.movedIn(WHOLE, 1, 0, 0.4)).toEqual([]);
  expect(painter.movedIn(WHOLE, 1, 0.4, 0.5)).toEqual([{ left: 10, top: 0, right: 30, bottom: 10 }]);
});

test('a torch that is kept to walls goes out with its wall', () => {
  const painter = new DecorationPainter();
  const fields = {
    on: '#',
    stamps: [{ sprite: 'fire', x: 15, y: 5, light: { radius: 60, color: '#ffffff' } }],
  };
  painter.use(room(fields, FLOOR.with(0, '.#'.padEnd(20, '.'))));
  expect(painter.lights).toHaveLength(1);
  expect(painter.use(room(fields))).toContainEqual({ left: -45, top: -55, right: 75, bottom: 65 });
  expect(painter.lights).toEqual([]);
});
