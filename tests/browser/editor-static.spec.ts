import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import sample from './testing/workspace-1.json' with { type: 'json' };
import { drop } from './testing/drop.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";
const TYPES: Record<string, string> = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

const host = createServer(({ url = '' }, response) => {
  const path = url.replace('/any/folder/', '') || 'index.html';
  response.writeHead(200, {
    'Content-Type': TYPES[path.split('.').at(-1)!] ?? 'text/html',
    'Content-Security-Policy': POLICY,
  });
  response.end(
    /^\/(blank|favicon)/.test(path) ? '' : readFileSync(join(import.meta.dirname, '../../dist/editor', path)),
  );
});
let site = '';

test.beforeAll(async () => {
  await new Promise<void>((listening) => host.listen(0, '127.0.0.1', listening));
  site = `http://127.0.0.1:${(host.address() as AddressInfo).port}/any/folder/`;
});
test.afterAll(() => host.close().closeAllConnections());

test('as a static site under a strict policy it keeps packs in the browser, and says when that is full', async ({
  page,
}) => {
  const editor = await EditorPage.openPaused(page, site);
  await editor.go('Thief hero');
  await editor.enter('Speed', '99');
  await expect(editor.status).toHaveText('Saved in this browser');
  await page.reload();
  await expect.poll(() => editor.playing('heroes', 'base:thief')).toMatchObject({ speed: 99 });

  const quota = await page.evaluateHandle(() => {
    const { prototype } = IDBObjectStore;
    const put = Object.getOwnPropertyDescriptor(prototype, 'put')!;
    prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return { raise: () => void Object.defineProperty(prototype, 'put', put) };
  });
  await editor.go('Thief hero');
  await editor.enter('Speed', '77');
  await expect(
    page.getByText("The browser's storage is full. Your edits to 1 file are only in this tab"),
  ).toBeVisible();
  await quota.evaluate((limit) => limit.raise());
  await expect(editor.status).toHaveText('Saved in this browser');

  await page.goto(`${site}index.html`);
  await editor.game.waitFor();
  await editor.openText('heroes.json');
  await expect(page.locator('.view-lines')).toContainText('"speed": 77');
});

test('a workspace of format 1 opens with its drafts, and a newer one is refused and left alone', async ({
  page,
}) => {
  const blank = new URL('/blank', site).href;
  /** Opens the database at a version, writing the sample into a new one. Gives the paths of its files. */
  const filesAt = async (version: number) => {
    await page.goto(blank);
    return page.evaluate(
      async ({ stores, format }) => {
        const request = indexedDB.open('lairsmith-editor', format);
        request.addEventListener('upgradeneeded', ({ oldVersion }) => {
          for (const { name, keyPath, rows } of oldVersion === 0 ? stores : []) {
            const store = request.result.createObjectStore(name, { keyPath });
            for (const row of rows)
              store.put('bytes' in row ? { ...row, bytes: new TextEncoder().encode(row.bytes) } : row);
          }
        });
        await new Promise((opened) => request.addEventListener('success', opened));
        const keys = request.result.transaction('files').objectStore('files').getAllKeys();
        await new Promise((read) => keys.addEventListener('success', read));
        request.result.close();
        return keys.result.map(String);
      },
      { stores: sample, format: version },
    );
  };

  await filesAt(1);
  const editor = await EditorPage.openPaused(page, site);
  await expect.poll(() => editor.playing('monsters', 'old:imp')).toMatchObject({ hp: 5 });
  await expect.poll(() => editor.playing('heroes', 'base:thief')).toMatchObject({ speed: 42 });
  await editor.saved();

  const files = await filesAt(2);
  expect(files).toEqual(['first,heroes.json', 'first,monsters.json', 'first,pack.json']);
  await page.goto(site);
  await expect(page.getByText('This browser holds a workspace newer than format 1.')).toBeVisible();
  expect(await filesAt(2)).toEqual(files);
});

test('a dropped pack or file never makes a twin, and each tab stays with the pack that it has open', async ({
  page,
  context,
}, { outputDir: root }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => ((document.body.dataset.persisted = 'asked'), true);
  });
  const editor = await EditorPage.openPaused(page, site);
  const other = await EditorPage.openPaused(await context.newPage(), site);
  const packs = page.getByRole('combobox', { name: 'Pack to edit' });
  const manifest = { format: 1, id: 'my-pack', version: '1.0.0', name: 'Mine', requires: { base: '^1.0.0' } };
  const zip = zipSync({
    'pack.json': strToU8(JSON.stringify(manifest)),
    'heroes.json': strToU8('{ "imp": { "name": "Imp", "hp": 5 }, "big": { "extends": "my-pack:imp" } }'),
  });

  await drop(page, { root }, { 'mine.zip': zip });
  await editor.button('Replace').click();
  await expect.poll(() => other.playing('heroes', 'my-pack:imp')).toMatchObject({ hp: 5 });
  await expect(page.locator('body')).toHaveAttribute('data-persisted', 'asked');
  await drop(page, { root }, { 'mine.zip': zip });
  await editor.button('Keep both').click();
  await expect(packs.locator('option')).toHaveText([/base/, /my-pack/, /my-pack-2/]);
  await expect.poll(() => other.playing('heroes', 'my-pack-2:big')).toMatchObject({ hp: 5 });
  await expect(other.page.locator('header option:checked')).toHaveText(/my-pack\s*$/);
  await other.page.close();

  await packs.selectOption({ index: 1 });
  await page.reload();
  await expect(packs.locator('option:checked')).toHaveText(/my-pack\s*$/);
  await drop(page, { root }, { 'heroes.json': { imp: { name: 'Imp', hp: 6 }, elf: { name: 'Elf', hp: 1 } } });
  await editor.button('Replace').click();
  await expect.poll(() => editor.playing('heroes', 'my-pack:big')).toMatchObject({ hp: 6 });
  expect(await editor.playing('heroes', 'my-pack:elf')).toMatchObject({ hp: 1 });
  await drop(page, { root }, { 'third/pack.json': { ...manifest, id: 'third' } }, ['third']);
  await expect(packs.locator('option:checked')).toHaveText(/third/);

  await editor.go('Make a share link');
  await editor.button('Copy the link').click();
  await expect(page.getByRole('textbox', { name: 'Address of the game' })).toBeFocused();
});
