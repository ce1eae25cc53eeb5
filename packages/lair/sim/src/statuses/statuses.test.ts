import { expect, test } from 'vitest';
import { rulesOf } from '../testing/content.ts';
import { add, at, Game, layoutOf, post, ruled, scene } from '../testing/scene.ts';

const snare = (...effects) => ({ 'traps.json': { t: { name: 'T', radius: 30, oneTime: true, effects } } });
const apply = (more = {}) => ({ use: 'STATUS', status: 's', ...more });
const trapped = (files, unit = {}) =>
  scene('@.......^p', { cast: { p: post(unit), '^': { trap: 't' } }, files });
const poison = {
  seconds: 2,
  maxStacks: 3,
  triggers: [{ on: 'timer', effects: [{ use: 'DAMAGE', amount: "10 * stacks('s')" }] }],
};

test('a timer runs at the very end of a status too, and then it is gone', () => {
  const game = trapped({ 'statuses.json': { s: poison }, ...snare(apply({ stacks: 2 })) });
  expect(game.run(120).unit('p').hp).toBe(80);
  expect(game.run(1).unit('p')).toMatchObject({ hp: 60, statuses: [] });
});

test('applying it again renews its time, but its timers count on from the first', () => {
  const files = {
    'statuses.json': { s: poison },
    'traps.json': { t: { name: 'T', radius: 30, every: 0.75, effects: [apply()] } },
  };
  // At 1 s it has two stacks, and at 2 s three.
  expect(trapped(files).run(121).unit('p').hp).toBe(50);
});

test('whoever applied it gets the kill', () => {
  const game = trapped({ 'statuses.json': { s: poison }, ...snare(apply()) }, { hp: 5 }).run(62);
  expect([game.eventsOf('death')[0].cause, game.world.run.kills]).toEqual(['traps/mod:t', 1]);
});

test('CURE takes stacks or whole tags, and resistances add up by the stack', () => {
  const s = { tags: ['wet'], maxStacks: 9, resistances: { fire: 0.25 } };
  const burn = { use: 'DAMAGE', amount: 40, element: 'fire' };
  const effects = [
    apply({ stacks: 3 }),
    { use: 'CURE', status: 's', stacks: 1 },
    burn,
    { use: 'CURE', status: '#wet' },
    burn,
  ];
  const game = trapped(
    { 'elements.json': { fire: {} }, 'statuses.json': { s }, ...snare(...effects) },
    { resistances: { fire: 0.25 } },
  );
  expect(
    game
      .run(1)
      .eventsOf('damage')
      .map(({ amount }) => amount),
  ).toEqual([10, 30]);
});

test('a stunned unit neither walks, strikes nor steals', () => {
  const files = { 'statuses.json': { s: { disables: ['move', 'attack'] } } };
  const game = scene('@L', {
    cast: { L: { monster: 'base:leprechaun', with: { statuses: ['s'] } } },
    files,
    gold: 500,
  }).run(120);
  expect([game.purse, game.keeper.hp, game.unit('L').x]).toEqual([500, 5000, at(1, 0).x]);
});

test('a modifier with a formula follows it', () => {
  const files = {
    ...ruled({ on: 'timer', effects: [add('a', 10)] }),
    'statuses.json': { s: { modifiers: [{ stat: 'speed', add: "var('a')" }] } },
  };
  expect(scene('@', { files, keeper: { speed: 100, statuses: ['s'] } }).run(130).keeper.speed).toBe(120);
});

test('health is worked out at spawn, whatever becomes of the variables that it read', () => {
  const files = { ...ruled({ on: 'night-start', effects: [add('a', 5)] }), ...snare({ use: 'SLOW' }) };
  expect(trapped(files, { hp: "10 + var('a')" }).run(5).unit('p').maxHp).toBe(10);
});

test('lasting statuses and variables go into the next room, and timed ones do not', () => {
  const effects = [
    apply({ to: 'allies' }),
    apply({ to: 'allies', status: 'brief' }),
    add('u', 7, { to: 'allies' }),
    'WIN',
  ];
  const rules = rulesOf({
    'variables.json': { u: { scope: 'unit' } },
    'statuses.json': { s: {}, brief: { seconds: 99 } },
    'layouts.json': {
      first: layoutOf('@o.E', { o: { monster: 'base:orc', side: 'keeper' } }),
      next: layoutOf('@..E'),
    },
    'campaigns.json': {
      'base:siege': {
        phases: ['day'],
        rooms: [{ layouts: ['first'], triggers: [{ on: 'room-start', effects }] }, { layouts: ['next'] }],
      },
    },
  });
  const game = new Game(rules, { campaign: 'base:siege', seed: 1 }).run(3);
  const own = game.world.units.filter(({ side }) => side === 'keeper');
  expect(game.world.run.depth).toBe(2);
  expect(own.map((unit) => [unit.statuses.map(({ definition }) => definition), game.var('u', unit)])).toEqual(
    [
      [['mod:s'], 7],
      [['mod:s'], 7],
    ],
  );
});

test('a hot reload gives live units their new statuses, and the new numbers of old ones', () => {
  const slow = (mul) => ({ 'statuses.json': { s: { modifiers: [{ stat: 'speed', mul }] } } });
  const game = scene('@', { files: slow(0.5), keeper: { speed: 100 } });
  expect(game.edit({ 'keepers.json': { 'base:keeper': { speed: 100, statuses: ['s'] } } }).keeper.speed).toBe(
    50,
  );
  expect(game.edit(slow(0.2)).keeper.speed).toBe(20);
  expect(
    game.edit({ 'keepers.json': { 'base:keeper': { speed: 100 } }, 'statuses.json': {} }).keeper.speed,
  ).toBe(100);
});

test('a shield takes damage off its variable, and ends with it', () => {
  const blow = { use: 'DAMAGE', amount: 20 };
  const files = {
    'variables.json': { ward: { scope: 'unit', start: 30 } },
    'statuses.json': { s: { absorbs: 'ward' } },
    ...snare(blow, blow),
  };
  expect(
    trapped(files, { statuses: ['s'] })
      .run(1)
      .unit('p'),
  ).toMatchObject({ hp: 90, statuses: [] });
});

test('STATUS picks one status of a tag, by weight', () => {
  const statuses = { never: { tags: ['affix'], weight: 0 }, swift: { tags: ['affix'] }, other: {} };
  const game = trapped({ 'statuses.json': statuses, ...snare(apply({ status: '#affix' })) }).run(1);
  expect(game.unit('p').statuses.map(({ definition }) => definition)).toEqual(['mod:swift']);
});
