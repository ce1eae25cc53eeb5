import { describe, expect, test } from 'vitest';
import { at, scene } from '../testing/scene.ts';

const hero = (fields) => ({
  'heroes.json': { h: { name: 'H', hp: 500, attack: 1, targetCrystalChance: 0, ...fields } },
  'monsters.json': { m: { name: 'M', hp: 100, attack: 0, behavior: 'STATIONARY' } },
});
const cast = { h: { hero: 'h' }, m: { monster: 'm', side: 'keeper' }, n: { monster: 'm', side: 'keeper' } };

describe('a unit passes over what it cannot get at', () => {
  const LAKE = `
    #############
    #...~~~~~...#
    #..h~~m~~...#
    #...~~~~~...#
    #..........@#
    #############`;

  test.each([[['SMART', 'HUNTER']], [['MELEE_AGGRESSIVE']], [['RANGED', 'HUNTER']]])(
    '%j goes on to the Keeper',
    (behavior) => {
      const game = scene(LAKE, { cast, files: hero({ behavior }) }).run(600);
      expect([game.keeper.hp < 5000, game.unit('m').hp]).toEqual([true, 100]);
    },
  );

  test.each([[{ range: 80 }], [{ flying: true }]])('but with %j it attacks the island', (more) => {
    const game = scene(LAKE, { cast, files: hero({ behavior: 'SMART', ...more }) }).run(120);
    expect(game.unit('m').hp).toBeLessThan(100);
  });

  test('a healer leaves a patient on an island', () => {
    const game = scene(LAKE.replace('m', 'i'), {
      cast: { ...cast, i: { hero: 'base:knight' } },
      files: hero({ behavior: ['HEALER', 'HUNTER'] }),
    });
    game.unit('i').hp = 1;
    expect(game.run(600).keeper.hp).toBeLessThan(5000);
  });
});

describe('where attacks need sight', () => {
  const WALLED = `
    #########
    #...#...#
    #..h#@..#
    #...#...#
    #########`;
  const archer = hero({ range: 90, behavior: 'RANGED' });

  test('neither an archer nor the Keeper shoots through a wall', () => {
    const game = scene(WALLED, { cast, files: archer, keeper: { attack: 5, range: 90 } }).run(300);
    expect([game.keeper.hp, game.unit('h').hp]).toEqual([5000, 500]);
  });

  test('a campaign that does not ask for it keeps shooting through', () => {
    const files = { ...archer, 'campaigns.json': { 'base:siege': { combat: { needsSight: null } } } };
    expect(scene(WALLED, { cast, files }).run(1).keeper.hp).toBe(4999);
  });

  test('an archer walks round the wall', () => {
    const game = scene(WALLED.replace(/#...#...#(\s+#########)/, '#.......#$1'), { cast, files: archer }).run(
      300,
    );
    expect(game.keeper.hp).toBeLessThan(5000);
    expect(game.unit('h').y).toBeGreaterThan(at(3, 2).y);
  });

  test('a turret takes the farther enemy that it can see', () => {
    const files = hero({ range: 90, behavior: 'STATIONARY' });
    const game = scene('########## #...#....# #n..h#m.@# ##########', { cast, files }).run(1);
    expect([game.unit('n').hp, game.unit('m').hp]).toEqual([99, 100]);
  });
});
