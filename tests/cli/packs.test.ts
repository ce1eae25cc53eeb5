import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'jsonc-parser';
import { kindOfFile } from '@lairsmith/packs';
import { kinds } from '@lair/sim';
import { afterAll, expect, test } from 'vitest';
import { ROOT, succeeds, Workplace } from './testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const thiefPatch = (id: string, patch: unknown) => place.pack(id, { 'heroes.json': { 'base:thief': patch } });
const examples = readdirSync(path.join(ROOT, 'content/examples')).map((name) =>
  path.join(ROOT, 'content/examples', name),
);

test('a new pack checks clean and passes its scenario, and nothing is overwritten', async () => {
  expect(await succeeds(place.lairsmith('new', 'Zoë Mod!'))).toContain('"zoe-mod"');
  expect(await succeeds(place.lairsmith('check', 'Zoë Mod!'))).toMatch(/^0 errors, 0 warnings/);
  await succeeds(place.lairsmith('test', 'Zoë Mod!'));
  expect(await place.lairsmith('new', 'Zoë Mod!')).toMatchObject({ status: 2 });
});

test("no output replaces a pack's own file, and a site built inside a pack is no part of it", async () => {
  const pack = thiefPatch('guarded', { hp: 7 });
  const before = readFileSync(place.at('guarded/heroes.json'), 'utf8');
  for (const call of [
    ['pack', pack, '--out', 'guarded/pack.json'],
    ['export', 'heroes', pack, '--out', 'guarded/heroes.json'],
    ['simulate', pack, '--record', 'guarded/heroes.json'],
  ])
    expect(await place.lairsmith(...call)).toMatchObject({
      status: 2,
      output: expect.stringContaining('is a file of a pack'),
    });
  expect(readFileSync(place.at('guarded/heroes.json'), 'utf8')).toBe(before);

  await succeeds(place.lairsmith('build', pack, '--out', 'guarded/site'));
  expect(await succeeds(place.lairsmith('pack', pack, '--out', 'guarded.zip'))).toContain('2 files');
});

test("a new pack's files get their own kind's schema, though folders above have the names of kinds", async () => {
  await succeeds(place.lairsmith('new', 'tests/monsters'));
  const settings = JSON.parse(readFileSync(place.at('tests/monsters/.vscode/settings.json'), 'utf8'));
  // VS Code puts "**" before each pattern, and holds it against the whole path.
  const matches = (pattern, file) =>
    new RegExp(`${pattern.replace('/**/*', '/.*')}$`).test(`/home/tests/monsters/${file}`);
  const schemasOf = (file) =>
    settings['json.schemas']
      .filter(({ fileMatch }) =>
        fileMatch.some((pattern) => !pattern.startsWith('!') && matches(pattern, file)),
      )
      .map(({ url }) => path.basename(url, '.json'));
  expect(['pack.json', 'heroes.json', 'monsters/a.json', 'tests/a.json'].map(schemasOf)).toEqual([
    ['pack'],
    ['heroes'],
    ['monsters'],
    ['tests'],
  ]);
});

test("a new pack's tsconfig checks scripts against the plugin types", async () => {
  await succeeds(place.lairsmith('new', 'typed'));
  const script = readFileSync(path.join(ROOT, 'content/examples/blink/scripts/blink.ts'), 'utf8');
  place.write({
    'typed/scripts/good.ts': script,
    'typed/scripts/bad.ts': script.replace('world.time + cooldown', 'cooldown.length'),
  });
  const { stdout } = await place.run(process.execPath, [
    path.join(ROOT, 'node_modules/typescript/bin/tsc'),
    '-p',
    'typed',
  ]);
  expect(stdout.trim()).toMatch(/^typed.scripts.bad\.ts.*'length' does not exist on type 'number'\.$/);
});

