import { expect, test } from 'vitest';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { pack } from '../../../../../tests/testing/zips.ts';
import { Run } from '@lair/view';
import { Words } from '../words.ts';
import { landmarksOf } from './landmarks.ts';

const hall = {
  legend: { '.': 'base:floor' },
  rows: Array.from({ length: 3 }, () => '.'.repeat(80)),
  keeperStart: { x: 37, y: 37 },
  crystalPositions: [{ x: 87, y: 37 }],
  entrances: [{ id: 'east', x: 1987, y: 37 }],
  placements: [{ hero: 'base:thief', x: 1500, y: 37 }],
};

async function landmarks(campaign: object) {
  const trial = {
    extends: 'base:siege',
    rooms: [{ layouts: ['hall'] }],
    scatter: { $replace: {} },
    ...campaign,
  };
  const game = await gameWith(pack('mod', { 'layouts.json': { hall }, 'campaigns.json': { trial } }));
  const run = new Run(game, { campaign: 'mod:trial', seed: 1 });
  return landmarksOf(run, new Words(game.content, ['en']), false);
}

test('the Keeper, the heroes, the crystal and the entrances are pointed to', async () => {
  const { targets, tiles } = await landmarks({});
  expect(targets.map(({ group }) => group)).toEqual(['keeper', 'heroes', 'crystal', 'entrance']);
  expect(tiles.right).toBe(80);
});

test("the fog keeps what it hides, the room's size too", async () => {
  const known = await landmarks({ sight: { radius: 4 } });
  expect(known.targets.map(({ group }) => group)).toEqual(['keeper', 'crystal']);
  expect(known.dots.filter(({ x }) => x > 150)).toEqual([]);
  expect(known.tiles).toEqual({ left: 0, top: 0, right: 6, bottom: 3 });
  expect([known.colorAt(5, 1), known.colorAt(6, 1)]).toEqual([expect.any(String), undefined]);
});
