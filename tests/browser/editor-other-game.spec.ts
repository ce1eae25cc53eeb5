import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Files } from './testing/dev-server.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const GARDEN = join(import.meta.dirname, 'testing/garden');
const LEAF =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M1 7Q1 1 7 1Q7 7 1 7" fill="#6c6"/></svg>';

const garden: Files = {
  ...Object.fromEntries(readdirSync(GARDEN).map((name) => [`../${name}`, readFileSync(join(GARDEN, name))])),
  '../core/pack.json': { format: 1, id: 'core', version: '1.0.0', name: 'Core' },
  '../core/plants.json': {
    fern: { name: 'Fern', height: 2, picture: 'leaf' },
    oak: { name: 'Oak', height: 9 },
  },
  '../core/sprites.json': { leaf: { image: 'assets/leaf.svg' } },
  '../core/assets/leaf.svg': LEAF,
  'pack.json': { format: 1, id: 'mod', version: '1.0.0', name: 'Mod', requires: { core: '^1.0.0' } },
};

async function open(page: Page, url: string) {
  await page.goto(`${url}#kind=plants`);
  await expect(page.getByRole('table', { name: 'plants' })).toBeVisible();
  return { editor: new EditorPage(page), game: page.locator('.stage output') };
}

test('another game plays beside the editor, follows each edit, and has its errors listed', async ({
  page,
  serve,
}) => {
  const server = await serve(garden);
  const { editor, game } = await open(page, server.url);
  await expect(game).toHaveText('Start 1: core:fern is 2');
  await expect(page.getByRole('table').locator('img.picture')).toHaveCount(1);
  expect(await page.evaluate(() => customElements.get('lairsmith-game'))).toBeUndefined();

  await editor.go('Oak plant');
  await expect(game).toHaveText('Start 1: core:oak is 9');
  await editor.type('Height', '25');
  await expect(game).toHaveText('Start 1: core:oak is 25');
  expect(server.read('plants.json')).toBeUndefined();
  await editor.press('Enter');
  await expect
    .poll(() => JSON.parse(server.read('plants.json') ?? '{}'))
    .toEqual({ 'core:oak': { height: 25 } });
  await editor.button('Restart').click();
  await expect(game).toHaveText('Start 2: core:oak is 25');

  server.write({ 'plants.json': { 'core:oak': { height: 25 }, '*': { height: { $mul: 2 } } } });
  await expect(game).toHaveText('Start 2: core:oak is 50');
  await expect(editor.field('Height')).toHaveValue('25');
  await expect(page.locator('.later')).toContainText('In the game: 50');

  const problems = page.getByRole('list', { name: 'Problems' });
  await page.evaluate(() => addEventListener('error', (event) => event.preventDefault()));
  await editor.enter('Height', '6.5');
  await expect(problems).toContainText(/RangeError: No plant is 13 high\.\s+game\.ts:\d+:\d+/);
  await editor.enter('Height', '4');
  await expect(game).toHaveText('Start 3: core:oak is 8');
  await expect(problems).toBeHidden();

  await editor.go('New script');
  await editor.answer('Spurt');
  await expect.poll(() => server.read('scripts/spurt.ts')).toContain('defineGrowth');
  expect(server.diagnostics()).toEqual([]);
  await page.locator('ls-text .view-line', { hasText: 'return' }).click();
  await editor.press('Home');
  await page.keyboard.type('world.rai');
  await expect(page.locator('.suggest-widget')).toContainText('rainfall');
  await editor.press('Enter');
  await page.keyboard.type('.toFixed(-1);');
  await editor.saved();
  server.write({ 'plants.json': { 'core:oak': { growth: 'spurt' } } });
  await expect(problems).toContainText('scripts/spurt.ts:8');
  await expect(editor.button(/A script stopped the run/)).toBeVisible();
});

test("another game's extension adds a panel, a view, a command and an importer", async ({ page, serve }) => {
  const server = await serve(garden);
  const { editor } = await open(page, server.url);
  const totals = page.getByRole('tabpanel', { name: 'Totals' });
  await expect(totals).toHaveText('2 plants, 11 hands in all');
  await editor.go('Double the height');
  await expect(page.locator('#toast')).toHaveText('Double the height failed. Open a plant first.');

  await editor.go('Fern plant');
  await page.getByRole('tab', { name: 'Ruler' }).click();
  await expect(page.locator('ls-main ls-drawing')).toHaveText('||');
  await editor.press('Control+Shift+H');
  await expect(page.locator('ls-main ls-drawing')).toHaveText('||||');
  await expect(totals).toHaveText('2 plants, 13 hands in all');
  await editor.press('Control+Z');
  await expect(totals).toHaveText('2 plants, 11 hands in all');

  const chooser = page.waitForEvent('filechooser');
  await editor.go('Import a file');
  await (
    await chooser
  ).setFiles({ name: 'Tall Reed.seed', mimeType: 'text/plain', buffer: Buffer.from('7') });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tall Reed');
  await expect
    .poll(() => JSON.parse(server.read('plants.json') ?? '{}'))
    .toEqual({ 'tall-reed': { name: 'Tall Reed', height: 7 } });
});

test('a game of kinds and packs alone is edited with no stage', async ({ page, serve }) => {
  const config = `import { defineGame, defineKind, field, sprites } from 'lairsmith';
    const fields = { height: field.number({ default: 1 }), picture: field.optional(field.reference('sprites')) };
    const kinds = [defineKind({ name: 'plants', description: 'Something that grows.', fields }), sprites];
    export default defineGame({ kinds, packs: ['./core'] });`;
  const server = await serve({ ...garden, '../lairsmith.config.ts': config });
  const { editor } = await open(page, server.url);
  await expect(editor.button('Restart')).toHaveCount(0);
  await editor.go('New plant');
  await editor.answer('Moss');
  await editor.enter('Height', '3');
  await editor.go('Plants all');
  const download = page.waitForEvent('download');
  await editor.button('Export CSV').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/moss.*Moss.*3/);
  server.write({ 'plants.json': { moss: { heigth: 3 } } });
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Did you mean "height"?');
});