test('check shows the place, the line and the hint, and no terminal escape of a pack', async () => {
  const { status, stdout } = await place.lairsmith(
    'check',
    place.pack('typo', {
      'heroes.json': '{ // \x1b[2J\n  "a": { "name": "A", "hp": 1, "behavior": "GREDY" } // \x1b[2J\n}',
    }),
  );
  expect(status).toBe(1);
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    `${path.join('typo', 'heroes.json')}:2:44 error unknown-behavior`,
    '2 |   "a": { "name": "A", "hp": 1, "behavior": "GREDY" } // \uFFFD[2J',
    '  |                                            ^^^^^^^',
    'No behavior is named "GREDY". Did you mean "GREEDY"?',
  ]);
});

test('resolve prints what loaded even when a pack did not', async () => {
  const { status, stdout } = await place.lairsmith(
    'resolve',
    thiefPatch('sound', { hp: 41 }),
    thiefPatch('broken', { hp: 0 }),
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      packs: [{ id: 'base' }, { id: 'sound' }],
      content: { heroes: { 'base:thief': { hp: 41 } } },
      diagnostics: [{ pack: 'broken' }],
    },
  ]);
});

test('explain names each write to a field', async () => {
  const output = await succeeds(
    place.lairsmith(
      'explain',
      'heroes/thief',
      thiefPatch('plus', { hp: { $add: 10 } }),
      thiefPatch('times', { hp: { $mul: 3 } }),
    ),
  );
  expect(output).toMatch(/hp = 150\n.*set 40 .*base.*\n.*→ 50 .*plus.heroes\.json:3:11\n.*→ 150 .*times/);
  expect((await place.lairsmith('explain', 'heroes/theif')).output).toContain('Did you mean "base:thief"?');
});

test('pack writes the same bytes in any time zone, brings in no dependency, and refuses a broken pack', async () => {
  const addon = place.pack('addon', {}, { requires: { library: '*' } });
  expect(await place.lairsmith('pack', addon, '--out', 'a.zip')).toMatchObject({ status: 1 });
  expect(existsSync(place.at('a.zip'))).toBe(false);
  await succeeds(place.lairsmith('pack', addon, '--with', place.pack('library'), '--out', 'a.zip'));
  utimesSync(place.at('addon/pack.json'), 1e9, 1e9);
  place.env.TZ = 'Pacific/Kiritimati';
  await succeeds(place.lairsmith('pack', 'a.zip', '--with', 'library', '--out', 'b.zip'));
  expect(readFileSync(place.at('b.zip'))).toEqual(readFileSync(place.at('a.zip')));
});

test('a link out of a pack is refused, and a ring of links inside it is harmless', async () => {
  place.write({ 'elsewhere.json': {} });
  symlinkSync('.', place.at(place.pack('linked'), 'loop'));
  await succeeds(place.lairsmith('check', 'linked'));
  symlinkSync('../elsewhere.json', place.at('linked/heroes.json'));
  expect((await place.lairsmith('check', 'linked')).stdout).toContain('error unsafe-path');
});

test.each([
  [['chekc']],
  [['check', 'absent']],
  [['publish', 'any']],
  [['add', '../x', '--registry', 'http://127.0.0.1:1']],
])('%j is a wrong call', async (args) => {
  const { status, output } = await place.lairsmith(...args);
  expect([status, /^\s+at /m.test(output)]).toEqual([2, false]);
});

test('build replaces an earlier build, and no other files', async () => {
  await succeeds(place.lairsmith('build', place.pack('first'), '--out', 'site'));
  place.write({ 'site/assets/mine.txt': 'kept' });
  await succeeds(place.lairsmith('build', place.pack('second'), '--out', 'site'));
  expect(readdirSync(place.at('site/packs')).sort()).toEqual([
    'base.zip',
    'delve.zip',
    'index.json',
    'second.zip',
  ]);
  expect(existsSync(place.at('site/assets/mine.txt'))).toBe(true);
  expect(await place.lairsmith('build', '--out', 'first')).toMatchObject({ status: 2 });
});

