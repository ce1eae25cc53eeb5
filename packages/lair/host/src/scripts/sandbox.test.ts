import { readFileSync } from 'node:fs';
import { createWorld, generateLayout, hashWorld, tick, type Rules, type World } from '@lair/sim';
import { describe, expect, test } from 'vitest';
import { createLoadCache, loadGame, ScriptError } from '../index.ts';
import { base, mod } from '../testing/packs.ts';

const IMPORTS =
  "import { attack, defineBehavior, defineEffect, defineGenerator, field, hold, moveTo, pass } from 'lairsmith/plugin';\n";

/** A script whose behavior's body is on line 3. */
const behavior = (body: string, params = '{}') =>
  `${IMPORTS}defineBehavior({ name: 'own', description: '', params: ${params}, act(self, world, params, memory) {\n  ${body}\n} });`;

const scripted = (script: string, use: unknown = 'own') =>
  mod({ 'scripts/own.ts': script, 'heroes.json': { '*': { behavior: use, targetCrystalChance: 0 } } });

const night = (rules: Rules) =>
  createWorld(rules, { campaign: 'base:siege', seed: 7, start: { layout: 'base:empty', depth: 3, wave: 0 } });

function play(world: World, rules: Rules, ticks: number): World {
  for (let count = 0; count < ticks; count++) tick(world, rules, []);
  return world;
}

