import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { seriousFindings } from './testing/axe.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';
import { colorOf, COMPARED, GUTTER, SAMPLER, samplerArt } from './testing/sampler.ts';

/** Where the layout is on a canvas: its top left corner and a tile's width. */
interface Place {
  x: number;
  y: number;
  tile: number;
}

const LAIR_ROOM = {
  ...SAMPLER,
  crystalPositions: [{ x: 96, y: 608 }],
  entrances: [{ x: 608, y: 608 }],
};

/** The compared tiles, as red, green, blue and alpha of each pixel. */
const pixelsOf = (canvas: Locator, place: Place) =>
  canvas.evaluate(
    (element: HTMLCanvasElement, { x, y, tile, columns, rows }) =>
      element.getContext('2d')!.getImageData(x, y, columns * tile, rows * tile).data,
    { ...place, ...COMPARED },
  );

/** The same of the editor's canvas, once its tiles are so wide. */
async function editorPixels(page: Page, tile: number) {
  const place = await page.locator('ls-layout-canvas').evaluate(async (element, wanted) => {
    const canvas = element as HTMLElementTagNameMap['ls-layout-canvas'];
    canvas.editing.state.showsGrid = false;
    canvas.zoom(wanted / canvas.camera.tile);
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return canvas.camera.viewportFor(canvas.editing.layout, canvas.clientWidth, canvas.clientHeight, 1);
  }, tile);
  return pixelsOf(page.getByRole('application', { name: /^Layout/ }), { ...place, tile });
}

/** How many values differ by more than rounding. */
const differences = (a: Uint8ClampedArray, b: Uint8ClampedArray) =>
  a.filter((value, at) => Math.abs(value - b[at]!) > 3).length;

function colorAt(pixels: Uint8ClampedArray, tile: number, column: number, row: number) {
  const start = 4 * (Math.floor(row * tile) * COMPARED.columns * tile + Math.floor(column * tile));
  return [...pixels.subarray(start, start + 3)];
}

test("the canvas and Lair's view draw the same layout the same", async ({ page, serve }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const server = await serve({ ...samplerArt({ low: true }), 'layouts.json': { sampler: LAIR_ROOM } });
  const editor = await EditorPage.openPaused(page, server.url);
  await editor.go('Sampler layout');
  const canvas = editor.game.locator('canvas').first();
  await editor.game.evaluate((game: HTMLElementTagNameMap['lairsmith-game']) => {
    game.pilot = undefined;
    game.setup = { campaign: 'base:siege', seed: 1, start: { layout: 'mod:sampler' } };
  });
  const placeInGame = async (): Promise<Place> => {
    const box = (await canvas.boundingBox())!;
    const [corner, next] = await editor.game.evaluate((game: HTMLElementTagNameMap['lairsmith-game']) =>
      [0, 64].map((x) => game.locate({ x, y: 0 })!),
    );
    return {
      x: Math.round(corner!.x - box.x),
      y: Math.round(corner!.y - box.y),
      tile: Math.round(next!.x - corner!.x),
    };
  };

  await expect(async () => {
    const place = await placeInGame();
    const [inGame, inEditor] = [await pixelsOf(canvas, place), await editorPixels(page, place.tile)];
    expect(differences(inGame, inEditor)).toBe(0);
    // The frame's quarter that each flip brings to the top right, as in Tiled.
    const corners = [1, 0, 3, 2, 2, 0, 3, 1];
    expect(corners.map((_, column) => colorAt(inGame, place.tile, column + 0.75, 0.25))).toEqual(
      corners.map((quarter) => colorOf(9, quarter)),
    );
    // This rock joins on all eight sides, and so is the last piece.
    expect(colorAt(inGame, place.tile, 2.25, 2.25)).toEqual(colorOf(63 - 46, 0));
  }).toPass();

  for (const tile of [9, 13, 21, 37]) {
    const pixels = await editorPixels(page, tile);
    const isGutter = (_: number, at: number) =>
      at % 4 === 0 && GUTTER.every((value, of) => Math.abs(pixels[at + of]! - value) < 50);
    expect(pixels.filter(isGutter)).toHaveLength(0);
  }
});

