import { expect, test } from 'vitest';
import {
  createWorld,
  IN_SIGHT,
  isWaiting,
  REMEMBERED,
  routeThrough,
  SOLID,
  stageOf,
  centerOf,
  tileAt,
  UNSEEN,
} from '../index.ts';
import { SCATTER } from '../terrain/terrain.ts';
import { chambersOf } from '../terrain/chambers.ts';
import { rulesOf } from '../testing/content.ts';
import { at, Game, monster, scene } from '../testing/scene.ts';

const crawl = (picture, cast = {}) => scene(picture, { cast, setup: { campaign: 'delve:delve' } });
const east = { type: 'move', x: 1, y: 0 };

test('one command is one turn: the Keeper moves a tile, others by their speed, and then the world waits', () => {
  const game = crawl('############## #@..........h# ##############', { h: { monster: 'delve:zombie' } }).run(
    60,
    east,
  );
  expect([game.keeper.x, game.unit('h').x, game.world.time]).toEqual([
    at(2, 1).x,
    expect.closeTo(at(12, 1).x - 12.5),
    6,
  ]);
  expect(isWaiting(game.world, game.rules)).toBe(true);
});

test('walking onto gold takes no extra turn, and walking into a wall takes none at all', () => {
  const game = crawl('#### #@$# ####').run(6, east).run(6, east);
  expect([game.purse, game.world.run.turns, game.log]).toEqual([10, 1, ['You pick up 10 gold pieces.']]);
});

test('a step at an enemy is a turn of fighting', () => {
  const game = crawl('##### #@f.# #####', { f: { monster: 'delve:xenolith' } }).run(6, east);
  expect(game.keeper).toMatchObject(at(1, 1));
  expect(game.eventsOf('attack').filter(({ unit }) => unit === game.keeper.id)).toHaveLength(1);
});

test('a step at an enemy strikes that one, also on the far side of its square', () => {
  const post = { monster: 'delve:fungus', with: { hp: 100 } };
  const game = crawl('##### #n@f# #####', { n: post, f: post });
  game.unit('f').x += 12;
  game.run(6, east);
  expect(game.eventsOf('attack').find(({ unit }) => unit === game.keeper.id).to.x).toBe(at(3, 1).x + 12);
});

test('putting an item on takes a turn', () => {
  const setup = { campaign: 'delve:delve', trial: { placements: [], items: ['delve:axe', 'delve:spear'] } };
  const game = scene('#@#', { setup }).run(6, { type: 'equip', item: 'delve:spear' });
  expect(game.world.run.turns).toBe(1);
});

test('a door hides the next chamber; ground and gold that were seen are remembered', () => {
  const game = crawl('######### #$.@+..$# #########');
  const view = () => [
    game.world.room.seen[10],
    game.world.room.seen[16],
    ...game.world.gold.map(({ seen }) => seen),
  ];
  expect(view()).toEqual([IN_SIGHT, UNSEEN, true, false]);
  game.run(6, east).run(6, east);
  expect(view()).toEqual([REMEMBERED, IN_SIGHT, true, true]);
});

const rules = rulesOf();
const levels = (depth, count) =>
  Array.from({ length: count }, (_, seed) =>
    createWorld(rules, { campaign: 'delve:delve', seed, start: { depth } }),
  );

test.each([
  [1, 61],
  [5, 101],
  [10, 151],
])('every level at depth %i is connected and has 3 to 9 legal piles, worth 2 to %i', (depth, most) => {
  const amounts = [];
  for (const world of levels(depth, 200)) {
    const { terrain } = stageOf(world, rules);
    const reached = new Set([tileAt(terrain, world.units[0].x, world.units[0].y)]);
    for (const tile of reached)
      for (const next of [tile - 1, tile + 1, tile - terrain.width, tile + terrain.width])
        if (!(terrain.flags[next] & SOLID)) reached.add(next);
    expect(reached.size).toBe(terrain.flags.filter((flags) => !(flags & SOLID)).length);
    expect(terrain.tiles.filter((id) => id === (depth < 10 ? 'base:stairs' : 'delve:throne'))).toHaveLength(
      1,
    );

    const tiles = world.gold.map(({ x, y }) => tileAt(terrain, x, y));
    const others = [...world.units, ...world.items].map(({ x, y }) => tileAt(terrain, x, y));
    expect(tiles.length >= 3 && tiles.length <= 9 && new Set(tiles).size === tiles.length).toBe(true);
    expect(tiles.filter((tile) => !(terrain.flags[tile] & SCATTER) || others.includes(tile))).toEqual([]);
    amounts.push(...world.gold.map(({ amount }) => amount));
  }
  expect([Math.min(...amounts), Math.max(...amounts)]).toEqual([2, most]);
});

test('a chamber without gold holds a monster one time in four', () => {
  const held = levels(5, 150).flatMap((world) => {
    const { terrain } = stageOf(world, rules);
    const chamberOf = ({ x, y }) => chambersOf(terrain)[tileAt(terrain, x, y)];
    const chambers = new Set(chambersOf(terrain).filter((_, tile) => terrain.flags[tile] & SCATTER));
    const withoutGold = [...chambers].filter(
      (chamber) => !world.gold.some((gold) => chamberOf(gold) === chamber),
    );
    return withoutGold.map((chamber) => world.units.slice(1).some((unit) => chamberOf(unit) === chamber));
  });
  expect(Math.abs(held.filter(Boolean).length / held.length - 0.25)).toBeLessThan(0.04);
});

const nineLevels = { scatter: { $replace: {} }, rooms: { $remove: ['level-10'] } };

test('the stairs lead one level down, and from the last to victory', () => {
  for (const [depth, end] of [
    [1, ['explore', 2]],
    [9, ['won', 9]],
  ]) {
    const game = new Game(rulesOf({ 'campaigns.json': { 'delve:delve': nineLevels } }), {
      campaign: 'delve:delve',
      seed: 1,
      start: { depth },
    });
    const { terrain } = stageOf(game.world, game.rules);
    const stairs = centerOf(terrain, terrain.tiles.indexOf('base:stairs'));
    expect(routeThrough(terrain, [game.keeper, stairs]).length).toBeGreaterThan(200);
    for (let turn = 0; turn < 300 && game.world.run.depth === depth; turn++)
      game.run(6, { type: 'moveTo', ...stairs });
    expect([game.world.phase, game.world.run.depth]).toEqual(end);
  }
});

test('there is a monster for each letter, and one for each depth', () => {
  const monsters = Object.values(rules.content.monsters).filter(({ tags }) => tags.includes('delve'));
  expect(monsters.map(({ glyph }) => glyph).join('')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  for (let depth = 1; depth <= 10; depth++)
    expect(monsters.filter((one) => one.minDepth <= depth && depth <= one.maxDepth).length).toBeGreaterThan(
      3,
    );
});

test('the log tells of each blow that the Keeper deals or takes', () => {
  const files = {
    ...monster({ hp: 8, attack: 3, attackInterval: 0.1 }),
    'campaigns.json': { 'delve:delve': { combat: { hit: 1 } } },
    'keepers.json': { 'delve:delver': { attack: 5 } },
  };
  const game = scene('#@m#', { cast: { m: { monster: 'm' } }, files, setup: { campaign: 'delve:delve' } })
    .run(6, east)
    .run(6, east);
  expect(game.log).toEqual(['You hit the M for 5.', 'The M hits you for 3.', 'You slay the M.']);
});
