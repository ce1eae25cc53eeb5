import type { Page } from '@playwright/test';
import { aseprite, png } from '../../packages/importers/src/testing/pictures.ts';
import { seriousFindings } from './testing/axe.ts';
import { drop } from './testing/drop.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const SIDE = 16;
const [COLUMNS, ROWS] = [6, 4];

/** Each frame has a color of its own. */
const TILESET = png(COLUMNS * SIDE, ROWS * SIDE, (x, y) => {
  const frame = Math.floor(y / SIDE) * COLUMNS + Math.floor(x / SIDE);
  return [40 + ((frame * 67) % 90), 40 + ((frame * 131) % 90), 60 + (x % SIDE), 255];
});

/** A moth of two frames, one pure green and one pure blue, as nothing else in the game is. */
const MOTH = {
  'moth.png': png(2 * SIDE, SIDE, (x) => (x < SIDE ? [0, 255, 0, 255] : [0, 0, 255, 255])),
  'moth.json': aseprite(
    'moth.png',
    SIDE,
    [
      [0, 0],
      [SIDE, 0],
    ],
    [{ name: 'Idle', from: 0, to: 1 }],
    () => ({ duration: 300 }),
  ),
};

async function clickFrame(page: Page, frame: number, columns = COLUMNS, rows = ROWS): Promise<void> {
  const sheet = page.getByRole('application', { name: 'Frames' });
  const { width, height } = (await sheet.boundingBox())!;
  await sheet.click({
    position: {
      x: (((frame % columns) + 0.5) * width) / columns,
      y: ((Math.floor(frame / columns) + 0.5) * height) / rows,
    },
  });
}

test('a dropped tileset and an Aseprite sheet become a decorated room with an animated monster', async ({
  page,
  serve,
}) => {
  const server = await serve();
  const editor = await EditorPage.start(page, server.url);
  await editor.press('F6');
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const sprite = (id: string) => expect.poll(() => editor.playing('sprites', `mod:${id}`));
  const room = () =>
    editor.playing('layouts', 'mod:crypt') as Promise<{ rows: string[]; legend: object } | undefined>;
  const expectAccessible = async () => expect(await seriousFindings(page)).toEqual([]);

  await test.step('from the picture to a painted room in ten clicks at most', async () => {
    const clicks = await page.evaluateHandle(() => {
      const counter = { count: 0 };
      addEventListener('pointerdown', () => counter.count++, true);
      return counter;
    });
    await drop(page, server, { 'crypt.png': TILESET });
    await expect(editor.field('Frame width')).toHaveValue('16');
    await expectAccessible();
    await editor.button('Slice into 6 × 4 frames').click();
    await tab('Floor');
    for (const frame of [4, 5]) await clickFrame(page, frame);
    await expectAccessible();
    await tab('Wall');
    await clickFrame(page, 0);
    await editor.button('Paint a layout').click();
    await editor.button('Create').click();
    await editor.stroke([3, 2], [6, 2]);
    await editor.press('F6');
    await expect.poll(async () => (await room())?.rows[2]).toMatch(/^#\.\.####\./);
    expect((await room())?.legend).toEqual({ '#': 'mod:crypt-wall', '.': 'mod:crypt-floor' });
    expect(await clicks.evaluate(({ count }) => count)).toBe(9);
    await sprite('crypt-floor').toMatchObject({
      variants: [
        { frame: 4, weight: 4 },
        { frame: 5, weight: 1 },
      ],
    });
  });

  await test.step('decoration', async () => {
    await tab('Decoration');
    await page.getByRole('application', { name: /^Frame/ }).click();
    await editor.stroke([2, 4]);
    await expect.poll(room).toMatchObject({ decoration: [{ sprites: { a: 'mod:crypt' } }] });
  });

  await test.step('pieces are pointed at, by keys too, and a prop is cut', async () => {
    await editor.go('crypt-wall sprite');
    await page.getByLabel('Pieces', { exact: true }).selectOption('47');
    await expect(
      page.getByText('Click piece 17 of 47, which joins north, east, and northeast.'),
    ).toBeVisible();
    await page.getByRole('application', { name: 'Frames' }).focus();
    await editor.press('End', 'ArrowUp', 'Enter');
    await expect
      .poll(async () => ((await editor.playing('sprites', 'mod:crypt-wall'))!.pieces as number[])[16])
      .toBe(17);
    await expectAccessible();
    await tab('Prop');
    for (const frame of [10, 11]) await clickFrame(page, frame);
    await sprite('crypt-prop').toMatchObject({ animations: { idle: { frames: [10] } } });
    await sprite('crypt-prop-2').toMatchObject({ animations: { idle: { frames: [11] } } });
  });

  await test.step('a sheet is animated, and made a monster', async () => {
    await drop(page, server, MOTH);
    await expect(page.getByRole('img', { name: 'Preview of idle' })).toBeVisible();
    await editor.button('death').click();
    for (const frame of [0, 1, 1]) await clickFrame(page, frame, 2, 1);
    await editor.button('Remove the step').click();
    await editor.button('Move the step earlier').click();
    await editor.enter('Milliseconds of step 1', '500');
    await sprite('moth').toMatchObject({
      animations: { death: { frames: [1, 0], durations: [0.5, 0.125] } },
    });
    await expectAccessible();
    await editor.button('Use it for…').click();
    await page.getByRole('option', { name: 'New monster' }).click();
    await editor.button('Create').click();
  });

  await test.step('the monster is placed, and moves in the game', async () => {
    await editor.button(/^Layouts/).click();
    await page.locator('ls-explorer').getByText('Crypt', { exact: true }).click();
    await tab('Tiles');
    await page.locator('.palette').getByRole('button', { name: 'Moth', exact: true }).click();
    await editor.stroke([2, 12]);
    await expect.poll(room).toMatchObject({ placements: [{ monster: 'mod:moth' }] });
    // A bot would burn it at once.
    await page.getByLabel('Played by').selectOption('Me');
    await page.locator('ls-main').getByRole('button', { name: 'Play', exact: true }).click();
    await expect.poll(async () => (await editor.world()).run.room.layout).toBe('mod:crypt');
    const shows = (channel: number) =>
      editor.game
        .locator('canvas')
        .first()
        .evaluate((canvas: HTMLCanvasElement, pure) => {
          const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
          return data.some(
            (_, at) =>
              at % 4 === 0 &&
              [0, 1, 2].every((of) => (of === pure ? data[at + of]! > 140 : data[at + of]! < 30)),
          );
        }, channel);
    for (const channel of [1, 2]) await expect.poll(() => shows(channel), { intervals: [70] }).toBe(true);
  });
  await editor.saved();
  expect(server.diagnostics()).toEqual([]);
});
