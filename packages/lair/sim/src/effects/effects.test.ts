import { expect, test } from 'vitest';
import { distance } from '../index.ts';
import { at, monster, scene } from '../testing/scene.ts';

const ROOM = '############ #..........# #...@m.....# #..........# ############';
const withAbility = (ability, fields = {}, options = {}) =>
  scene(ROOM, {
    cast: { m: { monster: 'm' } },
    ...options,
    files: { ...monster({ abilities: [ability], ...fields }), ...options.files },
  });
const onSpawn = (effects, options) => withAbility({ on: 'spawn', effects }, {}, options);

test.each([
  ['spawn', {}, 1],
  ['timer', { every: 0.5 }, 3],
  ['timer', { every: 0.5, once: true }, 1],
  ['timer', { every: 0.5, when: 'age >= 1' }, 2],
  ['hit', {}, 2],
  ['hurt', {}, 3],
  ['death', {}, 0],
])('an ability on %s %j goes off %i times in 110 ticks', (on, more, times) => {
  const ability = { on, ...more, effects: { use: 'GOLD', amount: 1 } };
  expect(withAbility(ability, { attack: 1 }, { keeper: { attack: 1 } }).run(110).purse).toBe(times);
});

test('a unit splits on death, into units of its own side', () => {
  const game = withAbility(
    { on: 'death', effects: { use: 'SPAWN', monster: 'base:slimelet', count: 3 } },
    {},
    { keeper: { attack: 100 } },
  ).run(1);
  expect(game.all('base:slimelet').map(({ side }) => side)).toEqual(['wild', 'wild', 'wild']);
});

test('units that spawn units stop at the limit', () => {
  const files = { 'campaigns.json': { 'base:siege': { night: { unitLimit: 50 } } } };
  expect(onSpawn({ use: 'SPAWN', monster: 'm', count: 2 }, { files }).run(30).world.units).toHaveLength(50);
});

test('abilities that answer each other take turns', () => {
  const thorns = { on: 'hurt', effects: { use: 'DAMAGE', amount: 1 } };
  const game = withAbility(
    thorns,
    {},
    { keeper: { attack: 1, attackInterval: 99, abilities: [thorns] } },
  ).run(10);
  expect([game.unit('m').hp, game.keeper.hp]).toEqual([90, 4990]);
});

test('a timed change ends, and does not stack with itself', () => {
  const game = withAbility({
    on: 'timer',
    every: 0.1,
    when: 'age < 1',
    effects: { use: 'SLOW', to: 'keeper', seconds: 0.5 },
  });
  expect(game.run(59).keeper.speed).toBe(52.5);
  expect(game.run(30).keeper.speed).toBe(105);
});

test('HASTE quickens walking and attacking, and WEAKEN raises damage', () => {
  const game = onSpawn([
    { use: 'HASTE', factor: 2 },
    { use: 'WEAKEN', to: 'keeper', factor: 3 },
    { use: 'DAMAGE', to: 'keeper', amount: 5 },
  ]).run(1);
  expect(game.unit('m')).toMatchObject({ speed: 120, attackTicks: 30 });
  expect(game.keeper.hp).toBe(4985);
});

test('KNOCKBACK stops at a wall, and TELEPORT goes far', () => {
  expect(Math.floor(onSpawn({ use: 'KNOCKBACK', to: 'keeper', distance: 999 }).run(1).keeper.x / 25)).toBe(1);
  expect(
    distance(onSpawn({ use: 'TELEPORT', atLeast: 100 }).run(1).unit('m'), at(5, 2)),
  ).toBeGreaterThanOrEqual(100);
});

test('GOLD gives, drops and steals', () => {
  const game = onSpawn(
    ['give', 'drop', 'steal'].map((how, index) => ({ use: 'GOLD', how, amount: [20, 5, 8][index] })),
  ).run(1);
  expect(game.world.run.ledger).toMatchObject({ purse: 12, created: 25, stolen: 8 });
});

