import { expect, test } from 'vitest';
import { kinds } from '@lair/sim';
import { OpenPack } from '../definitions/testing/open.ts';
import { recentWork } from './recent.ts';
import { startKindsByRole } from './start-kinds.ts';

const offered = (some: typeof kinds) => startKindsByRole(some).map(({ kind }) => kind);

test('roles give the start page the maps, those who come, and the waves', () => {
  expect(offered(kinds)).toEqual(['layouts', 'heroes', 'waves']);
});

test('a game without roles is offered its own kinds, and not the art', () => {
  expect(offered(kinds.filter(({ name }) => ['sprites', 'sounds', 'items'].includes(name)))).toEqual([
    'items',
  ]);
});

test("recent work is the open pack's own, with what was open last first", () => {
  const { library } = new OpenPack({
    'heroes.json':
      '{ "imp": {}, "elf": {}, "base:thief": { "hp": 5 }, "base:archer": null, "*": { "hp": 1 } }',
  });
  const visits = ['heroes mod:gone', 'heroes base:thief', 'heroes base:knight', 'heroes mod:elf'];
  const ids = (most: number) => recentWork(library, most, visits).map(({ id }) => id);
  expect(ids(9)).toEqual(['base:thief', 'mod:elf', 'mod:imp']);
  expect(ids(2)).toEqual(['base:thief', 'mod:elf']);
});
