import { OpenPack } from '@lairsmith/editor/testing';
import { expect, test } from 'vitest';
import { estimateAt } from './estimate.ts';

test('an estimate takes a variable at its start, and any other lookup as 0', () => {
  const { library } = new OpenPack({ 'variables.json': '{ "hp": { "start": 3 } }' });
  const formula = "hp * var('mod:hp') + count('base:thief') + depth";
  expect(estimateAt(formula, 2, [{ hp: 10 }], library).mean).toBe(32);
});
