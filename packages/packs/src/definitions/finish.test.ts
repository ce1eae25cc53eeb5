import { expect, test } from 'vitest';
import { defineKind, draftDefinition, field, loadPacks } from '../index.ts';
import { pack } from '../testing/toy.ts';

const kind = defineKind({
  name: 'boxes',
  description: 'A box.',
  fields: {
    size: field.object(
      {
        width: field.integer({ default: 1 }),
        height: field.integer({ default: 2 }),
        note: field.optional(field.string()),
      },
      { default: {} },
    ),
    lid: field.object(
      { holes: field.list(field.integer()), open: field.boolean() },
      { default: { holes: [1], open: false } },
    ),
  },
});

const boxOf = (box: unknown) =>
  loadPacks(
    [pack('core', { 'boxes.json': `{ "box": ${typeof box === 'string' ? box : JSON.stringify(box)} }` })],
    { kinds: [kind] },
  ).content.boxes!['core:box'] as Record<string, Record<string, unknown>>;

const isFrozenWithin = (value: unknown): boolean =>
  typeof value !== 'object' || (Object.isFrozen(value) && Object.values(value!).every(isFrozenWithin));

test.each([
  ['{ "width": 3, "height": 4 }', { width: 3, height: 4 }],
  ['{ "width": 3, "height": 4, "note": "n" }', { width: 3, height: 4, note: 'n' }],
  ['{ "note": "n", "height": 4, "width": 3 }', { width: 3, height: 4, note: 'n' }],
  ['{ "width": 3, "note": "n" }', { width: 3, height: 2, note: 'n' }],
  ['{ "width": 3 }', { width: 3, height: 2 }],
  ['{ "width": 3, "height": -0 }', { width: 3, height: 0 }],
])('%s is finished with its defaults, in the declared order, and frozen', (written, finished) => {
  const box = boxOf(`{ "tags": [], "weight": 1, "size": ${written}, "lid": { "holes": [5], "open": true } }`);
  expect(Object.entries(box.size!)).toEqual(Object.entries(finished));
  expect(isFrozenWithin(box)).toBe(true);
});

test("what a caller holds is not frozen: a declaration's default, or the text of a draft", () => {
  expect(boxOf({ lid: { open: true } }).lid).toEqual({ holes: [1], open: true });
  expect(Object.isFrozen((kind.schema.properties!.lid!.default as { holes: number[] }).holes)).toBe(false);
  const lid = { holes: [5], open: true };
  expect(draftDefinition(kind, { lid }, { pack: 'core', plugins: [] }).lid).toEqual(lid);
  expect([lid, lid.holes].map(Object.isFrozen)).toEqual([false, false]);
});
