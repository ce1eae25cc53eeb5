// <lairsmith-site> and <lairsmith-mods> with a game that is not Lair.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { shareLink } from '../../../packages/mods/src/library/share-link.ts';
import { ROOT, succeeds, Workplace } from '../../cli/testing/command.ts';
import { filesOf, pack } from '../../testing/zips.ts';
import { button, test as strictTest } from '../player/site.ts';
import { test } from '../testing/coverage.ts';
import { staticHost } from '../testing/static-host.ts';

const place = new Workplace();
const COMMAND = path.join(ROOT, 'packages/cli/bin/lairsmith.js');
const manifest = { format: 1, id: 'core', version: '1.0.0', name: 'Core' };

const mod = (id: string, files: Record<string, unknown>) => pack(id, files, { requires: { core: '*' } });
const tall = (id: string, height: number) => mod(id, { 'plants.json': { 'core:fern': { height } } });
const scripted = (id: string, body: string) =>
  mod(id, {
    'plants.json': { 'core:fern': { growth: 'wild' } },
    'scripts/wild.ts': `import { defineGrowth } from 'lairsmith/plugin';
      export default defineGrowth({ name: 'wild', description: 'Wild.', params: {}, grow() { ${body} } });`,
  });

/** A game that embeds both elements, and hands them to the test. */
const EMBEDDING = `import { LairsmithMods, LairsmithSite } from 'lairsmith/mods';
  import game from './lairsmith.config.ts';
  const bytes = (value) => new TextEncoder().encode(JSON.stringify(value));
  const core = (height) => [
    { label: 'core', files: new Map([['pack.json', bytes(${JSON.stringify(manifest)})], ['plants.json', bytes({ fern: { height } })]]) },
  ];
  const Element = location.search === '?alone' ? LairsmithMods : LairsmithSite;
  const element = Object.assign(new Element(), { site: 'garden', game, shipped: core(2) });
  const heard = [];
  element.addEventListener('contentchange', ({ detail }) => heard.push(detail.cause + ' ' + element.loaded.content.plants['core:fern'].height));
  element.addEventListener('close', () => heard.push('close'));
  Object.assign(window, { element, core, heard });
  document.body.append(element);`;

const output = (page: Page) => page.locator('output');

async function add(page: Page, ...zips: Uint8Array[]): Promise<void> {
  const files = zips.map((zip, at) => ({
    name: `${at}.zip`,
    mimeType: 'application/zip',
    buffer: Buffer.from(zip),
  }));
  await page.locator('input[type=file]').setInputFiles(files);
}

test.beforeAll(async () => {
  const garden = (name: string) => readFileSync(path.join(ROOT, 'tests/browser/testing/garden', name));
  place.write({
    ...Object.fromEntries(
      ['lairsmith.config.ts', 'kinds.ts', 'game.ts', 'editing.ts'].map((name) => [name, garden(name)]),
    ),
    'core/pack.json': manifest,
    'core/plants.json': { fern: { name: 'Fern', height: 2 } },
    'index.html':
      '<!doctype html><link rel="icon" href="data:," /><script type="module" src="./main.js"></script>',
    'main.js': EMBEDDING,
  });
  const { build } = await import('vite');
  const alias = { 'lairsmith/mods': 'mods', lairsmith: 'index' };
  await Promise.all([
    succeeds(place.lairsmith('build', '--out', 'site', '--editor')),
    succeeds(place.lairsmith('build', '--out', 'garden.html')),
    build({
      configFile: false,
      root: place.folder,
      base: './',
      logLevel: 'error',
      resolve: {
        alias: Object.entries(alias).map(([find, name]) => ({
          find,
          replacement: path.join(ROOT, `dist/library/${name}.js`),
        })),
      },
    }),
  ]);
});
test.afterAll(() => place.dispose());

