// Each reward that changes a rule, and each mutator, against the same scene without it.
import { expect, test } from 'vitest';
import { rulesOf } from '../../packages/lair/sim/src/testing/content.ts';
import { at, scene, type Game } from '../../packages/lair/sim/src/testing/scene.ts';
import { dealt, still, trap } from './testing.ts';

const frail = (id = 'squire', more = {}) => still(id, { hp: 1, ...more });
const ours = (more = {}) => ({
  monster: 'base:orc',
  side: 'keeper',
  with: { behavior: 'STATIONARY', attack: 0, ...more },
});
const knight = still('knight');
const FIREBALL = { type: 'ability', ...at(5, 0) } as const;
const ofH = (game: Game) => dealt(game, 'h');
const statusesOfH = (game: Game) =>
  game
    .unit('h')
    .statuses.map(({ definition }) => definition)
    .join();

interface Case {
  picture: string;
  cast?: Record<string, object>;
  keeper?: object;
  gold?: number;
  ticks?: number;
  command?: typeof FIREBALL;
  read: (game: Game) => unknown;
  /** What is read without the reward, and with it. */
  is: [unknown, unknown];
}

/** What works by chance is tried on a crowd, which a pyre may burn to death. */
const CROWD = `@#${'k'.repeat(40)}T`;
const doomed = { k: frail(), T: { trap: 'pyre' } };
const PYRE = { name: 'Pyre', radius: 2000, effects: [{ use: 'DAMAGE', amount: 1 }] };

const CASES: Record<string, Case> = {
  usury: { picture: '@', gold: 200, read: ({ purse }) => purse, is: [200, 250] },
  wildfire: {
    picture: '@#....Tkh',
    cast: { T: trap('brazier'), k: frail('squire', { hp: 5 }), h: knight },
    ticks: 48,
    read: ofH,
    is: [0, 8],
  },
  'storm-crown': {
    picture: '@.k.h',
    cast: { k: knight, h: knight },
    keeper: { attack: 1 },
    ticks: 20,
    read: ofH,
    is: [0, 3],
  },
  thorns: {
    picture: '@#*h',
    cast: { h: still('knight', { attack: 1, targetCrystalChance: 1 }) },
    read: ofH,
    is: [0, 16],
  },
  'spiked-walls': { picture: '@#Th#', cast: { T: trap('gust'), h: knight }, read: ofH, is: [6, 6 + 13] },
  'last-laugh': {
    picture: '@#oh',
    cast: { o: ours({ hp: 50 }), h: still('knight', { attack: 99 }) },
    read: ofH,
    is: [0, 20],
  },
  'blood-pact': {
    picture: '@k',
    cast: { k: frail('squire', { attack: 10, hp: 6, range: 30 }) },
    keeper: { attack: 3 },
    ticks: 58,
    read: ({ keeper }) => keeper.maxHp - keeper.hp,
    is: [10, 10 - 2 - 4],
  },
  bounty: {
    picture: '@#....Tk',
    cast: { T: trap('brazier'), k: frail() },
    read: ({ purse }) => purse,
    is: [0, 5],
  },
  headsman: { picture: '@h', cast: { h: knight }, keeper: { attack: 701 }, read: ofH, is: [701, 1000] },
  turncoat: {
    picture: '@#h',
    cast: { h: knight },
    ticks: 1205,
    read: (game) => game.unit('h').side,
    is: ['heroes', 'keeper'],
  },
  acid: {
    picture: '@#T...h',
    cast: { T: trap('ballista'), h: still('ironclad') },
    ticks: 30,
    read: ofH,
    is: [13 / 4, 13],
  },
  'leaden-air': {
    picture: '@#h',
    cast: { h: still('griffin') },
    read: (game) => game.unit('h').speed,
    is: [84, 42],
  },
  'second-wind': {
    picture: '@h',
    cast: { h: still('knight', { attack: 4000 }) },
    read: ({ keeper }) => keeper.hp,
    is: [1000, 3500],
  },
  downpour: { picture: '@#h', cast: { h: knight }, read: statusesOfH, is: ['', 'base:wet'] },
  overcharge: {
    picture: '@#.......Th',
    cast: { T: trap('coil'), h: knight },
    command: FIREBALL,
    ticks: 110,
    read: ofH,
    is: [2 * 7.5, 2 * 15],
  },
  'restless-dead': { picture: '@..', ticks: 905, read: (game) => game.all('base:thrall').length, is: [0, 2] },
  'gilded-wrath': { picture: '@$#h', cast: { h: knight }, ticks: 30, read: ofH, is: [0, 10] },
  swarm: { picture: '@#h.', cast: { h: knight }, read: (game) => game.all('base:squire').length, is: [0, 1] },
  'forced-march': {
    picture: '@#h',
    cast: { h: still('knight', { speed: 50 }) },
    read: (game) => game.unit('h').speed,
    is: [50, 70],
  },
  glass: { picture: '@#....Th', cast: { T: trap('coil'), h: knight }, ticks: 10, read: ofH, is: [7.5, 15] },
  'powder-kegs': {
    picture: '@k',
    cast: { k: frail() },
    keeper: { attack: 1 },
    read: ({ keeper }) => keeper.maxHp - keeper.hp,
    is: [0, 5],
  },
  soulbound: {
    picture: '@#*h',
    cast: { h: still('knight', { attack: 250, targetCrystalChance: 1 }) },
    read: ({ world }) => world.room.isLost,
    is: [false, true],
  },
  'bone-harvest': {
    picture: CROWD,
    cast: doomed,
    read: (game) => game.all('base:thrall').length > 0,
    is: [false, true],
  },
  caltrops: { picture: CROWD, cast: doomed, read: ({ world }) => world.traps.length > 1, is: [false, true] },
  motley: {
    picture: CROWD,
    cast: { k: knight },
    read: ({ world }) => world.units.some(({ statuses }) => statuses.length > 0),
    is: [false, true],
  },
};

test.each(Object.entries(CASES))(
  '%s',
  (id, { picture, cast, keeper, gold, ticks = 5, command, read, is }) => {
    const played = [[], [`base:${id}`]].map((mutators) =>
      read(
        scene(picture, {
          cast,
          keeper,
          gold,
          files: { 'traps.json': { pyre: PYRE } },
          setup: { mutators },
        }).run(ticks, ...(command ? [command] : [])),
      ),
    );
    expect(played).toEqual(is);
  },
);

test('every rule of a reward is tried here, and most of the 25 or more on offer have one', () => {
  const rewards = Object.entries(rulesOf().content.rewards).filter(([id]) => id.startsWith('base:'));
  const ruled = rewards.filter(([, { triggers }]) => triggers.length > 0);
  const offered = (some: typeof rewards) => some.filter(([, { tags }]) => tags.includes('reward')).length;
  expect(ruled.map(([id]) => id.slice('base:'.length)).sort()).toEqual(Object.keys(CASES).sort());
  expect(offered(rewards)).toBeGreaterThanOrEqual(25);
  expect(offered(ruled)).toBeGreaterThan(offered(rewards) / 2);
});
