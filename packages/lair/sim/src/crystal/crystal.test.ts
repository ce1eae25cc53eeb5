import { expect, test } from 'vitest';
import { at, layoutOf, scene } from '../testing/scene.ts';

const lane = (row) =>
  `${'#'.repeat(row.length)} ${row} ${`${'#'.repeat(row.length)} `.repeat(8)} #@${'#'.repeat(row.length - 2)}`;
const hero = (fields) => ({ 'heroes.json': { h: { extends: 'base:thief', ...fields } } });
const traps = { s: { trap: 'base:spikes' }, w: { trap: 'base:swamp' }, h: { hero: 'h' } };

test('a thief runs at 150 px/s, and hits the crystal for 8 every second', () => {
  const game = scene(lane('#t......*#')).run(60);
  expect(game.unit('t').x).toBeCloseTo(at(1, 1).x + 150);
  expect(game.run(125).world.run.crystalHp).toBe(226);
});

test('several crystals share one health, and each thief takes the nearest', () => {
  const game = scene(lane('#*t.....t*#')).run(1);
  expect(game.eventsOf('crystalHit').map(({ x }) => x)).toEqual([at(1, 1).x, at(9, 1).x]);
  expect(game.world.run.crystalHp).toBe(234);
});

test('once the crystal is broken a thief falls back on its behavior, and the run goes on', () => {
  const game = scene('######### #*t....@# #########', {
    files: { 'campaigns.json': { 'base:siege': { crystal: { hp: 12 } } } },
  }).run(150);
  expect([game.world.run.crystalHp, game.keeper.hp]).toEqual([0, 4992]);
  expect(game.log).toEqual(['The crystal shatters!']);
});

test('three in ten other heroes go for the crystal', () => {
  const placements = Array.from({ length: 900 }, () => ({ hero: 'base:squire', ...at(1, 1) }));
  const { world } = scene(lane('#..*#'), { setup: { trial: { placements } } });
  expect(world.units.filter(({ seeksCrystal }) => seeksCrystal).length / 900).toBeCloseTo(0.3, 1);
});

test('a thief finishes its waypoints first', () => {
  const room = layoutOf(lane('#*.E......#'));
  room.entrances[0].waypoints = [at(9, 1)];
  const waves = { set: { waves: [{ delay: 0, groups: [{ hero: 'base:thief' }] }] } };
  const game = scene('.', {
    files: {
      'layouts.json': { room },
      'waves.json': waves,
      'campaigns.json': { 'base:siege': { scatter: { monsterCount: 0 } } },
    },
    setup: { trial: undefined, start: { waves: 'mod:set', wave: 0 } },
  });
  expect(game.run(50).all('base:thief')[0].x).toBeGreaterThan(at(7, 1).x);
  expect(game.run(100).world.run.crystalHp).toBe(242);
});

test('spikes wait for a hero who does not ignore them, and work once', () => {
  const game = scene(lane('#h.t.s.......*#'), {
    cast: traps,
    files: hero({ hp: 100, ignoresOneTimeTraps: false }),
  }).run(120);
  expect([game.unit('t').hp, game.unit('h').hp, game.world.traps]).toEqual([40, 45, []]);
});

test('a swamp halves the speed of a thief, until it is out', () => {
  const game = scene(lane('#tw..........*#'), { cast: { w: traps.w } });
  expect(game.run(30).unit('t').x).toBeCloseTo(at(1, 1).x + 37.5);
  expect(game.run(60).unit('t').speed).toBe(150);
});

test('heroes must break a barricade that the Keeper walks through', () => {
  const game = scene('########## #t.=..*.@# ##########').run(300);
  expect(game.world.run.crystalHp).toBe(250);
  expect(
    game
      .run(240)
      .eventsOf('tileHit')
      .map(({ broken }) => broken),
  ).toEqual([...Array(7).fill(false), true]);
  expect(game.world.run.crystalHp).toBeLessThan(250);
  expect(scene('##### #.=@# #####').run(60, { type: 'moveTo', ...at(1, 1) }).keeper).toMatchObject(at(1, 1));
});
