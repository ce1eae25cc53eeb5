import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DevServer } from '../browser/testing/dev-server.ts';
import { EditorPage } from '../browser/testing/editor-page.ts';
import { withPage } from './browser.ts';
import { buildEarlierEditor } from './earlier-editor.ts';
import { sideBySide, type Row } from './measure.ts';

const SIDE = 256;
const MOVES = 40;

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
  const frame = () =>
    page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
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
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await devTools.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'TaskDuration')!
      .value;
  await moveTo(-2);
  await page.mouse.down();
  await moveTo(-1);
  const before = await spent();
  for (let step = 0; step < MOVES; step++) await moveTo(step);
  const seconds = (await spent()) - before;
  await editor.press('Escape');
  await page.mouse.up();
  await devTools.detach();
  return (1000 * seconds) / MOVES;
}

async function compared(now: Page, before: Page): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [view, zoom] of [
    ['whole', 1],
    ['zoomed in', 12],
  ] as const)
    for (const mode of ['Decoration', 'Tiles'] as const) {
      const [ours, theirs] = await sideBySide(
        5,
        () => moveCost(now, zoom, mode),
        () => moveCost(before, zoom),
      );
      rows.push({
        work: `painting ${mode.toLowerCase()} with four layers, ${view}, against one layer`,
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
