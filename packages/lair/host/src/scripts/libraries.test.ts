import { createWorld, tick } from '@lair/sim';
import { expect, test } from 'vitest';
import { createLoadCache, loadGame, type Game } from '../index.ts';
import { base, mod } from '../testing/packs.ts';

const pack = (id: string, files: object, requires: string[] = [], optional: string[] = []) => {
  const ranges = (ids: string[]) => Object.fromEntries(ids.map((other) => [other, '*']));
  const manifest = { format: 1, id, version: '1.0.0', name: id };
  const needs = { requires: ranges(['base', ...requires]), optional: ranges(optional) };
  return { ...mod({ 'pack.json': { ...manifest, ...needs }, ...files }), label: id };
};

const library = (maths: string, more = {}, requires: string[] = []) =>
  pack('lib', { 'scripts/maths.ts': maths, ...more }, requires);
const TWICE = 'export const twice = (n: number) => 2 * n;';

/** A pack that pays `twice(21)` as the night starts. Its import is on line 2, and the call on line 4. */
const payer = (from = 'pack:lib/maths.ts', requires = ['lib'], optional: string[] = []) =>
  pack(
    'mod',
    {
      'scripts/pay.ts': `import { defineEffect } from 'lairsmith/plugin';
        import { twice } from '${from}';
        export default defineEffect({ name: 'pay', description: '', params: {}, apply() {
          return [{ do: 'give-gold', amount: twice(21) }];
        } });`,
      'campaigns.json': { 'base:siege': { triggers: { $append: [{ on: 'night-start', effects: 'pay' }] } } },
    },
    requires,
    optional,
  );

function paid(game: Game): number {
  expect(game.diagnostics).toEqual([]);
  const rules = game.startRules();
  const setup = {
    campaign: 'base:siege',
    seed: 1,
    start: { layout: 'base:empty' },
    trial: { placements: [] },
  };
  const world = createWorld(rules, setup);
  const before = world.run.ledger.purse;
  for (let left = 3; left > 0; left--) tick(world, rules);
  return world.run.ledger.purse - before;
}

const reports = ({ diagnostics }: Game) =>
  diagnostics.map(
    ({ pack: id, file, line, code }) => `${id}/${file}${file === 'pack.json' ? '' : `:${line}`} ${code}`,
  );

test.each([
  ['a required pack', payer()],
  ['an optional pack that is loaded', payer(undefined, [], ['lib'])],
  ['a script without its ending', payer('pack:lib/maths')],
])('a script imports from %s', async (_, user) => {
  expect(paid(await loadGame([base, user, library(TWICE)]))).toBe(42);
});

test('a library imports its own scripts and its own libraries, and an edit to any reaches its users', async () => {
  const lib = library(
    "export { twice } from './inner/twice.ts';",
    {
      'scripts/inner/twice.ts':
        "import { TWO } from 'pack:deep/pay.ts';\nexport const twice = (n) => TWO * n;",
    },
    ['deep'],
  );
  const [user, cache] = [payer(), createLoadCache()];
  const withTwo = (two: number) =>
    loadGame([base, pack('deep', { 'scripts/pay.ts': `export const TWO = ${two};` }), lib, user], cache);
  expect([paid(await withTwo(2)), paid(await withTwo(3))]).toEqual([42, 63]);
});

test("a library's plugins stay its own, and one that its function declares is the caller's", async () => {
  const lib = library(`import { defineEffect } from 'lairsmith/plugin';
    export const make = (name) => defineEffect({ name, description: '', params: {}, apply: () => [] });
    export const own = make('own');`);
  const script =
    "import { make } from 'pack:lib/maths.ts';\nexport { own } from 'pack:lib/maths.ts';\nmake('made');";
  const game = await loadGame([base, lib, pack('mod', { 'scripts/a.ts': script }, ['lib'])]);
  expect(game.diagnostics).toEqual([]);
  expect(game.plugins.map(({ name }) => name).filter((name) => name.includes(':'))).toEqual([
    'lib:own',
    'mod:made',
  ]);
});

test.each([
  ['a pack that it does not require', payer(undefined, []), 'Add "lib" to "requires"'],
  ['a misspelt pack', payer('pack:lbi/maths.ts'), 'Did you mean "lib"?'],
  ['an optional pack that is absent', payer('pack:gone/maths.ts', [], ['gone']), '"optional" to "requires"'],
  ['a misspelt script', payer('pack:lib/math.ts'), '"pack:lib/maths.ts"'],
  ['a path with its folder', payer('pack:lib/scripts/maths.ts'), '"pack:lib/maths.ts"'],
  ['a pack with no scripts', payer('pack:base/maths.ts'), 'It has no scripts.'],
  ['no script', payer('pack:lib'), '"pack:lib/maths.ts"'],
])('an import from %s is one error at its line, with a hint', async (_, user, hint) => {
  expect((await loadGame([base, library(TWICE), user])).diagnostics).toMatchObject([
    { severity: 'error', pack: 'mod', file: 'scripts/pay.ts', line: 2, hint: expect.stringContaining(hint) },
  ]);
});

test.each([
  ['a syntax error', `${TWICE}\nconst = 1;`],
  ['a throw', `${TWICE}\nthrow new Error('No.');`],
  ['state', `${TWICE}\nlet calls = 0;`],
  ['an import that it may not make', `${TWICE}\nimport 'pack:mod/pay.ts';`],
])('a library with %s is blamed, and its user only misses it', async (_, maths) => {
  expect(reports(await loadGame([base, library(maths), payer()]))).toEqual([
    'lib/scripts/maths.ts:2 script-error',
    'mod/pack.json missing-dependency',
  ]);
});

test('an optional library that is left out for its data takes its importer with it', async () => {
  const game = await loadGame([base, library(TWICE, { 'heroes.json': '{' }), payer(undefined, [], ['lib'])]);
  expect(reports(game)).toEqual(['lib/heroes.json:1 syntax', 'mod/scripts/pay.ts:2 missing-dependency']);
});

test("an error within a library names the library's line, and the caller's", async () => {
  const lib = library("export function twice() {\n  throw new Error('Too much.');\n}");
  const game = await loadGame([base, lib, payer()]);
  expect(() => paid(game)).toThrow('lib/scripts/maths.ts:2: Too much. (called from mod/scripts/pay.ts:4)');
  const eager = pack('mod', { 'scripts/a.ts': "import { twice } from 'pack:lib/maths.ts';\ntwice();" }, [
    'lib',
  ]);
  expect((await loadGame([base, lib, eager])).diagnostics).toMatchObject([
    { pack: 'mod', line: 2, message: 'Too much.', hint: 'It was thrown at lib/scripts/maths.ts:2.' },
  ]);
});

test("a library's constants are frozen in its user too", async () => {
  const lib = library('const seen = [];\nexport const twice = (n) => seen.push(n);');
  const game = await loadGame([base, lib, payer()]);
  expect(() => paid(game)).toThrow(/^lib\/scripts\/maths.ts:2: .*cannot be changed/);
});
