// What a player's browser holds or is handed, after any damage.
import { createLoadCache, loadGame } from '@lair/host';
import { readZip } from '@lairsmith/packs';
import { createWorld, hashWorld, tick } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromJson, sharedZip, shareLink } from '@lairsmith/mods';
import { planResumption } from '../../packages/lair/player/src/storage/resumption.ts';
import { readSave, saveRecord } from '../../packages/lair/player/src/storage/saves.ts';
import { gameWith, shippedSources } from '../testing/games.ts';
import { pack } from '../testing/zips.ts';

/** The text with a few stretches of it replaced. */
const damaged = (text: string, unit) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.oneof(fc.nat(3), fc.nat(text.length)),
        fc.string({ unit, maxLength: 3 }),
      ),
      { minLength: 1, maxLength: 2 },
    )
    .map((cuts) =>
      cuts.reduce((now, [at, length, put]) => now.slice(0, at) + put + now.slice(at + length), text),
    );

const game = await gameWith();
const cache = createLoadCache();

test('a damaged save is refused, or plays on from exactly what was saved', () => {
  const rules = game.startRules();
  const world = createWorld(rules, { campaign: 'base:siege', seed: 5 });
  const stored = JSON.stringify({ format: 1, ...saveRecord(game, world, undefined, []) });
  const property = fc.property(damaged(stored, fc.constantFrom(...Array.from('0159-e.,:"{}[]x'))), (text) => {
    const entry = readSave(fromJson(text));
    if ('problem' in entry) return ['damaged', 'newer'].includes(entry.problem);
    const { record, snapshot } = planResumption(game, entry.value);
    const resumed = snapshot?.world ?? createWorld(rules, { campaign: '', seed: 0, resume: record });
    expect(hashWorld(resumed)).toBe(hashWorld(world));
    tick(resumed, rules);
  });
  fc.assert(property, { numRuns: 10 * fc.readConfigureGlobal().numRuns });
});

test('a damaged share link gives its pack whole, or a diagnostic', async () => {
  const { hash } = new URL(
    shareLink('https://example.com/', pack('frost', { 'heroes.json': { yeti: { name: 'Yeti', hp: 9 } } }))!,
  );
  const property = fc.asyncProperty(
    damaged(hash.slice('#pack='.length), fc.constantFrom(...Array.from('AZaz09-_%=é '))),
    async (data) => {
      const { content, diagnostics, packs } = await loadGame(
        [shippedSources[0], readZip(sharedZip(`#pack=${data}`)!, 'link')],
        cache,
      );
      expect(packs[0].id).toBe('base');
      if (diagnostics.length === 0)
        expect(content.heroes['frost:yeti']).toMatchObject({ name: { en: 'Yeti' }, hp: 9 });
    },
  );
  await fc.assert(property);
});
