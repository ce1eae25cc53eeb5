import { expect, test } from 'vitest';
import { createWorld, wavesOf, type RunSetup } from '../index.ts';
import { rulesOf } from '../testing/content.ts';
import { add, at, Game, layoutOf, post, scene } from '../testing/scene.ts';

const NIGHT = { type: 'startNight' } as const;

function run(room, campaign = {}, files = {}, setup: Partial<RunSetup> = {}) {
  const siege = {
    scatter: { monsterCount: 0 },
    night: { dawn: 1 },
    rooms: [{ layouts: ['room'] }],
    ...campaign,
  };
  const layouts = { room: { ...layoutOf('@......pE', { p: post() }), ...room } };
  const rules = rulesOf({ 'layouts.json': layouts, 'campaigns.json': { 'base:siege': siege }, ...files });
  return new Game(rules, { campaign: 'base:siege', seed: 1, ...setup });
}

test('an objective counts from nightfall, outlasts the dawn, and sends the heroes away', () => {
  const game = run({ objectives: [{ text: 'Last', wins: 'elapsed >= 3' }] }).run(300);
  expect(game.run(170, NIGHT).world.phase).toBe('night');
  expect([game.run(20).world.phase, game.world.units.length]).toEqual(['result', 1]);
});

test('a loss comes before a win of the same tick', () => {
  expect(
    run({
      objectives: [
        { text: 'A', wins: 1 },
        { text: 'B', loses: 1 },
      ],
    }).run(2, NIGHT).world.phase,
  ).toBe('lost');
});

test('the rooms from `repeatFrom` repeat for ever', () => {
  const win = [{ on: 'room-start', effects: 'WIN' }];
  const rooms = ['base:empty', 'base:arena', 'base:split'].map((id) => ({ layouts: [id], triggers: win }));
  const game = run({}, { phases: ['day'], rooms, repeatFrom: 2 });
  const layouts = Array.from({ length: 6 }, () => game.run(1).world.run.room.layout.slice('base:'.length));
  expect(layouts).toEqual(['arena', 'split', 'arena', 'split', 'arena', 'split']);
});

test("a wave's count follows a variable until that wave begins", () => {
  const wave = { delay: 1, groups: [{ hero: 'base:squire', count: "wave + var('a')", interval: 0.5 }] };
  const files = {
    'variables.json': { a: {} },
    'waves.json': { w: { waves: [wave, wave], triggers: [{ on: 'wave-start', effects: [add('a', 2)] }] } },
  };
  const game = run({}, { rooms: [{ layouts: ['room'], waves: ['w'] }] }, files);
  const counts = () => wavesOf(game.world, game.rules).plan.map(({ groups }) => groups[0].count);
  expect(counts()).toEqual([1, 2]);
  game.run(70, NIGHT);
  expect(counts()).toEqual([1, 4]);
});

test('a save holds the Keeper, the settings and the mutators', () => {
  const files = {
    'variables.json': { a: { setting: true, min: 0, max: 9 } },
    'keepers.json': { k: { name: 'K', hp: "10 * var('a')" } },
  };
  const { world, rules } = run({}, {}, files, {
    keeper: 'mod:k',
    settings: { 'mod:a': 3 },
    mutators: ['base:tribute'],
  });
  const resumed = createWorld(rules, {
    campaign: '',
    seed: 0,
    resume: JSON.parse(JSON.stringify(world.checkpoint)),
  });
  expect(resumed.units[0]).toMatchObject({ definition: 'mod:k', maxHp: 30 });
  expect(resumed.run).toEqual(world.run);
});

test('a behavior that is listed before SEEK_CRYSTAL outranks it', () => {
  const xOf = (behavior) =>
    scene('@...p...*', { cast: { p: post({ behavior, targetCrystalChance: 1 }) } })
      .run(30)
      .unit('p').x;
  expect(xOf(['HUNTER'])).toBeGreaterThan(at(4, 0).x);
  expect(xOf(['HUNTER', 'SEEK_CRYSTAL'])).toBeLessThan(at(4, 0).x);
});

test('LOSE at the end of a room that was won still loses the run', () => {
  const game = run({ objectives: [{ text: 'A', wins: 1 }], triggers: [{ on: 'room-end', effects: 'LOSE' }] });
  expect(game.run(4, NIGHT).world.phase).toBe('lost');
});

test('an empty wave keeps its number', () => {
  const waves = [0, 1].map((count) => ({ delay: 0, groups: [{ hero: 'base:squire', count }] }));
  const game = run({}, { rooms: [{ layouts: ['room'], waves: ['w'] }] }, { 'waves.json': { w: { waves } } });
  expect(game.run(2, NIGHT).world.waves.number).toBe(2);
});
