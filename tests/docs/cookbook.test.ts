import { readFileSync } from 'node:fs';
import { loadGame } from '@lair/host';
import { bots, playRun, runScenario } from '@lair/lab';
import { createWorld, tick } from '@lair/sim';
import { createLoadCache } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { readFolder } from '../../packages/cli/src/folder.ts';
import { brokenRule, unstorable } from '../runs/testing/invariants.ts';

const root = `${import.meta.dirname}/../..`;
const base = await readFolder(`${root}/content/base`);
const cache = createLoadCache();
const [, ...sections] = readFileSync(`${root}/docs/cookbook.md`, 'utf8').split(/^## /m);

function packOf(id, files, requires) {
  const manifest = JSON.stringify({ format: 1, id, version: '1.0.0', name: id, requires });
  const entries = [['pack.json', manifest], ...files];
  return { label: id, files: new Map(entries.map(([name, text]) => [name, new TextEncoder().encode(text)])) };
}

/** Each section is a pack, named for its title's last word. Files under `user/` are a second, which requires it. */
const recipes = sections.map((section) => {
  const title = section.split('\n')[0];
  const id = title.split(' ').at(-1).toLowerCase();
  const files = [...section.matchAll(/^```jsonc\n\/\/ (\S+)\n([^]*?)^```/gm)].map(([, name, text]) => [
    name,
    text,
  ]);
  const ofUser = files.flatMap(([name, text]) => (name.startsWith('user/') ? [[name.slice(5), text]] : []));
  const isAlone = !section.includes('base:');
  const own = packOf(
    id,
    files.filter(([name]) => !name.startsWith('user/')),
    isAlone ? {} : { base: '*' },
  );
  const packs = ofUser.length > 0 ? [own, packOf('user', ofUser, { base: '*', [id]: '*' })] : [own];
  return { title, packs, isAlone };
});

test.each(recipes)('$title loads clean, and passes its scenarios', async ({ packs, isAlone }) => {
  const game = await loadGame(isAlone ? packs : [base, ...packs], cache);
  expect(game.diagnostics).toEqual([]);
  const own = Object.entries(game.content.tests).filter(([id]) => !id.startsWith('base:'));
  expect(own.length).toBeGreaterThan(0);
  const results = own.map(([id, scenario]) => runScenario(() => game.startRules(), id, scenario));
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
});

test('a bot wins the total conversion', async () => {
  const game = await loadGame(recipes.find(({ isAlone }) => isAlone).packs);
  expect(
    playRun(game.startRules(), { setup: { campaign: 'conversion:garden' }, bot: 'skilled' }, 1).won,
  ).toBe(true);
});

const together = await loadGame([
  base,
  ...recipes.filter(({ isAlone }) => !isAlone).flatMap(({ packs }) => packs),
]);

test('the recipes for Siege load together with no conflict', () => {
  expect(together.diagnostics).toEqual([]);
});

test.each([
  ['idle', { campaign: 'base:siege' }],
  ['casual', { campaign: 'base:siege', settings: { 'mutators:toughness': 0.7 } }],
  ['skilled', { campaign: 'base:siege', keeper: 'spells:witch', mutators: ['mutators:swarm'] }],
  ['skilled', { campaign: 'mode:endless' }],
])('with them all, the %s bot plays %j to its end', (bot, setup) => {
  for (const seed of [1, 2]) {
    const rules = together.startRules();
    const world = createWorld(rules, { ...setup, seed });
    const player = bots[bot].start({ seed });
    while (!['won', 'lost'].includes(world.phase) && world.tick < 200_000)
      tick(world, rules, player(world, rules));
    expect(['won', 'lost']).toContain(world.phase);
    expect(brokenRule(world, rules) ?? unstorable(world)).toBeUndefined();
  }
});
