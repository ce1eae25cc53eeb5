import { expect, test, vi } from 'vitest';
import { Floors, isProp } from './floors.ts';
import type { Sheet } from './sprite-book.ts';

const CLEAR_FRAME = 1;
vi.mock('./frame-pictures.ts', () => ({
  blockPixels: ({ frame }: { frame: number }) => Uint32Array.of(0xffffffff, frame === 1 ? 0 : 0xff000000),
}));

const sheet = (id: string, fields: object = {}) =>
  ({ id, sprite: { tiling: 'single', columns: 4, rows: 4, animations: {}, ...fields } }) as Sheet;
const clear = { animations: { idle: { frames: [CLEAR_FRAME], fps: 1 } } };
const SHEETS: Record<string, Sheet> = {
  '.': sheet('stone'),
  ',': sheet('grass'),
  '*': sheet('flower', clear),
  O: sheet('barrel', clear),
  '+': sheet('door', { ...clear, under: ',' }),
  '#': sheet('hedge', { tiling: 'join' }),
  X: sheet('rock'),
};

function beneath(...rows: string[]): (string | undefined)[] {
  const glyphs = rows.join('');
  const floors = new Floors({ width: rows[0]!.length, height: rows.length }, (tile) =>
    'O#X'.includes(glyphs[tile]!) ? undefined : SHEETS[glyphs[tile]!],
  );
  return Array.from(glyphs, (glyph, tile) => floors.beneath(tile, SHEETS[glyph]!, (id) => SHEETS[id])?.id);
}

test('a prop stands on the commonest floor round it, and never on another prop', () => {
  expect(beneath('.....,,', '.....O,', '....,,,')[12]).toBe('grass');
  expect(beneath('***', '*O*', '**.')[4]).toBe('stone');
});

test('a wall with clear corners and no floor beside it shows the commonest of the grid', () => {
  expect(beneath('##,..')).toEqual(['stone', 'grass', undefined, undefined, undefined]);
  expect(beneath('##X')).toEqual([undefined, undefined, undefined]);
});

test('`under` is kept to, and a tile that fills its square has nothing beneath it', () => {
  expect(beneath('.+X')).toEqual([undefined, 'grass', undefined]);
  expect(['O', '#', 'X'].map((glyph) => isProp(SHEETS[glyph]!))).toEqual([true, false, false]);
});
