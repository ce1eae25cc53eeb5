// Packs with much art, under the dev server.
import type { Page } from '@playwright/test';
import type { DevServer, Files } from '../browser/testing/dev-server.ts';
import { EditorPage } from '../browser/testing/editor-page.ts';
import { nextFrame, withPage, withServers } from './browser.ts';
import { elapsed, sideBySide, type Row } from './measure.ts';
import { noisyPng } from './pictures.ts';

/** Sprites with a picture of 1 MB each. */
function gallery(count: number): Files {
  const names = Array.from({ length: count }, (_, index) => `art${index}`);
  return {
    'sprites.json': Object.fromEntries(names.map((name) => [name, { image: `assets/${name}.png` }])),
    ...Object.fromEntries(names.map((name, index) => [`assets/${name}.png`, noisyPng(500, 500, index)])),
  };
}

/** The same, each on a monster in Siege's shop. */
function shown(count: number): Files {
  const monster = (name: string) => [name, { extends: 'base:goblin', name, sprite: name, tags: ['hire'] }];
  const files = gallery(count);
  return { ...files, 'monsters.json': Object.fromEntries(Object.keys(files['sprites.json']!).map(monster)) };
}

/** Asks for the player's page and packs as a browser does that has been there before. */
function servingAgain({ url }: DevServer) {
  const tags = new Map<string, string>();
  const get = async (path: string) => {
    const response = await fetch(`${url}play/${path}`, {
      headers: { 'If-None-Match': tags.get(path) ?? '' },
    });
    if (!response.ok && response.status !== 304) throw new Error(`${path}: ${response.status}`);
    tags.set(path, response.headers.get('ETag') ?? '');
    return Buffer.from(await response.arrayBuffer());
  };
  return () =>
    elapsed(async () => {
      await get('');
      const { packs } = JSON.parse((await get('packs/index.json')).toString()) as { packs: string[] };
      await Promise.all(packs.map((name) => get(`packs/${name}`)));
    });
}

function opening(much: DevServer, little: DevServer) {
  const open =
    (page: Page, { url }: DevServer) =>
    async () => {
      await page.goto('about:blank');
      return elapsed(() => EditorPage.start(page, url));
    };
  return withPage('about:blank', (page) => sideBySide(7, open(page, much), open(page, little)));
}

export async function* art(): AsyncGenerator<Row> {
  const [opened, served] = await withServers([gallery(60), gallery(6)], async (much, little) => [
    await opening(much, little),
    await sideBySide(21, servingAgain(much), servingAgain(little)),
  ]);
  yield { work: 'opening the editor with 60 MB of art, against 6 MB', rounds: opened!, atMost: 2 };
  yield {
    work: "the same, with every picture in the game's shop",
    rounds: await withServers([shown(60), shown(6)], opening),
    atMost: 2,
  };
  yield { work: 'serving `/play/` again with 60 MB of art, against 6 MB', rounds: served!, atMost: 2 };
}

const [SHEET, FRAME, MONSTERS, SPECKS] = [4096, 128, 20, 12];
const COLUMNS = SHEET / FRAME;

/** Monsters in Siege's shop, each with a row of frames: of one sheet, or as a picture of its own. */
function herd(isShared: boolean): Files {
  const names = Array.from({ length: MONSTERS }, (_, index) => `beast${index}`);
  const byName = (make: (name: string, row: number) => unknown) =>
    Object.fromEntries(names.map((name, row) => [name, make(name, row)]));
  const spriteOf = (name: string, row: number) => ({
    image: `assets/${isShared ? 'sheet' : name}.png`,
    columns: COLUMNS,
    rows: isShared ? COLUMNS : 1,
    animations: { idle: { frames: [isShared ? row * COLUMNS : 0] } },
  });
  const pictures = isShared
    ? [['assets/sheet.png', noisyPng(SHEET, SHEET, 0, SPECKS)]]
    : names.map((name, row) => [`assets/${name}.png`, noisyPng(SHEET, FRAME, row, SPECKS)]);
  return {
    'sprites.json': byName(spriteOf),
    'monsters.json': byName((name) => ({ extends: 'base:goblin', name, sprite: name, tags: ['hire'] })),
    ...Object.fromEntries(pictures),
  };
}

/** From the click that starts a run to the frame after all its icons are decoded. */
async function startRun(first: Page, { url }: DevServer): Promise<number> {
  const page = await first.context().browser()!.newPage();
  await page.goto(`${url}play/`);
  await page.getByLabel('Seed').fill('7');
  await page
    .getByRole('region', { name: 'Siege', exact: true })
    .getByRole('button', { name: 'New run' })
    .click();
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await start.waitFor();
  await nextFrame(page);
  const taken = await elapsed(async () => {
    await start.click();
    await page
      .getByText(`beast${MONSTERS - 1}`)
      .first()
      .waitFor({ state: 'attached' });
    await page.locator('img.icon').evaluateAll(async (icons: HTMLImageElement[]) => {
      while (icons.some(({ naturalWidth }) => naturalWidth === 0)) await new Promise(requestAnimationFrame);
    });
    await nextFrame(page);
  });
  await page.close();
  return taken;
}

export async function* sheet(): AsyncGenerator<Row> {
  yield {
    work: 'starting a run whose 20 monsters share a 4096 px sheet, against separate pictures',
    rounds: await withServers([herd(true), herd(false)], (shared, separate) =>
      withPage('about:blank', (page) =>
        sideBySide(
          7,
          () => startRun(page, shared),
          () => startRun(page, separate),
        ),
      ),
    ),
    atMost: 1.5,
  };
}
