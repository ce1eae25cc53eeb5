import { seriousFindings } from './testing/axe.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

test('axe finds nothing serious in any panel, and panels can be resized', async ({ page, serve }) => {
  const editor = await EditorPage.open(page, (await serve({ 'monster.json': {} })).url);
  const stops: [string, () => Promise<unknown>][] = [
    ['layout', () => editor.button('Pause').last().click()],
    ['timeline', () => editor.go('War Party').then(() => page.locator('.bar-group').first().click())],
    [
      'form and problems',
      () => editor.go('Dragon monster').then(() => page.getByRole('tab', { name: 'Problems' }).click()),
    ],
    [
      'a trigger, its suggestions and the trace',
      async () => {
        await page.getByRole('tab', { name: 'Rules' }).click();
        await editor.go('Slimelet monster');
        await editor.button('Add ability').click();
        await editor.field('If').press('Control+Space');
      },
    ],
    ['table', () => editor.go('Heroes')],
    [
      'picker',
      () =>
        page
          .getByRole('tab', { name: 'Unit' })
          .click()
          .then(() => editor.button('Find a unit').click()),
    ],
    ['gallery and unit', () => editor.choose('Keeper').then(() => editor.go('Layouts'))],
    ['text', () => editor.openText('pack.json')],
  ];
  for (const [name, open] of stops) {
    await open();
    expect.soft(await seriousFindings(page), name).toEqual([]);
  }

  const before = (await page.getByRole('complementary').boundingBox())!;
  await editor.drag({ x: before.x, y: 300 }, { x: before.x - 100, y: 300 });
  expect((await page.getByRole('complementary').boundingBox())?.width).toBe(before.width + 100);
});

test('the work of a stroke on 256 × 256 tiles, and of a table of 10,000, does not grow with their size', async ({
  page,
  serve,
}) => {
  const rows = Array.from({ length: 256 }, () => '.'.repeat(256));
  const vast = {
    legend: { '.': 'base:floor' },
    rows,
    crystalPosition: { x: 6000, y: 6000 },
    entrances: [{ id: 'north', x: 12, y: 12 }],
  };
  const monsters = Array.from({ length: 10_000 }, (_, index) => [
    `m${index}`,
    { name: `M${index}`, hp: index + 1 },
  ]);
  const server = await serve({ 'layouts.json': { vast }, 'monsters.json': Object.fromEntries(monsters) });
  const editor = await EditorPage.openPaused(page, server.url);
  await editor.go('mod:vast');
  await expect(page.getByRole('status', { name: 'Routes' })).toContainText('north');
  await editor.press(...Array.from({ length: 10 }, () => '+'));
  const [from, to] = [await editor.tile([122, 128]), await editor.tile([132, 128])];
  const drawn = await page
    .locator('ls-layout-canvas > canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) => {
      const count = { tiles: 0 };
      const { prototype } = CanvasRenderingContext2D;
      const drawImage = Object.getOwnPropertyDescriptor(prototype, 'drawImage')!.value as (
        ...args: unknown[]
      ) => void;
      prototype.drawImage = function (this: CanvasRenderingContext2D, ...args: unknown[]) {
        if (this.canvas !== canvas && this.canvas.width === canvas.width) count.tiles++;
        drawImage.apply(this, args);
      };
      return count;
    });
  await editor.drag(from, to);
  await expect.poll(() => server.read('layouts.json')).toContain(`"${'.'.repeat(122)}${'#'.repeat(11)}.`);
  const { tiles } = await drawn.jsonValue();
  expect(tiles).toBeGreaterThan(0);
  expect(tiles).toBeLessThan((256 * 256) / 10);

  await editor.go('Monsters');
  await editor.button('HP').click();
  await editor.button('HP').click();
  await expect(page.getByRole('rowheader').first()).toContainText('mod:m9999');
  expect(await page.getByRole('row').count()).toBeLessThan(50);
  await page.getByRole('checkbox', { name: 'Tick mod:m9999' }).click();
  await page.getByRole('checkbox', { name: 'Tick mod:m9997' }).click({ modifiers: ['Shift'] });
  await editor.type('HP of mod:m9998', '*=2');
  await editor.press('Enter');
  const health = () =>
    Object.values(JSON.parse(server.read('monsters.json')!) as Record<string, { hp: number }>)
      .slice(-4)
      .map(({ hp }) => hp);
  await expect.poll(health).toEqual([9997, 19_996, 19_998, 20_000]);

  // Columns that are out of sight are not drawn, yet Tab reaches them all.
  await expect(editor.field('Description of mod:m9997')).toHaveCount(0);
  await expect
    .poll(
      async () => {
        await editor.press('Tab');
        return page.locator(':focus').getAttribute('aria-label');
      },
      { intervals: [0], timeout: 60_000 },
    )
    .toBe('Description of mod:m9997');
});
