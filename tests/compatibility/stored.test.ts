import { readFileSync } from 'node:fs';
import { loadGame } from '@lair/host';
import { checkReplay, readReplay, runScenario } from '@lair/lab';
import { RULES_VERSION } from '@lair/sim';
import { expect, test } from 'vitest';
import { readFolder } from '../../packages/cli/src/folder.ts';

const game = await loadGame([await readFolder(`${import.meta.dirname}/pack-1`)]);
const sample = (name) => readFileSync(`${import.meta.dirname}/${name}`);

test('a pack of format 1 loads clean, means what it meant, and passes its scenario', () => {
  expect(game.diagnostics).toEqual([]);
  expect(game.content).toMatchObject(JSON.parse(sample('pack-1.resolved.json').toString()));
  expect(runScenario(() => game.startRules(), '', game.content.tests['sample:robbed']).failures).toEqual([]);
});

test.each([1, 3])('a replay of format 1 and rules %i opens', (rules) => {
  expect(readReplay(sample(`replay-rules-${rules}.json`))).toMatchObject({
    replay: { format: 1, setup: { campaign: 'sample:short' } },
  });
});

// If this fails, raise RULES_VERSION and record a sample for it with "lairsmith simulate --record".
test('the rules have not changed under their version', () => {
  const { replay } = readReplay(sample(`replay-rules-${RULES_VERSION}.json`));
  const { world, parted } = checkReplay(game.startRules(), replay);
  expect([parted, world.phase]).toEqual([undefined, 'won']);
});