test('a broken crystal is never mended, and a whole one never beyond its health', () => {
  for (const [hp, mended] of [
    [0, 0],
    [100, 160],
    [240, 250],
  ]) {
    const game = onSpawn({ use: 'MEND_CRYSTAL', amount: 60 });
    game.world.run.crystalHp = hp;
    expect(game.run(1).world.run.crystalHp).toBe(mended);
  }
});

test("BOOST reaches the Keeper's later hires with the tag, and no wild ones", () => {
  const game = onSpawn(
    { use: 'BOOST', tag: 'fighter', stat: 'hp', add: 6, mul: 2 },
    { gold: 99, cast: { m: { monster: 'm' } } },
  ).run(1);
  game.run(1, { type: 'hire', monster: 'base:goblin', ...at(9, 1) });
  expect(game.all('base:goblin')[0].maxHp).toBe(80);
  expect(game.unit('m').maxHp).toBe(100);
});

test('combat formulas read both units’ stats', () => {
  const files = (hit) => ({
    ...monster({ stats: { armor: 4 } }),
    'campaigns.json': { 'base:siege': { combat: { hit, damage: 'attack * attacker.level - target.armor' } } },
  });
  const fight = (hit) =>
    scene(ROOM, { cast: { m: { monster: 'm' } }, keeper: { attack: 10, level: 3 }, files: files(hit) })
      .run(1)
      .unit('m').hp;
  expect([fight('target.armor < 5'), fight('target.armor < 4')]).toEqual([74, 100]);
});

test("the Keeper's ability falls at the end of its range, and then needs its cooldown", () => {
  const game = scene('############# #@......m..t# #############', {
    cast: { m: { monster: 'm' } },
    files: monster({}),
  });
  const aim = { type: 'ability', ...at(11, 1) };
  game.run(1, aim).run(1, aim);
  expect([game.unit('m').hp, game.unit('t').hp]).toEqual([81, 40]);
  expect(game.eventsOf('refused')).toEqual([{ type: 'refused', reason: 'cooldown' }]);
});

test('the boss summons, flies into a fury at half health, and splits on death', () => {
  const game = scene(ROOM, { cast: { m: { hero: 'base:paladin' } } }).run(550);
  expect(game.all('base:squire')).toHaveLength(2);
  game
    .edit({
      'keepers.json': {
        'base:keeper': { hp: 5000, attack: game.unit('m').maxHp / 2, range: 999, attackInterval: 0.1 },
      },
    })
    .run(1);
  while (game.unit('m').hp > 0) game.run(1);
  expect(game.log.filter((line) => line.includes('Paladin'))).toHaveLength(3);
  expect(game.all('base:shade')).toHaveLength(3);
});

test('a knockback aimed at the very spot throws the unit away from its source', () => {
  const ability = { effects: { $replace: [{ use: 'KNOCKBACK', to: 'enemies', radius: 10, distance: 50 }] } };
  const game = withAbility({ on: 'death' }, {}, { keeper: { ability } }).run(1, {
    type: 'ability',
    ...at(5, 2),
  });
  expect(game.unit('m')).toMatchObject(at(7, 2));
});

test('a knockback from a unit on itself still moves it', () => {
  expect(distance(onSpawn({ use: 'KNOCKBACK', distance: 20 }).run(1).unit('m'), at(5, 2))).toBeCloseTo(20);
});

test('a potion lies until it is of use, and the log says so once', () => {
  const game = scene('##### #.@.# #####', {
    setup: { trial: { placements: [{ item: 'base:potion', ...at(2, 1) }] } },
  });
  expect([game.run(60).world.items.length, game.log]).toEqual([
    1,
    ['You leave the Healing Potion for later.'],
  ]);
  game.keeper.hp = 100;
  expect([game.run(1).world.items.length, game.keeper.hp]).toEqual([0, 2600]);
});
