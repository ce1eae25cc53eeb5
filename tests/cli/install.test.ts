import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { ROOT, succeeds, Workplace } from './testing/command.ts';

const MINUTES = 60_000;
const BIN = 'node_modules/lairsmith/packages/cli/bin/lairsmith.js';
const tool = (name: string) => path.join(ROOT, 'node_modules', name);

const [shelf, fromTarball, fromGit] = [new Workplace(), new Workplace(), new Workplace()];
afterAll(() => [shelf, fromTarball, fromGit].forEach((place) => place.dispose()));

/** Installs the package in an empty folder, makes and ships a mod with a script, and opens the editor on it. */
async function installAndUse(place: Workplace, specifier: string): Promise<void> {
  place.write({ 'package.json': { type: 'module' } });
  await succeeds(place.run('npm', ['install', specifier, '--prefer-offline', '--no-audit', '--no-fund']));
  const lairsmith = (...args: string[]) => succeeds(place.run(place.at('node_modules/.bin/lairsmith'), args));
  await lairsmith('new', 'mod');
  const [url] = await Promise.all([
    place.serve([BIN, 'dev', 'mod', '--port', '0']),
    lairsmith('test', 'mod', 'node_modules/lairsmith/content/examples/blink'),
    lairsmith('build', 'mod', '--out', 'site'),
  ]);
  expect(readFileSync(place.at('site/packs/index.json'), 'utf8')).toContain('mod.zip');
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())!;
  expect(await (await fetch(new URL(script!, url))).text()).toContain('customElements');
}

const OWN_GAME = `
import { createLoadCache, defineKind, field, loadPacks, type DefinitionOf } from 'lairsmith/packs';
const cards = defineKind({ name: 'cards', description: 'A card.', fields: { cost: field.integer({ default: 3 }) } });
const file = (value: object) => new TextEncoder().encode(JSON.stringify(value));
const files = new Map([['pack.json', file({ format: 1, id: 'deck', version: '1.0.0', name: 'Deck' })], ['cards.json', file({ ace: { cost: { $mul: 2 } } })]]);
const ace = loadPacks([{ label: 'deck', files }], { kinds: [cards], cache: createLoadCache() }).content.cards!['deck:ace'] as DefinitionOf<typeof cards>;
const cost: number = ace.cost;
// @ts-expect-error The types are real ones, not "any".
console.log(cost, ace.price);`;

const PAGE = `
/// <reference types="lairsmith/virtual" />
import { LairsmithGame } from 'lairsmith/element';
import { loadGame } from 'lairsmith/host';
import { hold } from 'lairsmith/plugin';
import { sources } from 'virtual:lairsmith-packs';
const element = new LairsmithGame();
element.game = await loadGame(sources);
// @ts-expect-error The types are real ones, not "any".
console.log(element.game.content.heroes['base:thief']!.sped, hold.intent);
document.body.append(element);`;

test.concurrent(
  'the tarball works in an empty folder, with its exports and their types',
  { timeout: 5 * MINUTES },
  async () => {
    const tarball = (
      await succeeds(shelf.run('npm', ['pack', '--silent', '--pack-destination', shelf.folder], ROOT))
    ).trim();
    await installAndUse(fromTarball, shelf.at(tarball));
    fromTarball.write({
      'own-game.ts': OWN_GAME,
      'page.ts': PAGE,
      'index.html': '<script type="module" src="./page.ts"></script>',
      'vite.config.js':
        "import lairsmith from 'lairsmith/vite';\nexport default { plugins: [lairsmith({ packs: ['mod'] })] };",
      'tsconfig.json': {
        compilerOptions: {
          strict: true,
          module: 'nodenext',
          target: 'es2023',
          skipLibCheck: true,
          types: [],
        },
        files: ['own-game.ts', 'page.ts'],
      },
    });
    const node = (...args: string[]) => succeeds(fromTarball.run(process.execPath, args));
    await node(tool('typescript/bin/tsc'));
    expect(await node('own-game.js')).toBe('6 undefined\n');
    expect(await node(tool('vite/bin/vite.js'), 'build')).toMatch(/\.wasm/);
  },
);

// npm installs a git dependency's whole toolchain to build it. These, most of that, have no part in a build.
const FOR_TESTS_ONLY =
  /^(verdaccio|oxlint.*|prettier|vitest|@vitest.*|@playwright.*|puppeteer-core|axe-core|fast-check)$/;

test.concurrent('a git URL works in an empty folder', { timeout: 8 * MINUTES }, async () => {
  const isSource = (file: string) =>
    !/^(\.git|node_modules|dist|coverage|test-results|scratch)$/.test(path.relative(ROOT, file));
  cpSync(ROOT, shelf.at('clone'), { recursive: true, filter: isSource });
  const manifest = JSON.parse(readFileSync(shelf.at('clone/package.json'), 'utf8'));
  for (const name of Object.keys(manifest.devDependencies))
    if (FOR_TESTS_ONLY.test(name)) delete manifest.devDependencies[name];
  writeFileSync(shelf.at('clone/package.json'), JSON.stringify(manifest));
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [
    ['init', '--quiet'],
    ['add', '.'],
    [...identity, 'commit', '--quiet', '-m', 'Copy'],
  ])
    await succeeds(shelf.run('git', args, shelf.at('clone')));
  await installAndUse(fromGit, `git+${pathToFileURL(shelf.at('clone')).href}`);
});
