import { expect, test } from 'vitest';
import { createWorld, hazardsOf, stageOf, tileAt } from '../index.ts';
import { isOpenGround } from '../terrain/steps.ts';
import { SOLID } from '../terrain/terrain.ts';
import { rulesOf } from '../testing/content.ts';
import { ruled, scene } from '../testing/scene.ts';

function painted(keys: object): number[] {
  const effects = [{ use: 'SET_TILE', tile: 'delve:ash', to: 'tiles', ...keys }];
  const game = scene('#..@.+.', { files: ruled({ on: 'room-start', effects }) }).run(1);
  return Object.keys(game.world.room.tiles).map(Number);
}

test.each([
  [{ radius: 25 }, [2, 3, 4]],
  [{ limit: 1 }, [3]],
  [{ when: '!tile.solid' }, [1, 2, 3, 4, 5, 6]],
  [{ when: "tile.is('base:door')" }, [5]],
  [{ chance: 0 }, []],
])('an effect on tiles with %j reaches the squares %j', (keys, squares) => {
  expect(painted(keys)).toEqual(squares);
});

test('a trap that affects all is a hazard, and one that is not sellable stays', () => {
  const cast = { f: { trap: 'delve:fire' }, s: { trap: 'base:spikes' } };
  const game = scene('@.f.s', { cast });
  expect([...hazardsOf(game.world, game.rules)]).toEqual([2]);
  game.run(1, ...game.world.traps.map(({ id }) => ({ type: 'sell' as const, id })));
  expect(game.world.traps.map(({ definition }) => definition)).toEqual(['delve:fire']);
});

test('features are made so many times, each on open ground of its own', () => {
  const features = [{ count: 'depth', effects: [{ use: 'SPAWN', trap: 'delve:vent' }] }];
  const rules = rulesOf({ 'campaigns.json': { 'delve:delve': { scatter: { features } } } });
  const world = createWorld(rules, { campaign: 'delve:delve', seed: 1, start: { depth: 5 } });
  const { terrain } = stageOf(world, rules);
  const isOpen = world.traps.map(({ x, y }) => isOpenGround(terrain, tileAt(terrain, x, y), SOLID));
  expect(isOpen).toEqual([true, true, true, true, true]);
});

test('a ware is not taken by stepping on it, nor sold to a Keeper with no room', () => {
  const effects = [{ use: 'SPAWN', item: 'delve:ration', forSale: true }];
  const files = {
    'campaigns.json': { 'base:siege': { inventory: 0, triggers: [{ on: 'room-start', effects }] } },
  };
  const game = scene('#@.#', { files, gold: 500 })
    .run(60, { type: 'move', x: 1, y: 0 })
    .run(1, { type: 'buy' });
  expect([game.refusals, game.purse, game.world.items.length]).toEqual([['no-room'], 500, 1]);
});
