import { describe, expect, it } from 'vitest';
import { rulesOf } from '../../../../sim/src/testing/content.ts';
import { at, Game, layoutOf, scene } from '../../../../sim/src/testing/scene.ts';
import { distance } from '../../../../sim/src/index.ts';
import { bots } from '../bots.ts';

// The narrows are rows 5 and 6, far from the crystal, with water to their east.
const HOURGLASS = `
  ####E####  #.......#  #.......#  #.......#  #.......#  ###..~###  ###..####  #.......#  #.......#
  #.......#  #.......#  #.......#  #.......#  #.......#  #.......#  #...@...#  #...*...#  #########`;
const CRYSTAL = at(4, 16);

const turret = (element: string) => ({
  name: 'Turret',
  cost: 50,
  radius: 60,
  effects: [{ use: 'DAMAGE', amount: 5, element }],
});

/** What a bot has bought when it starts the night. No id here is one that a bot could know. */
function prepared(bot: string, shop: object, foe: object = {}, gold = 150) {
  const rules = rulesOf({
    'elements.json': { red: {}, blue: {} },
    'heroes.json': { foe: { name: 'Foe', hp: 200, ...foe } },
    'traps.json': {
      red: turret('red'),
      blue: turret('blue'),
      fan: { name: 'Fan', cost: 50, radius: 30, effects: [{ use: 'KNOCKBACK', distance: 50 }] },
    },
    'layouts.json': { room: layoutOf(HOURGLASS) },
    'waves.json': { foes: { waves: [{ groups: [{ hero: 'foe', count: 20 }] }] } },
    'gold.json': { 'base:standard': { piles: { min: 0, max: 0 } } },
    'campaigns.json': {
      'base:siege': { scatter: { monsterCount: 0 }, shop: { monsters: [], traps: [], actions: [], ...shop } },
    },
  });
  const game = new Game(rules, {
    campaign: 'base:siege',
    seed: 1,
    start: { layout: 'mod:room', waves: 'mod:foes', gold },
  });
  const player = bots[bot].start({ seed: 1 });
  while (game.world.phase === 'day') game.run(1, ...player(game.world, rules));
  return game.eventsOf('purchase');
}

const isAtNarrows = (point) => distance(point, at(4, 6)) < 110;

describe('a bot', () => {
  it.each(['casual', 'skilled'])('that is %s posts its monsters behind the narrows', (bot) => {
    const hired = prepared(bot, { monsters: ['base:goblin'] });
    expect(hired.map(isAtNarrows)).toEqual([true, true, true, true]);
  });

  it.each([
    ['red', 'mod:blue'],
    ['blue', 'mod:red'],
  ])('answers foes who resist %s with %s', (element, answer) => {
    const bought = prepared('skilled', { traps: ['red', 'blue'] }, { resistances: { [element]: 0.8 } });
    expect(bought.map(({ definition }) => definition)).toEqual([answer, answer, answer]);
  });

  it('builds a fan across from the water', () => {
    const [{ x, y }] = prepared('skilled', { traps: ['fan'] }, { statuses: ['base:armored'] }, 50);
    expect([x < at(5, 5).x, distance({ x, y }, at(5, 5)) <= 60]).toEqual([true, true]);
  });

  it('closes the narrows with barricades', () => {
    const built = prepared('skilled', { actions: ['base:barricade'] }, {}, 30);
    expect(built.toSorted((a, b) => a.x - b.x)).toMatchObject([at(3, 6), at(4, 6)]);
  });

  it('that huddles buys the same, and sets it round the crystal', () => {
    const shop = { traps: ['red', 'fan'], monsters: ['base:orc'], actions: ['base:barricade'] };
    const [placed, huddled] = ['skilled', 'huddling'].map((bot) => prepared(bot, shop, {}, 400));
    expect(huddled.map(({ definition }) => definition)).toEqual(placed.map(({ definition }) => definition));
    expect(huddled.filter((point) => distance(point, CRYSTAL) > 75)).toEqual([]);
    expect(placed.filter((point) => distance(point, CRYSTAL) <= 75)).toEqual([]);
  });

  it('that is skilled keeps its ability for a wind-up', () => {
    const cast = { b: { hero: 'base:paladin', with: { speed: 0, attack: 0 } } };
    const game = scene('@....b', { cast });
    const player = bots.skilled.start({ seed: 1 });
    game.world.phase = 'night';
    while (game.world.time < 640) game.run(1, ...player(game.world, game.rules));
    expect(game.eventsOf('ability')).toHaveLength(1);
    expect(game.log).toContain('The Paladin of the Dawn staggers!');
  });
});
