import { describe, expect, test } from 'vitest';
import { createWorld, distance, keeperStatus, tileAt, stageOf } from '../index.ts';
import { loadMod, rulesOf } from '../testing/content.ts';
import { at, layoutOf, monster, scene } from '../testing/scene.ts';

const rules = (patch) => ({ 'gold.json': { 'base:standard': patch } });
const ground = (game) => game.world.gold.reduce((sum, { amount }) => sum + amount, 0);
const hall = (middle) =>
  `${'#'.repeat(middle.length)} ${`#${'.'.repeat(middle.length - 2)}# `.repeat(2)}${middle} ${`#${'.'.repeat(middle.length - 2)}# `.repeat(2)}${'#'.repeat(middle.length)}`;

/** The Keeper kills a jar of gold, from too far off to collect it. */
const smash = (jar, patch = {}, picture = hall('#@.....m....#')) =>
  scene(picture, {
    cast: { m: { monster: 'm' } },
    keeper: { attack: 999, range: 999 },
    files: {
      ...monster(jar),
      ...rules(patch),
      'campaigns.json': { 'base:siege': { combat: { needsSight: false } } },
    },
  });

describe('piles', () => {
  const base = rulesOf();
  const roomsAt = (depth, count) =>
    Array.from({ length: count }, (_, seed) =>
      createWorld(base, { campaign: 'base:siege', seed, start: { depth } }),
    );

  test.each([
    [0, 51],
    [1, 61],
    [5, 101],
    [10, 151],
  ])('at depth %i are worth 2 to %i', (depth, most) => {
    const amounts = roomsAt(depth, 300).flatMap(({ gold }) => gold.map(({ amount }) => amount));
    expect([Math.min(...amounts), Math.max(...amounts)]).toEqual([2, most]);
  });

  test('number 3 to 9, each on a free floor tile of its own', () => {
    const worlds = roomsAt(2, 200);
    expect(new Set(worlds.map(({ gold }) => gold.length))).toEqual(new Set([3, 4, 5, 6, 7, 8, 9]));
    for (const world of worlds) {
      const { terrain } = stageOf(world, base);
      const tileOf = ({ x, y }) => tileAt(terrain, x, y);
      const others = [...world.units, ...world.items].map(tileOf);
      const tiles = world.gold.map(tileOf);
      expect(new Set(tiles).size).toBe(tiles.length);
      expect(tiles.filter((tile) => terrain.tiles[tile] !== 'base:floor' || others.includes(tile))).toEqual(
        [],
      );
    }
  });

  test('dropped on a pile merge with it', () => {
    const game = smash({ goldReward: 7, goldDrop: 'pile' });
    game.edit({
      'layouts.json': {
        room: {
          ...layoutOf(hall('#@.....m....#')),
          placements: [
            { id: 'p109', monster: 'm', ...at(7, 3) },
            { gold: 5, ...at(7, 3) },
          ],
        },
      },
    });
    expect(game.run(1).world.gold.map(({ amount }) => amount)).toEqual([12]);
    expect(game.log).toEqual(['The M drops 7 gold pieces!']);
  });
});

describe('a burst', () => {
  test.each([
    [150, 21, 16.1],
    [300, 26, 32.8],
  ])('at %i px/s rests after %i ticks and %f px', (speed, ticks, pixels) => {
    const game = smash({ goldReward: 1 }, { pickup: { burstSpeedMin: speed, burstSpeedMax: speed } }).run(
      ticks - 1,
    );
    const [coin] = game.world.gold;
    expect(coin.state).toBe('SPAWNING');
    game.run(1);
    expect(coin.state).toBe('IDLE');
    expect(distance(coin, at(7, 3))).toBeCloseTo(pixels, 1);
  });

  test.each([
    [5, 5],
    [37, 12],
    [1000, 12],
    [0, 0],
  ])('of %i makes %i coins that add up to it', (amount, coins) => {
    const game = smash({ goldReward: amount }).run(1);
    expect([game.world.gold.length, ground(game)]).toEqual([coins, amount]);
  });

  test('stays inside the walls at any speed', () => {
    const game = smash(
      { goldReward: 12 },
      { pickup: { burstSpeedMin: 20_000, burstSpeedMax: 90_000 } },
      '######### #@###m#.# #########',
    ).run(120);
    expect(game.world.gold.map(({ x, y }) => [Math.floor(x / 25), Math.floor(y / 25)])).toEqual(
      Array.from({ length: 12 }, () => [5, 1]),
    );
  });

  test('that comes to rest on a pile merges with it', () => {
    const game = smash(
      { goldReward: 12 },
      { pickup: { burstSpeedMin: 150 } },
      '######### #@###$m$# #########',
    ).run(60);
    expect(ground(game)).toBe(32);
    expect(game.world.gold.length).toBeLessThan(14);
  });

  test('cannot be collected until it rests, and then makes one line in the log', () => {
    const game = smash({ goldReward: 37 }, { pickup: { radius: 500 } }).run(21);
    expect(game.purse).toBe(0);
    expect(game.run(90).purse).toBe(37);
    expect(game.log).toEqual(['You pick up 37 gold pieces.']);
  });

  test("may use the gold rules' names", () => {
    expect(ground(smash({ goldReward: 'base + maxHp + amount' }, { amount: 3 }).run(1))).toBe(153);
  });
});

