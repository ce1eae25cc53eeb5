import { OpenPack } from '@lairsmith/editor/testing';
import { schedule } from '@lairsmith/editor/toolkit';
import { timelineRolesOf } from '@lairsmith/packs';
import { planWaves } from '@lair/sim';
import { expect, test } from 'vitest';
import { lairPlanner } from './planner.ts';
import { totals } from './threat.ts';

const hero = { name: 'Hero', tags: ['mob'], attack: '1d3', attackInterval: 0.5, goldReward: 'maxHp' };
const heroes = { weak: { ...hero, hp: '10 * depth', weight: 3 }, strong: { ...hero, hp: 100, minDepth: 2 } };
const pack = new OpenPack({ 'heroes.json': JSON.stringify(heroes) });
const [{ library }, { content }] = [pack, pack.load()];
const roles = timelineRolesOf(library.kind('waves'))!;
const plan = (set: object, depth: number, seed = 1) =>
  schedule(roles, set, lairPlanner(content, set, depth, seed));
const waves = [
  { delay: 3, groups: [{ hero: '#mob', count: '2 * depth + 0.5', delay: 1, interval: 2 }] },
  { delay: 60, groups: [{ hero: 'mod:weak', count: 0 }] },
  { delay: 5, groups: [{ hero: 'mod:weak', count: 1 }] },
];

test('a wave waits for the last spawn of the one before, and an empty one takes no time', () => {
  // At depth 2: four heroes from 3 + 1 s, 2 s apart, so the last comes at 10 s.
  expect(plan({ waves }, 2).map(({ start }) => start)).toEqual([3, 70, 15]);
});

test.each([
  [1, [2, 20, 8, 20]],
  [2, [4, 3 * 20 + 100, 16, 160]],
])('at depth %i a tag counts as those of its members who may come, by weight', (depth, sums) => {
  expect(totals(plan({ waves }, depth)[0]!.groups, depth, library, undefined)).toEqual(sums);
});

test('the charts count a patch to a tag, as the game does', () => {
  const patched = new OpenPack({ 'heroes.json': JSON.stringify({ ...heroes, '#mob': { hp: { $mul: 2 } } }) });
  const [, health] = totals(plan({ waves }, 1)[0]!.groups, 1, patched.library, undefined);
  // Two weak heroes of 10 health, doubled.
  expect(health).toBe(40);
});

test.each([1, 2, 3])('with the seed %i the timeline has the rolls and picks of the game', (seed) => {
  const set = {
    waves: [{ delay: 0, groups: [{ id: 'a', hero: '#mob', count: '1d20', delay: 0, interval: 1 }] }],
  };
  const { count, definition } = planWaves(content, set, { entrances: [{ x: 0, y: 0 }] }, 2, seed)[0]
    .groups[0];
  expect(plan(set, 2, seed)[0]!.groups).toMatchObject([{ count, definition, end: count - 1 }]);
});

test('a set that is being typed is planned as far as it makes sense', () => {
  const groups = [
    { hero: 'mod:weak', count: '2 +' },
    7,
    { hero: 'mod:nobody' },
    { hero: 'mod:weak', count: 2 },
  ];
  expect(plan({ waves: [null, { groups }] }, 1)[1]!.groups.map(({ count }) => count)).toEqual([0, 0, 0, 2]);
});
