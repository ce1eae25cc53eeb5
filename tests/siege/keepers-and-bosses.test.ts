import { describe, expect, it } from 'vitest';
import { at, scene } from '../../packages/lair/sim/src/testing/scene.ts';
import { dealt, still } from './testing.ts';

const KEEPERS = ['base:keeper', 'base:warden', 'base:lich'];
const sturdy = { 'keepers.json': Object.fromEntries(KEEPERS.map((id) => [id, { hp: 5000, attack: 0 }])) };

/** A boss just begins its first wind-up, two squares from the Keeper. It makes no plain attack that matters. */
function windingUp(boss: string, keeper = 'base:keeper', ...commands) {
  const cast = { b: still(boss, { attack: 20, range: 0, speed: 0 }) };
  const game = scene('.......@.b', {
    cast,
    files: { ...sturdy, 'heroes.json': { '#footman': { attack: 0, speed: 0 } } },
    setup: { keeper },
    gold: 100,
  });
  return game.run(605, ...commands);
}

const lost = ({ keeper }) => keeper.maxHp - keeper.hp;
const statusesOf = ({ statuses }) => statuses.map(({ definition }) => definition);

describe('a wind-up', () => {
  it.each([
    ['paladin', 2.5 * 20],
    ['archmage', 20 + 3],
  ])('of the %s deals %d to a Keeper who stays, and nothing to one who walks away', (boss, amount) => {
    expect(lost(windingUp(boss).run(200))).toBe(amount);
    expect(lost(windingUp(boss).run(200, { type: 'moveTo', ...at(0, 0) }))).toBe(0);
  });

  it('of the archmage finds a Keeper who stands on a trap', () => {
    const game = windingUp('archmage', 'base:keeper', { type: 'build', trap: 'base:totem', ...at(7, 0) });
    expect([game.world.traps.length, lost(game.run(200))]).toEqual([2, 20 + 3]);
  });

  it('of the ram ends in a rampage', () => {
    expect(statusesOf(windingUp('ram').run(160).unit('b'))).toContain('base:rampaging');
  });

  it.each(KEEPERS.flatMap((keeper) => ['paladin', 'archmage', 'ram'].map((boss) => [boss, keeper])))(
    'of the %s is broken by the ability of %s',
    (boss, keeper) => {
      const game = windingUp(boss, keeper).run(3, { type: 'ability', ...at(9, 0) });
      expect(statusesOf(game.unit('b'))).toContain('base:staggered');
      expect([lost(game.run(200)), game.world.traps]).toEqual([0, []]);
      expect(statusesOf(game.unit('b'))).not.toContain('base:rampaging');
    },
  );
});

it('the Warden bashes a hero into the water', () => {
  const game = scene('@.h~', {
    cast: { h: still('knight') },
    files: sturdy,
    setup: { keeper: 'base:warden' },
  });
  game.run(3, { type: 'ability', ...at(2, 0) });
  expect([dealt(game, 'h'), statusesOf(game.unit('h'))]).toEqual([14 + 14, ['base:stunned', 'base:wet']]);
});

it('the Lich spends four souls on two thralls, which crumble after 12 seconds', () => {
  const game = scene('@....hhhh', {
    cast: { h: still('squire', { hp: 1 }) },
    files: sturdy,
    setup: { keeper: 'base:lich' },
  });
  const raise = { type: 'act', action: 'base:raise-dead', ...at(1, 0) } as const;
  expect(game.run(1, raise).refusals).toEqual(['unmet']);
  game.run(3, { type: 'ability', x: 175, y: 12 }).run(1, raise);
  expect([game.all('base:thrall').length, game.keeper.statuses]).toEqual([2, []]);
  expect(game.run(725).all('base:thrall')).toEqual([]);
});

it("a difficulty multiplies a hero's health, and the endless campaign does more so past room 5", () => {
  const health = (setup, depth = 1) =>
    scene('@..........h', { cast: { h: still('knight') }, setup, depth }).unit('h').maxHp;
  expect(health({ settings: { 'base:difficulty': 2 } })).toBe(2000);
  expect([5, 10].map((depth) => health({ campaign: 'base:endless' }, depth))).toEqual([1000, 4000]);
});
