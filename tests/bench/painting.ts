import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DevServer } from '../browser/testing/dev-server.ts';
import { EditorPage } from '../browser/testing/editor-page.ts';
import { nextFrame, withPage } from './browser.ts';
import { buildEarlierEditor } from './earlier-editor.ts';
import { taskTime } from './main-thread.ts';
import { sideBySide, type Row } from './measure.ts';

const SIDE = 256;
const MOVES = 25;

const square = <Item>(item: (x: number, y: number) => Item) =>
  Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (__, x) => item(x, y)));

const bare = {
  name: 'Vast',
  legend: { '.': 'base:floor', '#': 'base:wall' },
  rows: square((x, y) => (x % 9 === 4 && y % 7 === 3 ? '#' : '.')).map((row) => row.join('')),
  crystalPositions: [{ x: 37, y: 37 }],
  entrances: [{ x: 6380, y: 6380 }],
};

const decoration = [0, 1, 2, 3].map((index) => ({
  id: `layer-${index}`,
  over: index === 3,
  sprites: { a: 'base:dressing' },
  rows: square((x, y) => `a${4 + ((x * 7 + y * 3 + index) % 20)}${x % 2 ? '/h' : ''}`).map((row) =>
    row.join(' '),
  ),
}));

/** The milliseconds of the page's own thread that one move of a stroke takes, up to its frame. The stroke is given up. */
async function moveCost(page: Page, zoom: number, mode?: 'Tiles' | 'Decoration'): Promise<number> {
  const editor = new EditorPage(page);
  const frame = () => nextFrame(page);
  if (mode)
    await page.getByRole('tablist', { name: 'What to paint' }).getByRole('tab', { name: mode }).click();
  await editor.button('Fit in view').click();
  await frame();
  const canvas = page.locator('ls-layout-canvas');
  await canvas.evaluate((element: HTMLElementTagNameMap['ls-layout-canvas'], by) => element.zoom(by), zoom);
  const { x, y, width, height } = (await canvas.boundingBox())!;
  const moveTo = (step: number) =>
    page.mouse
      .move(x + width / 2 + 150 * Math.cos(step / 7), y + height / 2 + 150 * Math.sin(step / 7))
      .then(frame);
  await moveTo(-2);
  await page.mouse.down();
  await moveTo(-1);
  const taken = await taskTime(page, async () => {
    for (let step = 0; step < MOVES; step++) await moveTo(step);
  });
  await editor.press('Escape');
  await page.mouse.up();
  return taken / MOVES;
}

async function compared(now: Page, before: Page): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [view, zoom] of [
    ['whole', 1],
    ['zoomed in', 12],
  ] as const) {
    const [decorating, tiling, theirs] = await sideBySide(
      5,
      () => moveCost(now, zoom, 'Decoration'),
      () => moveCost(now, zoom, 'Tiles'),
      () => moveCost(before, zoom),
    );
    for (const [what, ours] of [
      ['decoration', decorating],
      ['tiles', tiling],
    ] as const)
      rows.push({
        work: `painting ${what} with four layers, ${view}, against the one-layer editor`,
        rounds: [ours, theirs],
        atMost: 1,
      });
  }
  return rows;
}

const withLayout = <Result>({ url }: DevServer, work: (page: Page) => Promise<Result>) =>
  withPage(url, async (page) => {
    await (await EditorPage.openPaused(page, url)).go('Vast layout');
    return work(page);
  });

export async function* painting(): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'lairsmith-bench-'));
  const now = new DevServer({ 'layouts.json': { vast: { ...bare, decoration } } });
  const before = new DevServer({ 'layouts.json': { vast: bare } });
  try {
    await Promise.all([before.start(buildEarlierEditor(folder)), now.start()]);
    yield* await withLayout(now, (ours) => withLayout(before, (theirs) => compared(ours, theirs)));
  } finally {
    await Promise.all([now.dispose(), before.dispose()]);
    rmSync(folder, { recursive: true });
  }
}