describe('the magnet', () => {
  test('accelerates at 1500 px/s² up to 600 px/s, straight at the Keeper', () => {
    const game = scene(hall('#@..............$#'), { files: rules({ pickup: { radius: 999 } }) });
    const [pile] = game.world.gold;
    const steps = Array.from({ length: 30 }, () => {
      const { x } = pile;
      game.run(1);
      return (x - pile.x) * 60;
    });
    for (const [index, speed] of steps.entries()) expect(speed).toBeCloseTo(Math.min(600, 25 * (index + 1)));
    expect(pile.y).toBe(game.keeper.y);
  });

  test('reaches no further than its radius', () => {
    const game = scene(hall('#@.$$#')).run(60);
    expect([game.purse, ground(game)]).toEqual([10, 10]);
  });

  test('never overshoots a Keeper who runs at it', () => {
    const game = scene(hall('#@.......$....#'), {
      files: rules({ pickup: { radius: 999, arrivalDistance: 0 } }),
    });
    const [pile] = game.world.gold;
    game.run(1, { type: 'move', x: 1, y: 0 });
    while (game.purse === 0 && game.world.tick < 99) expect(game.run(1).keeper.x - pile.x).toBeLessThan(1e-9);
    expect(game.purse).toBe(10);
  });
});

describe('walk-over', () => {
  const walking = () => scene(hall('#@$$#'), { files: rules({ pickup: { mode: 'walk-over' } }) });

  test('takes only the tile underfoot', () => {
    const game = walking().run(60);
    expect(game.purse).toBe(0);
    expect(game.run(60, { type: 'moveTo', ...at(2, 3) }).purse).toBe(10);
    expect(game.log).toEqual(['You pick up 10 gold pieces.']);
  });

  test('with auto-pickup off, waits for the key and shows what is underfoot', () => {
    const game = walking().run(60, { type: 'autoPickup', on: false }, { type: 'moveTo', ...at(2, 3) });
    expect([game.purse, keeperStatus(game.world, game.rules).goldUnderfoot]).toEqual([0, 10]);
    expect(game.run(1, { type: 'pickUp' }).purse).toBe(10);
  });
});

describe('a leprechaun', () => {
  const robbery = (keeper, gold) =>
    scene(hall('#@.L..........#'), { keeper, gold, files: rules({ amount: 7 }) });

  test.each([
    ['five piles on a failed throw', 9, 1000, 35],
    ['one pile on a saved throw', 10, 1000, 7],
    ['no more than the purse', 1, 3, 3],
  ])('steals %s, once, and flees', (_, level, gold, stolen) => {
    const game = robbery({ level, strength: 10 }, gold).run(600);
    expect(game.world.run.ledger).toMatchObject({ purse: gold - stolen, stolen });
    expect(game.log).toEqual([`The Leprechaun steals ${stolen} gold pieces!`]);
    expect(game.unit('L').state).toBe('fleeing');
    expect(distance(game.unit('L'), game.keeper)).toBeGreaterThan(150);
  });

  test('waits beside an empty purse', () => {
    const game = robbery({}, 0).run(300);
    expect([game.unit('L').state, game.keeper.hp, game.log]).toEqual(['active', 5000, []]);
  });

  test.each([
    [10, 35],
    [9, 7],
  ])('killed by a Keeper of level %i drops %i in one pile, where it stood', (level, amount) => {
    const game = scene(hall('#@.......L#'), {
      keeper: { level, strength: 10, attack: 99, range: 999 },
      files: rules({ amount: 7 }),
    }).run(9);
    expect(game.world.gold).toMatchObject([{ amount, state: 'IDLE', ...at(9, 3) }]);
    expect(game.log).toEqual([`The Leprechaun drops ${amount} gold pieces!`]);
  });

  test('takes five times one roll, not five rolls', () => {
    for (let seed = 0; seed < 10; seed++)
      expect(scene(hall('#@.L#'), { gold: 1000, setup: { seed } }).run(60).world.run.ledger.stolen % 5).toBe(
        0,
      );
  });
});

describe('gold rules', () => {
  const codes = (patch) =>
    loadMod(rules(patch)).diagnostics.map(({ severity, code, pack }) => `${severity} ${code} ${pack}`);

  test('warn of a parameter that no formula uses', () => {
    expect(codes({ perDepht: 3 })).toContain('warning unused-parameter mod');
    expect(codes({ luck: 3, amount: 'rnd(base + perDepth * depth) + bonus + luck' })).toEqual([]);
  });

  test('refuse a range that runs backwards, and blame the mod', () => {
    expect(new Set(codes({ piles: { max: 2 } }))).toEqual(new Set(['error invalid-value mod']));
  });
});
