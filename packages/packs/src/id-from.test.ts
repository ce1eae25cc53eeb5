import { expect, test } from 'vitest';
import { idFrom } from './id-from.ts';

test.each([
  [[' Crème Brûlée! '], 'creme-brulee'],
  [['ice_cave 2'], 'ice_cave-2'],
  [['3 Kings'], 'kings'],
  [['3 Kings', 'map'], 'map-3-kings'],
  [['地牢'], ''],
  [['地牢', 'map'], 'map'],
  [['地牢', 'my', 'my-pack'], 'my-pack'],
])('%j gives the id "%s"', ([words, prefix, fallback], id) => {
  expect(idFrom(words!, prefix, fallback)).toBe(id);
});
