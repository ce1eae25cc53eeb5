import { expect, test } from 'vitest';
import { OpenPack } from '../definitions/testing/open.ts';
import { schedule, totals } from './schedule.ts';

const hero = { name: 'Hero', tags: ['mob'], attack: '1d3', attackInterval: 0.5, goldReward: 'maxHp' };
const heroes = { weak: { ...hero, hp: '10 * depth', weight: 3 }, strong: { ...hero, hp: 100, minDepth: 2 } };
const { library } = new OpenPack({ 'heroes.json': JSON.stringify(heroes) });
const waves = [
  { delay: 3, groups: [{ hero: '#mob', count: '2 * depth + 0.5', delay: 1, interval: 2 }] },
  { delay: 60, groups: [{ hero: 'mod:weak', count: 0 }] },
  { delay: 5, groups: [{ hero: 'mod:weak', count: 1 }] },
];

test('a wave waits for the last spawn of the one before, and an empty one takes no time', () => {
  // At depth 2: four heroes from 3 + 1 s, 2 s apart, so the last comes at 10 s.
  expect(schedule({ waves }, 2, library).map(({ start }) => start)).toEqual([3, 70, 15]);
});

test.each([
  [1, [2, 20, 8, 20]],
  [2, [4, 3 * 20 + 100, 16, 160]],
])('at depth %i a tag counts as those of its members who may come, by weight', (depth, sums) => {
  expect(totals(schedule({ waves }, depth, library)[0]!.groups, depth, library, undefined)).toEqual(sums);
});
