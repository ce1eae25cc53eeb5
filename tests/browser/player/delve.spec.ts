import type { Page } from '@playwright/test';
import { cellar, pack, shipped } from '../../testing/zips.ts';
import { button, expect, locate, startRun, test, worldOf } from './site.ts';

const middleOf = (column: number, row: number) => ({ x: 25 * column + 12.5, y: 25 * row + 12.5 });

/** The brightest color that is on screen in a tile, as `[red, green, blue]`. */
async function brightest(page: Page, column: number, row: number): Promise<number[]> {
  const [x, y] = await locate(page, middleOf(column, row));
  const png = await page.screenshot({ clip: { x: x - 12, y: y - 12, width: 24, height: 24 } });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(24, 24).getContext('2d');
      context?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const data = [...(context?.getImageData(0, 0, 24, 24).data ?? [])];
      const pixels = Array.from({ length: 24 * 24 }, (_, at) => data.slice(4 * at, 4 * at + 3));
      const light = (pixel: number[]) => pixel.reduce((sum, channel) => sum + channel);
      return pixels.reduce((best, pixel) => (light(pixel) > light(best) ? pixel : best));
    },
    [...png],
  );
}

const GOLD = [255, 215, 0];
const WILD = [201, 139, 255];
const DARK = [15, 12, 22];

test('walking onto gold in Delve takes one turn, and only what is in sight is bright', async ({
  page,
  visit,
}) => {
  await visit(shipped('delve'), cellar);
  await startRun(page, 'Delve');
  await expect(page.getByRole('heading', { name: 'Level 1 of 1' })).toBeVisible();
  await expect.poll(() => brightest(page, 2, 1)).toEqual(GOLD);
  await expect.poll(() => brightest(page, 1, 3)).toEqual(GOLD);
  expect(await brightest(page, 7, 3)).toEqual(DARK);
  expect(await brightest(page, 9, 1)).toEqual(DARK);

  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('log')).toHaveText('You pick up 42 gold pieces.');
  await expect(page.getByText('Turn 1', { exact: true })).toBeVisible();
  await expect.poll(() => brightest(page, 2, 1)).toEqual([255, 255, 255]);
  expect((await worldOf(page)).run).toMatchObject({ turns: 1, ledger: { purse: 42 } });

  // A click walks until something comes into view, which it does in the doorway.
  await page.mouse.click(...(await locate(page, middleOf(6, 1))));
  await expect(page.getByRole('region', { name: 'In sight' })).toContainText('Statue');
  await expect.poll(async () => (await worldOf(page)).units[0]).toMatchObject(middleOf(4, 1));
  for (const key of ['d', 'd', 's']) await page.keyboard.press(key);
  await expect.poll(async () => (await worldOf(page)).units[0]).toMatchObject(middleOf(6, 2));
  await expect(page.getByText('Turn 6', { exact: true })).toBeVisible();
  await expect.poll(() => brightest(page, 7, 3)).toEqual(GOLD);
  expect(await brightest(page, 9, 1)).toEqual([0, 255, 0]);
  const [red = 0, green = 0, blue = 0] = await brightest(page, 1, 3);
  expect([red > 80 && red < 140, green < red, blue < 30]).toEqual([true, true, true]);

  await page.keyboard.press('p');
  await page.reload();
  await page.getByLabel('Look').selectOption('Pictures');
  await button(page, 'Resume').click();
  await expect(page.getByText('Turn 6', { exact: true })).toBeVisible();
  // The statue has no picture, so its glyph is on a token, ringed in its side's color.
  await expect.poll(() => brightest(page, 7, 3)).not.toEqual(GOLD);
  expect(await brightest(page, 9, 1)).toEqual(WILD);
});

/** A merchant two squares east of the Delver, and a trap. */
const market = pack(
  'market',
  {
    'layouts.json': {
      market: {
        legend: { '.': 'base:floor' },
        rows: ['.......', '.......', '.......'],
        keeperStart: middleOf(1, 0),
        placements: [
          { monster: 'delve:merchant', side: 'neutral', ...middleOf(3, 1) },
          { trap: 'delve:burner', ...middleOf(6, 1) },
        ],
      },
    },
    'gold.json': { 'delve:underfoot': { piles: { min: 0, max: 0 } } },
    'variables.json': { 'delve:food': { start: 30 } },
    'campaigns.json': {
      'delve:delve': { startingGold: 100, scatter: { $replace: {} }, rooms: [{ layouts: ['market'] }] },
    },
  },
  { requires: { base: '*', delve: '*' } },
);

test('a ware is read, bought and eaten, across a reload', async ({ page, visit }) => {
  await visit(shipped('delve'), market);
  await startRun(page, 'Delve');
  await expect(page.getByRole('region', { name: 'In sight' })).toContainText('Fire Trap');
  await page.keyboard.press('.');
  await expect(page.getByRole('log')).toContainText("A merchant's bell");
  for (const key of ['d', 'd']) await page.keyboard.press(key);
  await expect(page.getByRole('tooltip')).toContainText('Gives 40 food.');

  await page.keyboard.press('p');
  await page.reload();
  await button(page, 'Resume').click();
  await button(page, 'Buy for 80').click();
  await button(page, 'Ration').click();
  await page.keyboard.press('u');
  await expect
    .poll(async () => (await worldOf(page)).run)
    .toMatchObject({ ledger: { purse: 20 }, inventory: [], variables: { 'delve:food': 70 } });
});
