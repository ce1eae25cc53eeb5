import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { test as base } from '../testing/coverage.ts';
import { strToU8 } from 'fflate';
import { filesOf, pack, shipped } from '../../testing/zips.ts';

const FOLDER = '/some/folder/';
const POLICY = "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'";
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

type Host = (folder: string, files: Record<string, Uint8Array>) => string;

/**
 * Playwright's `test`, with `host`, which serves files from a folder under a strict Content Security Policy and gives
 * its address, and `visit`, which opens the built player there with `base` and more packs. An uncaught error or a
 * breach of the policy fails the test.
 */
export const test = base.extend<{ host: Host; visit: (...packs: Uint8Array[]) => Promise<void> }>({
  host: async ({ context }, use) => {
    const files = new Map<string, Uint8Array>();
    const server = createServer((request, response) => {
      const path = new URL(request.url ?? '', 'http://host').pathname.replace(/\/$/, '/index.html');
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(files.has(path) ? 200 : 404, {
        'content-type': type,
        'content-security-policy': POLICY,
      });
      response.end(files.get(path));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use((folder, more) => {
      for (const [path, bytes] of Object.entries(more)) files.set(folder + path, bytes);
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`;
    });
    server.closeAllConnections();
    server.close();
    expect(errors).toEqual([]);
  },
  visit: async ({ page, host }, use) => {
    await use(async (...packs) => {
      const files = filesOf('dist/player');
      const names = [shipped('base'), ...packs].map((zip, index) => {
        files[`packs/${index}.zip`] = zip;
        return `${index}.zip`;
      });
      files['packs/index.json'] = strToU8(JSON.stringify({ format: 1, packs: names }));
      await page.goto(host(FOLDER, files));
    });
  },
});

export { expect };

/** One open room with nothing wild in it, held in a moment. */
export const quiet = pack('quiet', {
  'waves.json': { none: { waves: [] } },
  'campaigns.json': {
    'base:siege': {
      scatter: { monsterCount: 0 },
      rooms: { $edit: { '*': { layouts: ['base:empty'], waves: ['none'] } } },
    },
  },
});

/** A visible button, by its name. */
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** The World that is being played. */
export const worldOf = (page: Page) =>
  page.evaluate(() => {
    const world = document
      .querySelector('lairsmith-player')
      ?.shadowRoot?.querySelector('lairsmith-game')?.world;
    if (!world) throw new Error('No run is being played.');
    return world;
  });

/** Where a point of the layout is on the page, once a few frames have shown it. */
export async function locate(page: Page, point: { x: number; y: number }): Promise<[number, number]> {
  const at = await page.evaluate(async ({ x, y }) => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    return document
      .querySelector('lairsmith-player')
      ?.shadowRoot?.querySelector('lairsmith-game')
      ?.locate({ x, y });
  }, point);
  return [at?.x ?? NaN, at?.y ?? NaN];
}

/** Starts a campaign from the title, with what New run offers left as it is. */
export async function startRun(page: Page, campaign: string, seed = '7'): Promise<void> {
  await page.getByLabel('Seed').fill(seed);
  await page
    .getByRole('region', { name: campaign, exact: true })
    .getByRole('button', { name: 'New run' })
    .click();
  const [start, room] = [button(page, /^Start$/), page.getByRole('heading', { name: /^(Room|Level) 1 of/ })];
  await expect(start.or(room)).toBeVisible();
  if (await start.isVisible()) await start.click();
  await expect(room).toBeVisible();
}

/** Saves the run and goes to the title. */
export async function quit(page: Page): Promise<void> {
  await button(page, 'Pause').click();
  await button(page, 'Save and quit').click();
  await expect(button(page, 'Settings')).toBeVisible();
}

/** Chooses a reward or a room by its number, once that works. */
export async function choose(page: Page, key: string): Promise<void> {
  await page.locator('.choice .ready').first().waitFor({ state: 'attached' });
  await page.keyboard.press(key);
}

/** Drops a file on the page. */
export async function drop(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  await page.locator('lairsmith-game').waitFor();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.locator('lairsmith-game').dispatchEvent('drop', { dataTransfer });
}