strictTest(
  'a built site plays with mods, keeps them, and keeps its keys from the game',
  async ({ page, host }) => {
    await page.goto(host('/garden/', filesOf(place.at('site'))));
    await expect(output(page)).toHaveText('Start 1: core:fern is 2');
    await expect(page).toHaveTitle('Garden');
    await page.evaluate(() => addEventListener('keydown', ({ key }) => (document.title += key)));

    await button(page, 'Mods').click();
    await add(page, tall('five', 5), tall('seven', 7), scripted('wild', 'return { by: 100 };'));
    await expect(output(page)).toHaveText(/fern is 107$/);
    await expect(page.getByRole('listitem', { name: 'five' })).toContainText('Conflicts with seven');
    await expect(page.getByRole('listitem', { name: 'five' })).toContainText('Plants changed: Fern');
    await button(page, 'Load seven earlier').click();
    await expect(output(page)).toHaveText(/fern is 105$/);
    await page.keyboard.type('ab');
    await page.getByRole('listitem', { name: 'wild' }).getByRole('button', { name: 'Remove' }).click();
    await expect(output(page)).toHaveText(/fern is 5$/);
    await page.keyboard.type('cd');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.type('!');
    await expect(page).toHaveTitle('Garden!');
    await button(page, 'Mods').click();
    await page.getByRole('dialog').evaluate((dialog: HTMLDialogElement) => {
      dialog.close();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '?', bubbles: true }));
    });
    await expect(page).toHaveTitle('Garden!?');

    await page.reload();
    await expect(output(page)).toHaveText('Start 1: core:fern is 5');
    await page.goto(`${page.url()}?safe`);
    await expect(output(page)).toHaveText('Start 1: core:fern is 2');
    await button(page, 'Load my mods').click();
    await expect(output(page)).toHaveText('Start 2: core:fern is 5');
  },
);

test('under dev, a link asks first, and a script that fails is named by its mod', async ({ page }) => {
  const address = `${await place.serve([COMMAND, 'dev', '--port', '0'])}play/`;
  await page.goto(shareLink(address, scripted('weed', 'throw new Error("No rain.");'))!);
  await expect(output(page)).toHaveText('Start 1: core:fern is 2');
  await button(page, 'Add and play').click();
  await expect(page.getByRole('alert')).toContainText('A script of weed failed');
  await button(page, 'Switch weed off').click();
  await expect(output(page)).toHaveText('Start 3: core:fern is 2');
  await expect(page.getByRole('alert')).toBeHidden();
});

strictTest(
  'new shipped packs are swapped in, broken ones are not, and another tab ends no game',
  async ({ page, context, host }) => {
    const address = host('/own/', filesOf(place.at('dist')));
    await page.goto(address);
    await expect(output(page)).toHaveText('Start 1: core:fern is 2');
    await page.evaluate('element.shipped = core("tall")');
    await expect(page.getByRole('alert')).toContainText(/last good ones.*plants.json:1:\d+/s);
    await expect(output(page)).toHaveText('Start 1: core:fern is 2');
    await page.evaluate('element.shipped = core(4)');
    await expect(output(page)).toHaveText('Start 1: core:fern is 4');
    await expect(page.getByRole('alert')).toBeHidden();

    const other = await context.newPage();
    await other.goto(address);
    await button(other, 'Mods').click();
    await add(other, tall('five', 5));
    await expect.poll(() => page.evaluate('heard')).toEqual(['start 2', 'shipped 4', 'tab 5']);
    await expect(output(page)).toHaveText('Start 1: core:fern is 4');
    await button(page, 'Mods').click();
    await expect(output(page)).toHaveText('Start 2: core:fern is 5');
    await page.evaluate('element.remove()');
    await expect.poll(() => page.evaluate('element.children.length')).toBe(0);
  },
);

strictTest('the manager alone mounts nothing, and tells the page of its content', async ({ page, host }) => {
  await page.goto(`${host('/own/', filesOf(place.at('dist')))}?alone`);
  await page.evaluate('element.open = true');
  await add(page, tall('five', 5));
  await expect(page.getByText('Added five 1.0.0.')).toBeVisible();
  await button(page, 'Done').click();
  await expect.poll(() => page.evaluate('heard')).toEqual(['start 2', 'mods 5', 'close']);
  await expect(page.locator('output, button')).toHaveCount(0);
});

test('any game plays from one file, and its site leads through the editor and back', async ({ page }) => {
  await page.goto(pathToFileURL(place.at('garden.html')).href);
  await button(page, 'Mods').click();
  await add(page, scripted('wild', 'return { by: 100 };'));
  await expect(output(page)).toHaveText(/fern is 102$/);

  await page.goto(await staticHost(place, 'site'));
  await button(page, 'Mods').click();
  await add(page, tall('five', 5));
  await page.getByRole('listitem', { name: 'five' }).getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('list', { name: 'In your pack' }).getByRole('button').click();
  await page.getByRole('textbox', { name: 'Height' }).selectText();
  await page.keyboard.type('9');
  await button(page, 'Play in the game').click();
  await expect(button(page, 'Mods')).toBeVisible();
  await expect(output(page)).toHaveText('Start 1: core:fern is 9');
});
