import { expect, test } from 'vitest';
import { distance, explainUnit } from '../index.ts';
import { at, monster, scene } from '../testing/scene.ts';

const acting = (picture, fields, more = {}) =>
  scene(picture, {
    files: monster({ speed: 100, aggroRange: 200, attack: 1, ...fields }),
    cast: { m: { monster: 'm' }, ...more },
  });

const BEHIND_A_WALL = `
  #######
  #@.#.m#
  #..#..#
  #.....#
  #######`;

test('a dragon ignores gold in another chamber', () => {
  const game = scene('######### #D..+..$# ######### ######### ######### ######### #######@#').run(300);
  expect(game.unit('D')).toMatchObject(at(1, 1));
});

test('a dragon guards the nearest gold of its chamber, and takes none', () => {
  const game = scene(
    '########### #$..D.$..+# ########### ########### ########### ########### #########@#',
  ).run(300);
  expect(distance(game.unit('D'), at(6, 1))).toBeLessThanOrEqual(12);
  expect(game.world.gold.map(({ amount }) => amount)).toEqual([10, 10]);
});

test('GREEDY yields to the next entry when an enemy is near', () => {
  const game = acting('########### #$...m...@# ###########', { behavior: ['GREEDY', 'SMART'] }).run(90);
  expect(game.keeper.hp).toBeLessThan(5000);
  expect(explainUnit(game.world, game.rules, game.unit('m')).behaviors).toEqual([
    { use: 'GREEDY', verdict: 'yields' },
    { use: 'SMART', verdict: 'acts' },
  ]);
});

test('SIMPLE walks into a wall that SMART walks round', () => {
  expect(acting(BEHIND_A_WALL, { behavior: 'SIMPLE' }).run(300).keeper.hp).toBe(5000);
  expect(acting(BEHIND_A_WALL, { behavior: 'SMART' }).run(300).keeper.hp).toBeLessThan(5000);
});

test('with no entry that acts, a unit is SIMPLE, and stands still with no enemy near', () => {
  expect(acting('####### #@...m# #######', { behavior: [] }).run(90).keeper.hp).toBe(4999);
  expect(acting('####### #@...m# #######', { behavior: [], aggroRange: 99 }).run(90).unit('m')).toMatchObject(
    at(5, 1),
  );
});

test('STATIONARY attacks at once, then every interval, and never moves', () => {
  const game = acting('###### #@..m# ######', { range: 75, attackInterval: 0.5 });
  expect([1, 29, 1].map((ticks) => 5000 - game.run(ticks).keeper.hp)).toEqual([1, 1, 2]);
  expect(game.unit('m')).toMatchObject(at(4, 1));
});

test('MELEE_AGGRESSIVE passes the Keeper to get at the weakest', () => {
  const game = acting(
    '############## #m.@........w# ##############',
    { behavior: 'MELEE_AGGRESSIVE', aggroRange: 1 },
    { w: { monster: 'base:rat', side: 'keeper' } },
  ).run(60);
  expect(game.unit('m').intent).toMatchObject({ do: 'attack', target: game.unit('w').id });
  expect(game.keeper.hp).toBe(5000);
});

test('HUNTER finds the Keeper from beyond its aggro range', () => {
  expect(acting(BEHIND_A_WALL, { behavior: 'HUNTER', aggroRange: 1 }).run(300).keeper.hp).toBeLessThan(5000);
});

test('COWARD runs only once it is badly hurt', () => {
  const game = acting('########## #@.m.....# ##########', { behavior: ['COWARD', 'STATIONARY'] }).run(30);
  expect(game.unit('m')).toMatchObject(at(3, 1));
  game.unit('m').hp = 30;
  expect(game.run(60).unit('m').x).toBeGreaterThan(at(6, 1).x);
});

test('RANGED shoots, then backs off', () => {
  const game = acting('########## #@m......# ##########', {
    behavior: { use: 'RANGED', keepAway: 70 },
    range: 100,
  }).run(55);
  expect(game.keeper.hp).toBe(4999);
  expect(distance(game.keeper, game.unit('m'))).toBeGreaterThanOrEqual(70);
});

test('HEALER heals the worst hurt ally, at its own pace', () => {
  const game = acting(
    '######## #m.a.b## ######## ######## ######## #@######',
    { behavior: { use: 'HEALER', amount: 10, every: 1 }, range: 200 },
    { a: { monster: 'base:golem' }, b: { monster: 'base:golem' } },
  );
  game.unit('a').hp = 60;
  game.unit('b').hp = 20;
  game.run(90);
  expect([game.unit('a').hp, game.unit('b').hp]).toEqual([60, 40]);
});

test('ERRATIC wanders, and GUARD brings a unit back to its post', () => {
  const room = '####### #.....# #..m..# #.....# ####### #@#####';
  const game = acting(room, { behavior: { use: 'ERRATIC', chance: 1 } }).run(120);
  expect(game.unit('m')).not.toMatchObject(at(3, 2));
  game.edit(monster({ speed: 100, aggroRange: 0, behavior: { use: 'GUARD', slack: 0 } })).run(120);
  expect(distance(game.unit('m'), at(3, 2))).toBeCloseTo(0);
});

test('an entry counts only while its "when" holds', () => {
  const game = acting('####### #@...m# #######', {
    behavior: [{ use: 'SMART', when: 'hp < maxHp / 4' }, 'STATIONARY'],
  }).run(60);
  expect(explainUnit(game.world, game.rules, game.unit('m')).behaviors[0].verdict).toBe('when is false');
  game.unit('m').hp = 24;
  expect(game.run(70).keeper.hp).toBe(4999);
});

test('walkers stop at water that fliers cross', () => {
  const moat = '####### #@.~.m# #######';
  expect(acting(moat, { behavior: 'SMART' }).run(200).keeper.hp).toBe(5000);
  expect(acting(moat, { behavior: 'SMART', flying: true }).run(200).keeper.hp).toBeLessThan(5000);
});

test('units that start on one spot spread out', () => {
  const placements = Array.from({ length: 40 }, () => ({ monster: 'mod:m', ...at(5, 5) }));
  const picture = `${'........... '.repeat(11)} ########### #@#########`;
  const game = scene(picture, {
    files: monster({ behavior: [], aggroRange: 0 }),
    setup: { trial: { placements } },
  }).run(600);
  const crowd = game.all('mod:m');
  const gaps = crowd.flatMap((a, index) => crowd.slice(index + 1).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(14);
});

test('two entries of one behavior each have a memory of their own', () => {
  const healer = (amount, when) => ({ use: 'HEALER', amount, every: 60, when });
  const game = acting(
    '###### #mn.@# ######',
    { behavior: [healer(1, 'age < 1'), healer(10, 'age >= 1')] },
    { n: { monster: 'base:slime' } },
  );
  Object.assign(game.unit('n'), { hp: 1 });
  expect(
    game
      .run(120)
      .eventsOf('heal')
      .map(({ amount }) => amount),
  ).toEqual([1, 10]);
});

test.each([
  ['GREEDY', 'The M leaves its post to sit on gold.'],
  ['THIEF', 'The M will not rob its own master.'],
])('the log tells once why a hired %s does what it does', (behavior, line) => {
  const game = acting(
    '############ #@.......m$# ############',
    { behavior },
    { m: { monster: 'm', side: 'keeper' } },
  );
  expect(game.run(120).log).toEqual([line]);
});