test('a site keeps an id that was chosen, and says when the one from its packs changes', async () => {
  const build = (...args: string[]) => succeeds(place.lairsmith('build', ...args, '--out', 'named'));
  const [, id] = /its id, (one-\w+)\./.exec(await build(place.pack('one'))) ?? [];
  expect(await build(place.pack('two'))).toContain(`--id ${id}`);
  await build('--id', 'my-game');
  await build('one');
  expect(readFileSync(place.at('named/index.html'), 'utf8')).toContain('site="my-game"');
  expect(await place.lairsmith('build', '--id', '"><b', '--out', 'named')).toMatchObject({ status: 2 });
});

test('the five examples load together with no conflict, and pass their scenarios', async () => {
  expect(examples).toHaveLength(5);
  expect(await succeeds(place.lairsmith('check', ...examples))).toMatch(/^0 errors, 0 warnings/);
  const { results } = JSON.parse(await succeeds(place.lairsmith('test', ...examples, '--json'))) as {
    results: { id: string }[];
  };
  expect(new Set(results.map(({ id }) => id.split(':')[0])).size).toBe(5);
});

test('the schemas for editors accept every shipped file, and refuse a misspelt field', () => {
  const ajv = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } });
  for (const name of ['pack', ...kinds.map((kind) => kind.name)])
    ajv.addSchema(JSON.parse(readFileSync(path.join(ROOT, `schemas/${name}.json`), 'utf8')) as object, name);
  for (const folder of [...examples, path.join(ROOT, 'content/base')])
    for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.json'),
    )) {
      const schema = kindOfFile(file.replaceAll(path.sep, '/'), kinds)?.name ?? 'pack';
      expect(
        ajv.validate(schema, parse(readFileSync(path.join(folder, file), 'utf8'))),
        `${folder}/${file}`,
      ).toBe(true);
    }
  expect(ajv.validate('heroes', { a: { sped: 1 } })).toBe(false);
  expect(ajv.validate('heroes', { a: { behavior: { use: 'GREEDY', zeal: 1 } } })).toBe(false);
});

test('--with loads a dependency without playing its scenarios', async () => {
  const failing = { campaign: 'base:siege', layout: 'base:empty', ticks: 1, expect: { 'crystal.hp': 1 } };
  const needed = place.pack('needed', { 'tests.json': { failing } });
  const addon = place.pack('addon', {}, { requires: { needed: '*' } });
  expect(await succeeds(place.lairsmith('check', addon, '--with', needed))).toContain('needed 1.0.0, addon');
  expect(await succeeds(place.lairsmith('test', addon, '--with', needed))).toContain('No scenarios');
});

test('a call that misses its pack says what to give', async () => {
  const here = thiefPatch('here', {});
  place.write({ 'shelf/a.zip': '' });
  const outcomes = await Promise.all([
    place.run(process.execPath, [path.join(ROOT, 'packages/cli/bin/lairsmith.js'), 'check'], place.at(here)),
    place.lairsmith('check', 'here/heroes.json'),
    place.lairsmith('check', 'shelf'),
    place.lairsmith('check', 'base'),
    place.lairsmith('explain', 'thief'),
  ]);
  expect(outcomes).toMatchObject([
    { status: 0, output: expect.stringContaining('add "."') },
    { status: 2, output: expect.stringContaining('the folder that holds pack.json') },
    { status: 1, output: expect.stringContaining(path.join('shelf', 'a.zip')) },
    { status: 2, output: expect.stringContaining(path.join('content', 'base')) },
    { status: 2, output: expect.stringContaining('heroes/base:thief') },
  ]);
});

test('a zip that cannot be read is reported by its own name', async () => {
  place.write({ 'cut.zip': 'PK' });
  expect((await place.lairsmith('check', 'cut.zip')).stdout).toMatch(/^cut\.zip error bad-archive\n/);
});