test('built-in behaviors, copied into scripts, play exactly the same', async () => {
  const files = import.meta.glob<string>(
    '../../../sim/src/behaviors/{smart,hunter,ranged,healer,greedy,thief,coward,erratic,guard,melee-aggressive}.ts',
    { query: '?raw', import: 'default', eager: true },
  );
  const asScript = (source: string) =>
    source
      .replace(/'..\/plugins\/index.ts'/, "'lairsmith/plugin'")
      .replace(/(?<=name: ')\w+/, (name) => name.toLowerCase());
  const scripts = Object.fromEntries(
    Object.values(files).map((source, index) => [`scripts/s${index}.ts`, asScript(source)]),
  );
  const plain = await loadGame([base]);
  const game = await loadGame([base, mod(scripts)]);
  expect(game.diagnostics).toEqual([]);
  const { content, plugins } = game.startRules();
  const copies = plugins
    .filter(({ name }) => name.startsWith('mod:'))
    .map((plugin) => ({ ...plugin, name: plugin.name.slice(4).toUpperCase() }));
  expect(copies.map(({ name, params }) => JSON.stringify([name, params]))).toEqual(
    copies.map(({ name }) =>
      JSON.stringify([name, plain.plugins.find((plugin) => plugin.name === name)?.params]),
    ),
  );
  const [builtIn, copied] = [plain.startRules(), { content, plugins: [...plugins, ...copies] }].map((rules) =>
    play(night(rules), rules, 1500),
  );
  expect(copied).toEqual(builtIn);
});

test('a run replays exactly across a restore into a fresh sandbox', async () => {
  const script = behavior(
    'return { ...moveTo({ x: 50 + world.random(250), y: 30 + (memory ?? 0) }), memory: (memory ?? 0) + params.step };',
    '{ step: field.number({ default: 3 }) }',
  );
  const [first, second] = [
    await loadGame([base, scripted(script)]),
    await loadGame([base, scripted(script)]),
  ];
  const rules = first.startRules();
  const world = play(night(rules), rules, 400);
  expect(world.units.some(({ memory }) => Number(memory['mod:own']) > 3)).toBe(true);
  const restored = play(structuredClone(world), second.startRules(), 300);
  expect(hashWorld(restored)).toBe(hashWorld(play(world, rules, 300)));
});

test('scripts add effects and generators, and import each other', async () => {
  const game = await loadGame([
    base,
    mod({
      'scripts/lib/sums.ts': 'export const double = (value: number) => value * 2;',
      'scripts/all.ts': `${IMPORTS}import { double } from './lib/sums';
        defineEffect({ name: 'tip', description: '', params: { gold: field.formula() }, apply: (_, world, { gold }) => [{ do: 'give-gold', amount: double(world.roll(gold)) }] });
        defineGenerator({ name: 'hall', description: '', params: {}, generate: ({ depth, random }) => ({ legend: { '.': 'base:floor' }, rows: ['.'.repeat(depth + random(1))] }) });`,
      'keepers.json': {
        'base:keeper': {
          abilities: [{ on: 'timer', every: 0.1, once: true, effects: { use: 'tip', gold: '100 * depth' } }],
        },
      },
    }),
  ]);
  const rules = game.startRules();
  const world = night(rules);
  const before = world.run.ledger.purse;
  expect(play(world, rules, 30).run.ledger.purse - before).toBe(600);
  expect(generateLayout(rules, { use: 'mod:hall' }, 4, 1).rows).toEqual(['....']);
});

test.each([
  ["{ legend: { '.': 'floor' }, rows: ['.'] }", /No tile is named "floor"/],
  ["{ legend: { '.': 'base:floor' }, rows: ['..', '.'] }", /bad level at depth 4/],
])('the bad level %s is an error at its generator', async (level, message) => {
  const script = `${IMPORTS}defineGenerator({ name: 'own', description: '', params: {}, generate: () => (${level}) });`;
  const game = await loadGame([base, mod({ 'scripts/own.ts': script })]);
  const diagnostic = {
    code: 'script-error',
    file: 'scripts/own.ts',
    line: 2,
    message: expect.stringMatching(message),
  };
  expect(() => generateLayout(game.startRules(), { use: 'mod:own' }, 4, 1)).toThrow(
    expect.objectContaining({ diagnostic: expect.objectContaining(diagnostic) }),
  );
});

test("a name that is both a built-in's and the pack's own gets a warning", async () => {
  const codesOf = async (use: string) =>
    (await loadGame([base, scripted(behavior('').replace("'own'", "'guard'"), use)])).diagnostics.map(
      ({ code }) => code,
    );
  expect(await Promise.all(['guard', 'GUARD', 'mod:guard'].map(codesOf))).toEqual([
    ['shadowed-plugin'],
    [],
    [],
  ]);
});

describe('a script that fails while the game runs gives its line, and the next run is sound', () => {
  test.each([
    ['throw new Error("Oops");', 3, /^Oops$/],
    ['return self.absent.field;', 3, /TypeError/],
    ['for (;;) { try { while (true) self.x++; } catch {} }', 3, /too many steps/],
    ['const dive = (n) => dive(n + 1) + 1; dive(0);', 3, /too deeply/],
    ['const hoard = []; for (;;) hoard.push(new ArrayBuffer(1e5));', expect.any(Number), /out of memory/],
    ['[].indexOf.call({ length: 2 ** 50 }, 1);', 3, /too long/],
    ['[].concat([[Array(2 ** 32 - 1)]].flat(2));', 3, /too long/],
    ['return moveTo({ x: Math.random(), y: 0 });', 3, /world\.random/],
    ['return moveTo({ x: Date.now(), y: 0 });', 3, /Date.*world\.time/],
    ['self.hp = 1;', 3, /return what is to happen/],
    [
      'return { ...hold, changes: [{ do: "spawn", kind: "heroes", definition: "thief", x: 0, y: 0 }] };',
      2,
      /Did you mean "base:thief"/,
    ],
    ['globalThis.count = 1;', 3, /TypeError/],
    ['this.count = 1;', 3, /TypeError/],
    ['world.roll("1 +");', 3, /cannot be read/],
    ['return { x: 1 };', 2, /returns pass/],
    ['return moveTo({ x: NaN, y: 0 });', 2, /finite/],
    ['return { ...hold, changes: [{ do: "toString" }] };', 2, /at changes\[0\]\.do: "do" must be one of/],
    [
      'return { ...hold, changes: [{ do: "heal", unit: 1, amount: 0 / 0 }] };',
      2,
      /"amount" must be a number.*NaN/,
    ],
  ])('%s', async (body, line, message) => {
    const game = await loadGame([base, scripted(behavior(`if (world.depth < 3) return pass; ${body}`))]);
    const rules = game.startRules();
    let thrown: unknown;
    try {
      play(night(rules), rules, 600);
    } catch (error) {
      thrown = error;
    }
    expect(thrown).toBeInstanceOf(ScriptError);
    const { diagnostic } = thrown as ScriptError;
    expect(diagnostic).toMatchObject({ code: 'script-error', pack: 'mod', file: 'scripts/own.ts', line });
    expect(diagnostic.message).toMatch(message);
    const next = game.startRules();
    expect(
      play(createWorld(next, { campaign: 'base:siege', seed: 1, start: { wave: 0 } }), next, 400).tick,
    ).toBe(400);
  });
});

describe('a script that cannot load leaves its pack out, with one error', () => {
  test.each([
    ['\nconst = ;', 2, /Unexpected/],
    ['\nlet turns = 0;\nwhile (true) turns++;', 3, /too many steps/],
    ["import { readFileSync } from 'node:fs';\nreadFileSync('x');", 1, /node:fs/],
    ["import { moveto } from 'lairsmith/plugin';\nconst go = () => moveto();", 2, /Did you mean "moveTo"/],
    ["\nimport '../../elsewhere';", 2, /cannot be imported/],
    ['// let us count\nlet count = 0;', 2, /"count" must be a const/],
    [behavior('', '{ a: { type: "string", pattern: "(a+)+$" } }'), 2, /field builder/],
    [behavior('', '{ a: field.string({ pattern: "(a+)+$" }) }'), 2, /no option "pattern"/],
    [behavior('', '{ when: field.number() }'), 2, /already has it/],
    [
      behavior('', '{ a: field.optional(field.reference("monsters", { default: "base:rot" })) }'),
      2,
      /base:rot/,
    ],
    [`${behavior('')}\n${behavior('').replace(IMPORTS, '')}`, 5, /twice/],
  ])('%j', async (script, line, message) => {
    const { diagnostics, packs } = await loadGame([base, scripted(script)]);
    expect(diagnostics).toMatchObject([{ code: 'script-error', file: 'scripts/own.ts', line }]);
    expect(diagnostics[0]?.message).toMatch(message);
    expect(packs).toHaveLength(1);
  });
});

test("a script's parameters are checked as a built-in's are", async () => {
  const script = behavior(
    '',
    '{ reach: field.pixels(), mode: field.optional(field.choice(["a"])), list: field.list(field.object({}), { default: [] }) }',
  );
  const codesOf = async (use: unknown) =>
    (await loadGame([base, scripted(script, use)])).diagnostics.map(({ code }) => code);
  expect(await codesOf({ use: 'mod:own', reach: 1 })).toEqual([]);
  expect(await codesOf({ use: 'own', reach: -1, moda: 'a' })).toEqual(['invalid-value', 'unknown-field']);
  expect(await codesOf('own')).toEqual(['missing-field']);
});

test('an edited script reloads, and changes the hash; a comment in JSON does not', async () => {
  const cache = createLoadCache();
  const stateOf = async (state: string) => {
    const game = await loadGame([base, scripted(behavior(`return { ...hold, state: '${state}' };`))], cache);
    const rules = game.startRules();
    return [game.hash, play(night(rules), rules, 400).units.at(-1)?.state];
  };
  const [one, two] = [await stateOf('one'), await stateOf('two')];
  expect([one[1], two[1], one[0] === two[0]]).toEqual(['one', 'two', false]);
  expect((await loadGame([base, mod({ 'heroes.json': '// none' })])).hash).toBe(
    (await loadGame([base])).hash,
  );
});

test('the sandbox gives scripts every name that their types declare', async () => {
  const types = readFileSync('schemas/plugin.d.ts', 'utf8');
  const names = [...types.matchAll(/^export declare const (\w+)/gm)].map((match) => match[1]!).sort();
  const { diagnostics } = await loadGame([
    base,
    mod({ 'scripts/a.ts': "throw new Error(Object.keys(require('lairsmith/plugin')).sort().join());" }),
  ]);
  expect(diagnostics[0]?.message).toBe(names.join());
});
