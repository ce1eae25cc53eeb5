import { expect, test } from 'vitest';
import { completeWorld, createWorld, hashWorld, swapRules, tick } from './index.ts';
import { rulesOf } from './testing/content.ts';
import { at, layoutOf, monster, scene } from './testing/scene.ts';

const HALL = '############ #@.......m.# #..........# ############';
const cast = { m: { monster: 'm' } };

test('live units take new numbers at once, and keep their share of health', () => {
  const game = scene(HALL, { cast, files: monster({}) });
  game.unit('m').hp = 25;
  expect(game.edit(monster({ hp: 400, speed: 7 })).unit('m')).toMatchObject({
    hp: 100,
    maxHp: 400,
    speed: 7,
  });
});

test('a swap to equal content rolls no dice and changes nothing', () => {
  const [rules, same] = [rulesOf(), rulesOf()];
  for (const campaign of ['base:siege', 'delve:delve']) {
    const world = createWorld(rules, { campaign, seed: 3 });
    const before = hashWorld(world);
    swapRules(world, rules, same);
    expect(hashWorld(world)).toBe(before);
    tick(world, same);
  }
});

test('a new behavior acts from the next tick', () => {
  const game = scene(HALL, { cast, files: monster({}) }).run(7);
  expect(
    game
      .edit(monster({ behavior: 'HUNTER' }))
      .run(1)
      .unit('m').x,
  ).toBe(at(9, 1).x - 1);
});

test('a unit and gold that are walled in step to the nearest free tile', () => {
  const picture = '####### #@...m# ####### #..$..# #######';
  const game = scene(picture, { cast, files: monster({}) });
  const room = layoutOf(picture, cast);
  const rows = ['#######', '#....##', '#######', '####..#', '#######'];
  const placements = room.placements.map((placement) => ({ ...placement }));
  game.unit('m').placement = game.world.gold[0].placement = '';
  game.edit({ 'layouts.json': { room: { ...room, rows, placements: placements.slice(2) } } });
  expect(game.unit('m')).toMatchObject(at(4, 1));
  expect(game.world.gold).toMatchObject([at(4, 3)]);
});

test('a thief turns toward a crystal that has moved', () => {
  const game = scene('########### #....t...*# ########### #@#########').run(10);
  game
    .edit({ 'layouts.json': { room: layoutOf('########### #*...t....# ########### #@#########') } })
    .run(60);
  expect(game.eventsOf('crystalHit')).toMatchObject([at(1, 1)]);
});

test('a placement that is added, moved or deleted shows at once', () => {
  const game = scene(HALL, { cast, files: monster({}) });
  game.edit({
    'layouts.json': { room: layoutOf('############ #@.....m...# #.........$# ############', cast) },
  });
  expect([game.all('mod:m'), game.world.gold]).toMatchObject([[at(7, 1)], [{ amount: 10 }]]);
  game.edit({ 'layouts.json': { room: layoutOf(HALL) } });
  expect([game.all('mod:m'), game.world.gold, game.world.run.ledger.leftBehind]).toEqual([[], [], 10]);
});

test('what has not spawned follows an edit of the waves, and nothing spawns twice', () => {
  const waves = (...groups) => ({ 'waves.json': { set: { waves: [{ id: 'w', delay: 0, groups }] } } });
  const knights = (count) => ({ id: 'k', hero: 'base:knight', count });
  const game = scene('####### #E...*# ####### #@#####', {
    files: { ...waves(knights(3)), 'campaigns.json': { 'base:siege': { scatter: { monsterCount: 0 } } } },
    setup: { trial: undefined, start: { waves: 'mod:set', wave: 0 } },
  }).run(90);
  game.edit(waves({ id: 'new', hero: 'base:squire', delay: 3 }, knights(5))).run(600);
  expect([game.all('base:knight').length, game.all('base:squire').length]).toEqual([5, 1]);
});

test('a gold rule counts from its next use', () => {
  const game = scene('###### #@.L.# ######', { gold: 100, keeper: { strength: 30 } });
  expect(game.edit({ 'gold.json': { 'base:standard': { amount: 42 } } }).run(60).purse).toBe(58);
});

test('a live unit keeps a removed definition until it dies, also across a snapshot', () => {
  const game = scene(HALL, {
    files: monster({ attack: 3, range: 999 }),
    setup: { trial: { placements: [{ monster: 'mod:m', ...at(9, 2) }] } },
  });
  game.edit({ 'monsters.json': {} });
  const copy = JSON.parse(JSON.stringify(game.world));
  tick(copy, game.rules);
  expect(copy.units[0].hp).toBe(4997);
  game
    .edit({ 'keepers.json': { 'base:keeper': { attack: 999, range: 999 } } })
    .run(1)
    .edit({});
  expect(game.world.retired).toEqual({});
});

test('the crystal keeps its share of health', () => {
  const game = scene(HALL);
  game.world.run.crystalHp = 125;
  expect(
    game.edit({ 'campaigns.json': { 'base:siege': { crystal: { hp: 1000 } } } }).world.run.crystalHp,
  ).toBe(500);
});

test('a World of rules 1 gets the keys that came later, and plays on from its phase', () => {
  const game = scene('##### #@.*# #####', { setup: { trial: undefined, start: { wave: 0 } } });
  const { phaseIndex, next: _next, spareItem: _spare, ...room } = game.world.room;
  const old = { ...structuredClone(game.world), room };
  completeWorld(old, game.rules);
  expect(old.room).toEqual(game.world.room);
  expect(phaseIndex).toBe(1);
});
