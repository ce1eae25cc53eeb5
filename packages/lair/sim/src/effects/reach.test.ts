import { describe, expect, it } from 'vitest';
import { add, at, post, ruled, scene } from '../testing/scene.ts';

const ROOM = '########## #@.......# #.h..c.c.# #....t...# #.......c# ##########';
const TRAPS = {
  corpse: { name: 'Corpse', radius: 0 },
  tower: { name: 'Tower', radius: 30, effects: [{ use: 'DAMAGE', amount: 10 }] },
};
const CAST = { h: post(), c: { trap: 'corpse' }, t: { trap: 'tower' } };

const onStart = (effects: object[], traps = {}, cast = {}) =>
  scene(ROOM, {
    cast: { ...CAST, ...cast },
    files: { ...ruled({ on: 'room-start', effects }), 'traps.json': { ...TRAPS, ...traps } },
  });

describe('an effect to traps', () => {
  const corpses = { to: 'traps', when: "trap.is('corpse')" };

  it('happens at each that suits, and can take them away', () => {
    const game = onStart([
      { use: 'SPAWN', monster: 'base:goblin', spread: 0, ...corpses, limit: 2 },
      { use: 'REMOVE', ...corpses, limit: 2 },
    ]).run(1);
    expect(game.all('base:goblin').map(({ home }) => home)).toEqual([at(5, 2), at(7, 2)]);
    expect(game.world.traps.map(({ x, y }) => ({ x, y }))).toEqual([at(5, 3), at(8, 4)]);
    expect(game.unit('h').hp).toBe(100);
  });

  it('does nothing to any unit', () => {
    expect(onStart([{ use: 'DAMAGE', amount: 9, to: 'traps' }]).run(1).keeper.hp).toBe(5000);
  });

  it('keeps to its radius', () => {
    const game = onStart([{ use: 'TRANSFORM', trap: 'tower', to: 'traps', radius: 105 }]).run(1);
    expect(game.world.traps.map(({ definition }) => definition.slice(4))).toEqual([
      'tower',
      'tower',
      'corpse',
      'corpse',
    ]);
  });

  it("changes one trap's numbers, for as long as it says", () => {
    const tower = { use: 'STAT', to: 'traps', when: "trap.is('tower')" };
    const game = onStart([
      { ...tower, stat: 'radius', add: 100 },
      { ...tower, stat: 'power', mul: 3, seconds: 0.5 },
    ]);
    expect(game.run(30).unit('h').hp).toBe(70);
    expect(game.run(60).unit('h').hp).toBe(60);
  });

  it('passes over the trap that causes it', () => {
    const triggers = [{ on: 'night-start', effects: [{ use: 'REMOVE', to: 'traps' }] }];
    const game = onStart([], { tower: { ...TRAPS.tower, triggers } }).run(1);
    expect(game.world.traps.map(({ definition }) => definition)).toEqual(['mod:tower']);
  });
});

describe('a trap that a hero lays', () => {
  const mine = {
    name: 'Mine',
    radius: 50,
    effects: [{ use: 'DAMAGE', amount: 7 }],
    triggers: [{ on: 'spawn', effects: [{ use: 'DAMAGE', to: 'enemies', amount: 100 }] }],
  };
  const h = post({ abilities: [{ on: 'spawn', effects: [{ use: 'SPAWN', trap: 'mine' }] }] });

  it('works against the Keeper, who cannot sell it', () => {
    const game = onStart([], { mine }, { h }).run(5);
    expect([game.keeper.hp, game.unit('h').hp]).toEqual([5000 - 107, 100]);
    expect(game.run(1, { type: 'sell', id: game.world.traps.at(-1)!.id }).refusals).toEqual(['unknown']);
  });
});

describe('the keys that effects share', () => {
  it('take a formula for the chance', () => {
    const game = onStart([add('a', 1, { chance: 'depth' }), add('b', 1, { chance: 'depth - 1' })]).run(1);
    expect([game.var('a'), game.var('b')]).toEqual([1, 0]);
  });

  it('put an effect anywhere, on free ground away from the Keeper', () => {
    const drop = { use: 'SPAWN', monster: 'base:goblin', spread: 0, around: 'anywhere' };
    const game = onStart(Array.from({ length: 12 }, () => drop)).run(1);
    const homes = game.all('base:goblin').map(({ home }) => home);
    expect(new Set(homes.map(({ x, y }) => `${x} ${y}`)).size).toBeGreaterThan(4);
    expect(homes.filter(({ x, y }) => Math.hypot(x - 37.5, y - 37.5) < 75 || x > 225 || y > 125)).toEqual([]);
  });

  it('read the distance to the target, and its attack', () => {
    const h = post({ attack: 'attack + 9', range: 0 });
    const effects = [add('a', 'distance', { to: 'enemies' }), add('b', 'target.attack', { to: 'enemies' })];
    const game = onStart(effects, {}, { h }).run(1);
    expect([game.var('a'), game.var('b')]).toEqual([Math.sqrt(2 * 25 ** 2), 9]);
  });
});
