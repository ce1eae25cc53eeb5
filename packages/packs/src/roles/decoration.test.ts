import { expect, test } from 'vitest';
import { list, record, reference, string } from '../fields.ts';
import { defineKind } from '../kind.ts';
import { letterFor, readCells, writeCells } from './cells.ts';
import { blankLayer, type DecorationLayer } from './decoration.ts';

const fields = { map: list(string()), key: record(reference('tiles')) };
const roles = { grid: { rows: 'map', legend: 'key', tileSize: 16 } } as const;
const boards = { name: 'boards', description: 'A board.', fields, roles };

function findingsOf(layer: Partial<DecorationLayer>) {
  const decoration = [{ ...blankLayer('ground'), sprites: { a: 'core:city' }, ...layer }];
  const board = { tags: [], weight: 1, map: ['.'], key: { '.': 'core:grass' }, decoration };
  const content = { sprites: { 'core:city': { columns: 4, rows: 2, animations: { water: {} } } } };
  return [...defineKind(boards).check!(board, { id: 'core:meadow', content })];
}

test('cells are read and written alike, less what is empty at the ends', () => {
  const cells = readCells(['.  a12 b/dh . .', '', 'ab:water/v', '. .']);
  expect(cells[0]!.slice(0, 3)).toEqual([
    undefined,
    { letter: 'a', frame: 12 },
    { letter: 'b', flipX: true, diagonal: true },
  ]);
  expect(writeCells(cells)).toEqual(['. a12 b/hd', '', 'ab:water/v']);
});

test('a sprite keeps its letter, and a new one takes the first that is free', () => {
  const sprites: Record<string, string> = {};
  for (let index = 0; index < 28; index++) sprites[letterFor(sprites, `core:s${index}`)] = `core:s${index}`;
  expect(Object.keys(sprites).slice(24)).toEqual(['y', 'z', 'aa', 'ab']);
  expect(letterFor(sprites, 'core:s1')).toBe('b');
});

test('each sort of bad cell is warned of once, at its row', () => {
  expect(findingsOf({ rows: ['a7 . a a:water/hv'] })).toEqual([]);
  const findings = findingsOf({ rows: ['a0 a8 a9', '. . 7', 'constructor1', 'a:watre'] });
  expect(findings.map(({ severity, code, path }) => [severity, code, path.join('.')])).toEqual([
    ['warning', 'unknown-frame', 'decoration.0.rows.0'],
    ['warning', 'invalid-cell', 'decoration.0.rows.1'],
    ['warning', 'unknown-letter', 'decoration.0.rows.2'],
    ['warning', 'unknown-animation', 'decoration.0.rows.3'],
  ]);
  expect(findings[0]!.message).toBe('Cell 2 of this row: "core:city" has no frame 8: its last is 7.');
});

test('a block that runs off its sheet is warned of, and too many cells are refused', () => {
  const stamp = { sprite: 'core:city', x: 0, y: 0, frame: 2, columns: 2, rows: 2 };
  expect(findingsOf({ stamps: [stamp, { ...stamp, frame: 4 }], rows: ['a0 '.repeat(513)] })).toMatchObject([
    { code: 'too-large', path: ['decoration', 0, 'rows', 0] },
    { code: 'unknown-frame', path: ['decoration', 0, 'stamps', 1, 'frame'] },
  ]);
});

test('a game that has a field of that name, or takes any key, keeps its own', () => {
  const own = defineKind({ ...boards, fields: { ...fields, decoration: string() } });
  expect([own.hasDecoration, own.schema.properties!.decoration!.type]).toEqual([false, 'string']);
  expect(defineKind({ ...boards, otherKeys: string() }).schema.properties!.decoration).toBeUndefined();
});
