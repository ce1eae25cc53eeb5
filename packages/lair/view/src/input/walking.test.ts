import { expect, test } from 'vitest';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { pack } from '../../../../../tests/testing/zips.ts';
import { Run } from '../run.ts';
import { Walking } from './walking.ts';

const needs = { requires: { base: '*', delve: '*' } };
const delveWith = (campaign: object, files = {}) =>
  gameWith(
    pack(
      'empty',
      { ...files, 'campaigns.json': { 'delve:delve': { scatter: { $replace: {} }, ...campaign } } },
      needs,
    ),
  );
const unpeopled = await delveWith({});

function settle(run: Run, walking: Walking): void {
  for (let ticks = 0; !run.idle; ticks++) {
    if (ticks > 50_000) throw new Error('The walk does not end.');
    run.step();
    walking.update(1 / 60);
  }
}

test.each([1, 2, 3])('exploring level %i takes all its gold, and the exit only when asked again', (seed) => {
  const run = new Run(unpeopled, { campaign: 'delve:delve', seed });
  const walking = new Walking(run);
  const total = run.world.run.ledger.created;
  walking.explore();
  settle(run, walking);
  expect(run.world).toMatchObject({ gold: [], run: { depth: 1, ledger: { purse: total } } });
  walking.explore();
  settle(run, walking);
  expect(run.world.run.depth).toBe(2);
});

test('exploring ends with auto-pickup off', () => {
  const run = new Run(unpeopled, { campaign: 'delve:delve', seed: 1 });
  const walking = new Walking(run);
  run.world.run.autoPickup = false;
  walking.explore();
  settle(run, walking);
  walking.explore();
  settle(run, walking);
  expect(run.world.run).toMatchObject({ depth: 2, ledger: { purse: 0 } });
});

test('a walk goes round the stairs that lie in its way', async () => {
  const stairs = Object.entries(unpeopled.content.tiles).find(([, { exit }]) => exit)?.[0];
  const hall = {
    legend: { '#': 'base:wall', '.': 'base:floor', '>': stairs },
    rows: ['#######', '#..>..#', '#.....#', '#######'],
    keeperStart: { x: 37.5, y: 37.5 },
  };
  const game = await delveWith({ rooms: [{ layouts: ['hall'] }] }, { 'layouts.json': { hall } });
  const run = new Run(game, { campaign: 'delve:delve', seed: 1 });
  const walking = new Walking(run);
  walking.goTo({ x: 137.5, y: 37.5 });
  settle(run, walking);
  expect([run.world.phase, run.world.units[0]]).toMatchObject(['explore', { x: 137.5, y: 37.5 }]);
});

test('exploring fetches what can be carried, and goes round a trap and a merchant', async () => {
  const hall = {
    legend: { '#': 'base:wall', '.': 'base:floor' },
    rows: ['#########', '#.......#', '#.......#', '#########'],
    keeperStart: { x: 37.5, y: 37.5 },
    placements: [
      { trap: 'delve:burner', x: 87.5, y: 37.5 },
      { monster: 'delve:merchant', side: 'neutral', x: 137.5, y: 37.5 },
      { item: 'delve:axe', x: 187.5, y: 37.5 },
    ],
  };
  const game = await delveWith({ rooms: [{ layouts: ['hall'] }] }, { 'layouts.json': { hall } });
  const run = new Run(game, { campaign: 'delve:delve', seed: 1 });
  const walking = new Walking(run);
  for (let press = 0; press < 2; press++) {
    walking.explore();
    settle(run, walking);
  }
  expect(run.world).toMatchObject({
    run: { inventory: [{ definition: 'delve:axe' }] },
    traps: [{ definition: 'delve:burner' }],
  });
});

test('exploring stops when a shop comes into sight, and goes on when asked', async () => {
  const hall = {
    legend: { '.': 'base:floor' },
    rows: Array.from({ length: 5 }, () => '.'.repeat(50)),
    keeperStart: { x: 12.5, y: 62.5 },
    placements: [{ monster: 'delve:merchant', side: 'neutral', x: 512.5, y: 62.5 }],
  };
  const game = await delveWith({ rooms: [{ layouts: ['hall'] }] }, { 'layouts.json': { hall } });
  const run = new Run(game, { campaign: 'delve:delve', seed: 1 });
  const walking = new Walking(run);
  walking.explore();
  settle(run, walking);
  // The nearest wares are in column 19, and sight reaches 8 squares.
  expect(Math.floor(run.world.units[0].x / 25)).toBe(11);
  walking.explore();
  settle(run, walking);
  expect(run.world.units[0].x).toBeGreaterThan(1000);
});
