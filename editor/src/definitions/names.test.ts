import { expect, test } from 'vitest';
import { singular } from './names.ts';

test.each([
  ['heroes', 'hero'],
  ['bonuses', 'bonus'],
  ['statuses', 'status'],
  ['enemies', 'enemy'],
  ['bosses', 'boss'],
  ['houses', 'house'],
  ['phases', 'phase'],
  ['torches', 'torch'],
  ['grass', 'grass'],
  ['crystalPositions', 'crystal position'],
])('one of the %s is a %s', (plural, one) => expect(singular(plural)).toBe(one));
