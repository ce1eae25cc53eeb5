import { expect, test } from 'vitest';
import { list, record, reference, string } from '../fields.ts';
import { defineKind, type Finding } from '../kind.ts';

function findingsOf(map: string[], own: Finding[] = []) {
  const kind = defineKind({
    name: 'boards',
    description: 'A board.',
    fields: { map: list(string()), key: record(reference('tiles')) },
    roles: { grid: { rows: 'map', legend: 'key', tileSize: 16 } },
    check: () => own,
  });
  const board = { tags: [], weight: 1, map, key: { '.': 'core:grass' } };
  return [...kind.check!(board, { id: 'core:meadow', content: {} })];
}

test('any kind with a grid is warned of a short row and of a tile that its legend lacks', () => {
  expect(findingsOf(['..', '..'])).toEqual([]);
  expect(findingsOf(['..', '.', '.x'])).toMatchObject([
    { severity: 'warning', code: 'ragged-rows', path: ['map', 1] },
    { severity: 'warning', code: 'unknown-tile', path: ['map', 2], involves: [{ path: ['key'] }] },
  ]);
});

test("a fault that the kind's own check gives is not given twice", () => {
  const own = { code: 'ragged-rows', message: 'Uneven.', path: ['map', 1] };
  expect(findingsOf(['..', '.'], [own])).toEqual([own]);
});
