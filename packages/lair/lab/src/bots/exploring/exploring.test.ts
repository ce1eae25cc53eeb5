import { expect, test } from 'vitest';
import { rulesOf } from '../../../../sim/src/testing/content.ts';
import { Game, layoutOf } from '../../../../sim/src/testing/scene.ts';
import { bots } from '../bots.ts';

const weapon = (mul, more = {}) => ({
  name: 'W',
  slot: 'hand',
  modifiers: [{ stat: 'attack', mul }],
  ...more,
});
const stock = ['blunt', 'keen'].map((item) => ({ use: 'SPAWN', item, forSale: true }));
const CAST = {
  b: { item: 'blunt' },
  k: { item: 'keen' },
  o: { item: 'bomb' },
  x: { trap: 'coals' },
  m: { monster: 'pedlar', side: 'neutral' },
  G: { monster: 'ogre', with: { hp: 500, attack: 3 } },
  g: { monster: 'ogre' },
};

/** One level of a mod's own things, which the skilled bot plays to its end. */
function play(picture: string, gold = 0) {
  const blast = [{ use: 'DAMAGE', amount: 999 }];
  const rules = rulesOf({
    'items.json': {
      blunt: weapon(0.5, { cost: 10 }),
      keen: weapon(2, { cost: 50 }),
      bomb: { name: 'Bomb', carried: true, actions: ['throw'] },
    },
    'actions.json': { throw: { name: 'Throw', aim: 'unit', targets: 'enemies', effects: blast } },
    'traps.json': { coals: { name: 'Coals', affects: 'all', effects: blast } },
    'monsters.json': {
      pedlar: { name: 'Pedlar', hp: 9, abilities: [{ on: 'spawn', effects: stock }] },
      ogre: { name: 'Ogre', hp: 2, attack: 0, attackInterval: 0.1, range: 36, behavior: 'STATIONARY' },
    },
    'layouts.json': { room: layoutOf(picture, CAST) },
    'gold.json': { 'delve:underfoot': { piles: { min: 0, max: 0 } } },
    'campaigns.json': {
      'delve:delve': {
        scatter: { $replace: { monsters: ['delve:orc'] } },
        rooms: [{ layouts: ['room'] }],
      },
    },
  });
  const game = new Game(rules, { campaign: 'delve:delve', seed: 1, start: { gold } });
  const player = bots.skilled.start({ seed: 1 });
  while (game.world.phase === 'explore' && game.world.tick < 600) game.run(1, ...player(game.world, rules));
  expect(game.world.phase).toBe('won');
  return game.world.run;
}

test('the skilled bot changes to the better weapon, and drops the worse', () => {
  expect(play('@bk..>').inventory).toEqual([{ definition: 'mod:keen', isActive: true }]);
});

test('it buys what makes it stronger, and nothing else', () => {
  expect(play('@...... ...m..> .......', 100)).toMatchObject({
    inventory: [{ definition: 'mod:keen' }],
    ledger: { purse: 50 },
  });
});

test('it goes the long way round harmful ground', () => {
  expect(play('@.x.> .###. .....').turns).toBe(8);
});

test('it spends an item on a dangerous enemy, and keeps it from a weak one', () => {
  expect(play('@o.......G>').inventory).toEqual([]);
  expect(play('@o.......g>').inventory).toHaveLength(1);
});
