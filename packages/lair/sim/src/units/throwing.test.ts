import { describe, expect, it } from 'vitest';
import { add, at, layoutOf, post, scene } from '../testing/scene.ts';

/** A vent throws a hero east, where there is a chasm two squares on. */
function thrown(distance: number, hero: object = {}, more: object = {}) {
  const room = layoutOf('######## #@.vh.~# ########', { v: { trap: 'vent' }, h: post(hero) });
  const files = {
    'variables.json': { a: {}, b: {} },
    'statuses.json': { heavy: { modifiers: [{ stat: 'knockback', mul: 0.5 }] } },
    'traps.json': {
      vent: {
        name: 'Vent',
        radius: 30,
        every: 60,
        reachesFliers: true,
        effects: [{ use: 'KNOCKBACK', distance }],
      },
    },
    'tiles.json': {
      chasm: { solid: true, low: true, triggers: [{ on: 'slam', effects: [{ use: 'DAMAGE', amount: 30 }] }] },
    },
    'layouts.json': { room: { ...room, legend: { ...room.legend, '~': 'chasm' } } },
    'campaigns.json': {
      'base:siege': {
        triggers: [{ on: 'slam', effects: [add('a', 'event.amount'), add('b', "event.is('chasm')")] }],
      },
    },
    ...more,
  };
  return scene('#@#', { files }).run(3);
}

describe('a throw', () => {
  it('is heard by the square that stops it, which works in the name of the thrower', () => {
    const game = thrown(40);
    expect([game.unit('h').hp, game.var('a'), game.var('b')]).toEqual([70, 40, 1]);
    expect(game.unit('h').x).toBeLessThan(at(6, 1).x - 12.5);
    expect(game.eventsOf('damage').filter(({ amount }) => amount === 30)).toMatchObject([
      { cause: 'traps/mod:vent' },
    ]);
  });

  it('strikes nothing if it ends short of the square', () => {
    const game = thrown(37);
    expect([game.unit('h').hp, game.var('a')]).toEqual([100, 0]);
  });

  it('carries a flier over a low square, to the wall', () => {
    const game = thrown(70, { flying: true });
    expect([game.unit('h').hp, game.var('a'), game.var('b')]).toEqual([100, 70, 0]);
  });

  it("goes as far as the unit's knockback says", () => {
    expect(thrown(40, { statuses: ['heavy'] }).unit('h').x).toBe(at(4, 1).x + 20);
  });

  it("leaves the name knockback to a pack's own stat", () => {
    const own = { 'heroes.json': { 'base:squire': { stats: { knockback: 1 } } } };
    expect(thrown(20, { statuses: ['heavy'] }, own).unit('h').x).toBe(at(4, 1).x + 20);
  });
});
