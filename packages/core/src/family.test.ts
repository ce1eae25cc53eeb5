import { field, defineKind } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { checkGame } from './check-game.ts';
import { defineFamily, defineQuery } from './family.ts';
import { defineGame } from './game.ts';
import { loadContent } from './load.ts';

const card = field.object({ name: field.string(), cost: field.integer(), rare: field.boolean() });
const table = {
  hand: [
    { name: 'Épée', cost: 3, rare: false, secret: 'unseen' },
    { name: 'Ward', cost: 1, rare: true, secret: 'unseen' },
  ],
};

const tactics = defineFamily({
  name: 'tactic',
  description: 'Picks a card.',
  method: 'choose',
  input: field.object({ mana: field.number(), mood: field.choice(['calm', 'angry']) }),
  memory: true,
  queries: {
    hand: defineQuery({ description: '', returns: field.list(card), answer: ({ hand }) => hand }),
    find: defineQuery({
      description: '',
      params: { name: field.string() },
      returns: field.optional(card),
      answer: ({ hand }, name) => hand.find((other) => other.name === name),
    }),
  },
  returns: field.object({ play: field.string(), bid: field.integer({ min: 0, max: 9 }) }),
});
const first = tactics.define({
  name: 'FIRST',
  description: '',
  params: {},
  choose: (_, world) => ({ play: world.hand[0].name, bid: 1 }),
});
const foes = defineKind({ name: 'foes', description: '', fields: { tactic: tactics.use() } });
const game = defineGame({ kinds: [foes], families: [tactics], plugins: [first], packs: [] });

const modOf = (files: Record<string, string>) => ({
  label: 'mod',
  files: new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)])),
});

/** What a script with this body gives when a foe uses it. */
async function play(body: string, tactic: unknown = { use: 'mine', greed: 2 }) {
  const files = {
    'pack.json': JSON.stringify({ format: 1, id: 'mod', version: '1.0.0', name: 'Mod' }),
    'foes.json': JSON.stringify({ imp: { tactic } }),
    'scripts/mine.ts': `import { defineTactic, field } from 'lairsmith/plugin';
export default defineTactic({
  name: 'mine', description: '', params: { greed: field.integer({ default: 1 }) },
  choose(self, world, params, memory) { ${body} },
});`,
  };
  const loaded = await loadContent(game, [modOf(files)]);
  if (loaded.diagnostics.length > 0) throw new Error(loaded.diagnostics[0]!.message);
  const use = loaded.content.foes['mod:imp']!.tactic;
  return loaded.createRegistry().call(tactics, use, { mana: 2.5, mood: 'angry' }, table, { turn: 4 });
}

test('a built-in and a script are called alike', async () => {
  const body = 'return { play: world.hand[0].name, bid: 1 };';
  expect([await play(body), await play(body, 'FIRST')]).toEqual(Array(2).fill({ play: 'Épée', bid: 1 }));
});

test.each([
  ['self.mana + self.mood', '2.5angry'],
  ['params.greed + "/" + memory.turn', '2/4'],
  ['world.hand.filter(({ cost }) => cost < self.mana).map(({ name }) => name).join()', 'Ward'],
  ['world.find("Ward").rare + "/" + world.find("Axe")', 'true/undefined'],
  ['typeof world.hand[0].secret', 'undefined'],
])('a script sees what the family declares, and no more: %s', async (expression, seen) => {
  expect(await play(`return { play: ${expression}, bid: 0 };`)).toEqual({ play: seen, bid: 0 });
});

test.each([
  ['return { play: "Ward", bid: 10 };', /bid/],
  ['return { bid: 1 };', /play/],
  ['return { play: "Ward" };', /"bid"/],
  ['return "Ward";', /what the script returned/],
  ['return world.find(7);', /find|name/],
  ['for (;;);', /steps/],
])('a script that fails is named with its file: %s', async (body, words) => {
  await expect(play(body)).rejects.toMatchObject({
    name: 'ScriptError',
    diagnostic: { pack: 'mod', file: 'scripts/mine.ts', message: expect.stringMatching(words) },
  });
});

test("the loader checks a script's parameters", async () => {
  await expect(play('', { use: 'mine', greed: 'much' })).rejects.toThrow(/greed|number/);
});

test.each([
  ['an empty string', field.string(), '""', ''],
  ['a formula of 0', field.formula({ description: '' }), '0', 0],
  ['nothing, where that is allowed', field.optional(field.string()), 'null', undefined],
])('a script may return %s', async (_, returns, expression, expected) => {
  const oracles = defineFamily({ name: 'oracle', description: '', method: 'ask', returns });
  const files = {
    'pack.json': JSON.stringify({ format: 1, id: 'mod', version: '1.0.0', name: 'Mod' }),
    'scripts/mine.ts': `import { defineOracle } from 'lairsmith/plugin';
export default defineOracle({ name: 'mine', description: '', params: {}, ask: () => ${expression} });`,
  };
  const loaded = await loadContent(defineGame({ kinds: [], families: [oracles], packs: [] }), [modOf(files)]);
  expect(loaded.createRegistry().call(oracles, { use: 'mod:mine' }, undefined, undefined)).toBe(expected);
});

const gameWithDefault = (use: string | { use: string; greed: number }) =>
  defineGame({
    kinds: [defineKind({ name: 'foes', description: '', fields: { tactic: tactics.use({ default: use }) } })],
    families: [tactics],
    plugins: [{ ...first, params: { greed: field.integer({ default: 1 }) } }],
    packs: [],
  });

test.each([
  ['FIRST', 1],
  [{ use: 'FIRST', greed: 3 }, 3],
])('a use that is left out is its default, %j', async (use, greed) => {
  const files = {
    'pack.json': JSON.stringify({ format: 1, id: 'mod', version: '1.0.0', name: 'Mod' }),
    'foes.json': JSON.stringify({ imp: {}, orc: { tactic: { greed: { $add: 1 } } } }),
  };
  const { content, diagnostics } = await loadContent(gameWithDefault(use), [modOf(files)]);
  expect(diagnostics).toEqual([]);
  expect(Object.values(content.foes).map(({ tactic }) => tactic)).toEqual([
    { use: 'FIRST', greed },
    { use: 'FIRST', greed: greed + 1 },
  ]);
});

test('a default that names no plugin is a mistake in the config', () => {
  expect(checkGame(gameWithDefault('FRIST'))).toMatchObject([
    { message: expect.stringMatching(/"tactic" of "foes" names the tactic "FRIST".*Did you mean "FIRST"/) },
  ]);
});
