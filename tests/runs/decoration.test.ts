import { bots } from '@lair/lab';
import { Run } from '@lair/view';
import { expect, test } from 'vitest';
import { gameWith } from '../testing/games.ts';
import { pack } from '../testing/zips.ts';

const gameOf = (layout: object | null) => gameWith(pack('mod', { 'layouts.json': { 'base:empty': layout } }));
const setup = { campaign: 'base:siege', seed: 2, start: { layout: 'base:empty' } };

test('decoration changes no rule: the same fingerprint, and the same World, also across an edit', async () => {
  const [dressed, bare] = [await gameOf({}), await gameOf({ decoration: null })];
  expect(dressed.content.layouts['base:empty']).toHaveProperty('decoration');
  expect(dressed.hash).toBe(bare.hash);
  expect((await gameOf({ keeperStart: { x: 40, y: 40 } })).hash).not.toBe(bare.hash);
  const [edited, plain] = [dressed, bare].map((game) => {
    const [run, bot] = [new Run(game, setup), bots.casual.start({ seed: 2 })];
    for (let tick = 0; tick < 600; tick++) {
      if (tick === 300 && game === dressed) run.swap(bare);
      for (const command of bot(run.world, run.rules)) run.send(command);
      run.step();
    }
    return run.world;
  });
  expect(edited).toEqual(plain);
});

test('a World that outlives its layout keeps none of the decoration', async () => {
  const run = new Run(await gameWith(pack('mod', { 'layouts.json': { hall: { extends: 'base:empty' } } })), {
    ...setup,
    start: { layout: 'mod:hall' },
  });
  run.swap(await gameWith());
  expect(Object.keys(run.world.retired)).toEqual(['layouts/mod:hall']);
  expect(JSON.stringify(run.world)).not.toContain('decoration');
});
