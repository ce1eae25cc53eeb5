import { expect, test } from 'vitest';
import { at, scene } from '../testing/scene.ts';

const boots = (add) => ({
  name: 'Boots',
  slot: 'feet',
  modifiers: [{ stat: 'speed', add }],
  effects: [{ use: 'GOLD', amount: 1 }],
});
const walk = (inventory) =>
  scene('@ab..', {
    cast: { a: { item: 'a' }, b: { item: 'b' } },
    keeper: { speed: 100 },
    files: {
      'items.json': { a: boots(10), b: boots(20) },
      'campaigns.json': { 'base:siege': { inventory } },
    },
  }).run(60, { type: 'moveTo', ...at(4, 0) });

test('one item is worn in a slot, and only that one counts', () => {
  const game = walk(2);
  expect(game.keeper.speed).toBe(110);
  expect(game.run(1, { type: 'equip', item: 'mod:b' }).keeper.speed).toBe(120);
  expect(game.run(1, { type: 'unequip', item: 'mod:b' }).keeper.speed).toBe(100);
});

test('what does not fit stays on the floor', () => {
  const game = walk(1);
  expect(game.world.items.map(({ definition }) => definition)).toEqual(['mod:b']);
  expect(game.log).toContain('You have no room for the Boots.');
});

test('a dropped item lies until the Keeper comes back, and its effects do not run again', () => {
  const game = walk(2).run(30, { type: 'drop', item: 'mod:a' });
  expect([game.world.run.inventory.length, game.keeper.speed]).toEqual([1, 100]);
  game.run(30, { type: 'moveTo', ...at(3, 0) }).run(30, { type: 'moveTo', ...at(4, 0) });
  expect([game.world.run.inventory.length, game.purse]).toEqual([2, 2]);
});