test('the canvas and lairsmith/runtime draw the same level the same, and follow an edit', async ({
  page,
  serve,
}) => {
  const fixture = (name: string) => readFileSync(join(import.meta.dirname, 'testing/meadow', name));
  const server = await serve({
    '../lairsmith.config.ts': fixture('lairsmith.config.ts'),
    '../game.ts': fixture('game.ts'),
    '../core/pack.json': { format: 1, id: 'core', version: '1.0.0', name: 'Core' },
    'pack.json': { format: 1, id: 'mod', version: '1.0.0', name: 'Mod' },
    'levels.json': { sampler: SAMPLER },
    ...samplerArt(),
  });
  // The compared tiles must fit beside the decoration palette.
  await page.setViewportSize({ width: 1400, height: 720 });
  const editor = new EditorPage(page);
  await page.goto(server.url);
  await editor.button(/^Make a level/).waitFor();
  await editor.go('Sampler level');
  const inGame = () => pixelsOf(page.locator('.stage canvas'), { x: 0, y: 0, tile: 32 });
  const expectAlike = () =>
    expect.poll(async () => differences(await inGame(), await editorPixels(page, 32))).toBe(0);
  await expectAlike();

  await page.getByRole('tab', { name: 'Decoration' }).click();
  await editor.button('flips').click();
  await editor.button('Erase').click();
  await editor.stroke([0, 0], [1, 0]);
  await page.mouse.move(0, 0);
  await expect.poll(async () => colorAt(await inGame(), 32, 0.25, 0.25)).not.toEqual(colorOf(9, 0));
  await expectAlike();
});

test('a room is decorated by mouse and keys, stroke by stroke, while it is played', async ({
  page,
  serve,
}) => {
  const room = { ...LAIR_ROOM, decoration: undefined };
  const server = await serve({ ...samplerArt({ low: true }), 'layouts.json': { sampler: room } });
  const editor = await EditorPage.openPaused(page, server.url);
  const layers = () =>
    expect.poll(() => JSON.parse(server.read('layouts.json')!).sampler.decoration as unknown);
  await editor.go('Sampler layout');
  await page.getByRole('tab', { name: 'Decoration' }).click();
  const sheet = page.getByRole('application', { name: /^Frame/ });
  const box = (await sheet.boundingBox())!;
  const frame = (x: number, y: number) => ({
    x: box.x + ((x + 0.5) * box.width) / 8,
    y: box.y + ((y + 0.5) * box.height) / 8,
  });

  await test.step('a block is dragged out, turned and painted', async () => {
    await editor.drag(frame(1, 1), frame(2, 1));
    await editor.stroke([1, 0]);
    await editor.press('z');
    await editor.stroke([4, 0]);
    await layers().toEqual([
      { id: 'props', sprites: { a: 'sheet' }, rows: ['. a9 a10 . a9/hd', '. . . . a10/hd'] },
    ]);
    expect(server.read('layouts.json')).toMatch(/^\s*"\. \. \. \. a10\/hd"$/m);
    await editor.press('Control+Z');
    await layers().toMatchObject([{ rows: ['. a9 a10'] }]);
  });

  await test.step('a stamp goes off the grid on a layer of its own, and gives light', async () => {
    await editor.button('Add a layer').click();
    await editor.button('Rename the layer').click();
    await editor.answer('Tree tops');
    await sheet.press('ArrowDown');
    await editor.button('Off grid').click();
    await editor.stroke([5, 4]);
    await page.getByRole('checkbox', { name: 'Light' }).click();
    await editor.enter('Radius', '120');
    await editor.enter('X', '350');
    await layers().toMatchObject([
      {},
      { id: 'tree-tops', stamps: [{ frame: 17, x: 350, light: { radius: 120 } }] },
    ]);
    expect(await seriousFindings(page)).toEqual([]);
  });

  await test.step('layers are moved past the units, locked and hidden', async () => {
    await editor.button('Move tree-tops').press('ArrowUp');
    await expect(editor.button('Move tree-tops')).toBeFocused();
    const [grip, top] = [
      (await editor.button('Move props').boundingBox())!,
      (await editor.button('Move tree-tops').boundingBox())!,
    ];
    await editor.drag({ x: grip.x + 8, y: grip.y + 8 }, { x: top.x + 8, y: top.y + 8 });
    await editor.button('Lock props').click();
    await editor.stroke([7, 7]);
    await expect(page.getByText('The layer "props" is locked.')).toBeVisible();
    await editor.button('Hide tree-tops').click();
    await layers().toMatchObject([
      { id: 'tree-tops', over: true, hidden: true },
      { id: 'props', over: true, locked: true },
    ]);
    await expect
      .poll(async () => (await editor.playing('layouts', 'mod:sampler'))?.decoration)
      .toHaveLength(2);
  });
  expect(server.diagnostics()).toEqual([]);
});
