import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LayoutCanvas } from '../../editor/src/layouts/layout-canvas.ts';
import { tiled, tileLayer } from '../../packages/importers/src/testing/maps.ts';
import type { DevServer, Files } from './testing/dev-server.ts';
import { drop } from './testing/drop.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const orchard: Files = {
  '../lairsmith.config.ts': readFileSync(join(import.meta.dirname, 'testing/orchard/lairsmith.config.ts')),
  '../editing.ts': readFileSync(join(import.meta.dirname, 'testing/orchard/editing.ts')),
  '../core/pack.json': { format: 1, id: 'core', version: '1.0.0', name: 'Core' },
  '../core/grounds.json': {
    grass: { name: 'Grass' },
    hedge: { name: 'Hedge', solid: true },
    mud: { name: 'Mud' },
  },
  '../core/trees.json': { apple: { name: 'Apple' } },
  '../core/pests.json': { mole: { name: 'Mole' } },
  'pack.json': { format: 1, id: 'mod', version: '1.0.0', name: 'Mod', requires: { core: '^1.0.0' } },
  'raids.json': { spring: { name: 'Spring', days: [] } },
};

const stored = (server: DevServer, path: string) =>
  expect.poll(() => JSON.parse(server.read(path) ?? '{}') as unknown);

/** The middle of a tile, in pixels. */
const at = (column: number, row: number) => ({ x: 20 * column + 10, y: 20 * row + 10 });

test("another game's roles give it the canvas and the timeline", async ({ page, serve }) => {
  test.slow();
  const server = await serve(orchard);
  const editor = new EditorPage(page);
  await page.goto(server.url);
  const place = async (name: string, ...cells: [number, number][]) => {
    await page.locator('.palette').getByRole('button', { name, exact: true }).click();
    for (const cell of cells) await editor.stroke(cell);
  };

  await test.step('tiles, points, paths and things', async () => {
    await editor.button(/^Make a plot/).click();
    await expect(editor.field('Name')).toBeFocused();
    await expect(editor.field('Tiles across')).toHaveValue('20');
    for (const text of ['Hill', '14', '16']) {
      await page.keyboard.type(text);
      await editor.press(text === '16' ? 'Enter' : 'Tab');
    }
    await place('Mud', [1, 1]);
    await place('Farmer', [7, 12]);
    await editor.press('Delete');
    await expect(page.getByText('Farmer is required.')).toBeVisible();
    await place('Burrow', [6, 1], [12, 8]);
    await place('Trail', [10, 8], [10, 11]);
    await place('Patrol', [2, 13], [5, 14], [11, 14]);
    await place('Apple', [10, 4]);
    await stored(server, 'plots/hill.json').toMatchObject({
      hill: {
        key: { '#': 'core:hedge', '.': 'core:grass', m: 'core:mud' },
        map: expect.arrayContaining(['#m...........#']),
        farmer: at(7, 12),
        burrows: [
          { id: 'north', ...at(6, 1) },
          { id: 'east', ...at(12, 8), trail: [at(10, 8), at(10, 11)] },
        ],
        patrol: [at(2, 13), at(5, 14), at(11, 14)],
        planted: [{ tree: 'core:apple', ...at(10, 4) }],
      },
    });
  });

  await test.step("the game's overlay shades three tiles by three round the tree", async () => {
    const shadedTiles = () =>
      page.locator('ls-layout-canvas').evaluate((element: LayoutCanvas) => {
        const canvas = [...element.querySelectorAll('canvas')].at(-1)!;
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const pixels = new Uint32Array(data.buffer);
        const [first, last] = [pixels.indexOf(0xff563412), pixels.lastIndexOf(0xff563412)];
        return Math.round((last - first) / canvas.width / element.camera.tile / devicePixelRatio);
      });
    await expect.poll(shadedTiles).toBe(3);
  });

  await test.step('an area is drawn, moved, resized and edited', async () => {
    const bed = (fields: object) =>
      stored(server, 'plots/hill.json').toMatchObject({ hill: { beds: [{ id: 'bed', ...fields }] } });
    await place('Bed');
    await editor.stroke([4, 5], [2, 4]);
    await bed({ x: 40, y: 80, width: 60, height: 40, soil: 'loam' });
    await editor.stroke([3, 4], [3, 6]);
    await bed({ x: 40, y: 120, width: 60, height: 40 });
    await editor.stroke([4.5, 7.5], [6.5, 8.5]);
    await bed({ x: 40, y: 120, width: 100, height: 60 });
    await page.getByRole('combobox', { name: 'Soil' }).selectOption('clay');
    await editor.enter('Width', '90');
    await bed({ width: 90, soil: 'clay' });
  });

  await test.step('a group is added, and dragged to another lane', async () => {
    await editor.go('mod:spring');
    await editor.button('Add wave').click();
    await editor.button('Add group').click();
    await editor.choose('Mole');
    await expect(page.locator('.lane-name')).toHaveText(['north', 'east']);
    const bar = (await editor.button('3 × Mole').boundingBox())!;
    const lane = (await page.locator('.lane[data-lane="east"]').boundingBox())!;
    // A second is 16 px.
    await editor.drag({ x: bar.x + 8, y: bar.y + 12 }, { x: lane.x + 8 + 48, y: lane.y + 12 });
    const swarms = [{ pest: 'core:mole', many: 3, after: 3, every: 1, from: 'east' }];
    await stored(server, 'raids.json').toEqual({ spring: { name: 'Spring', days: [{ rest: 0, swarms }] } });
  });

  await test.step("the game's planner counts, and so does a patch to every raid", async () => {
    const before = server.read('raids.json')!;
    const [day] = JSON.parse(before).spring.days;
    server.write({ 'raids.json': { ...JSON.parse(before), '*': { days: { $append: [day] } } } });
    await page.getByRole('tab', { name: 'In the game' }).click();
    await expect(page.locator('.bar-group b')).toHaveText(['3 ×', '6 ×']);
    await expect(editor.button('Add wave')).toBeDisabled();
    server.write({ 'raids.json': before });
    await expect(editor.button('Add wave')).toBeEnabled();
  });

  await test.step('a renamed point takes its groups along', async () => {
    await editor.go('mod:hill');
    await editor.press('v');
    await editor.stroke([12, 8]);
    await editor.enter('Id', 'ditch');
    await expect.poll(() => server.read('raids.json')).toContain('"from": "ditch"');
  });

  await test.step('a dropped map becomes a plot', async () => {
    const room = '#### #..# ####';
    await drop(page, server, { 'dell.tmj': tiled(room, [tileLayer('Walls', room)]) });
    await expect(page.getByRole('dialog')).toContainText('The map has no object named "farmer"');
    await editor.button('Import').click();
    await stored(server, 'plots/dell.json').toMatchObject({
      dell: { map: room.split(' '), farmer: at(2, 1) },
    });
  });
  await test.step('a small window cuts off no button of a bar', async () => {
    await page.setViewportSize({ width: 820, height: 600 });
    for (const place of ['mod:hill', 'mod:spring', 'Plots all']) {
      await editor.go(place);
      const cutOff = () =>
        page
          .locator('.bar button:visible')
          .evaluateAll((buttons) =>
            buttons
              .filter(
                (one) =>
                  one.scrollWidth > one.clientWidth ||
                  one.getBoundingClientRect().right >
                    one.closest('header, nav, main, aside')!.getBoundingClientRect().right + 1,
              )
              .map((one) => one.ariaLabel ?? one.textContent),
          );
      await expect.poll(cutOff).toEqual([]);
    }
  });

  await test.step('"New pack" says how a pack is made here', async () => {
    await editor.go('New pack');
    await expect(page.getByRole('dialog')).toContainText('lairsmith new');
  });
  expect(server.diagnostics().map(({ message }) => message)).toEqual([
    expect.stringContaining('played in "mod:dell", which has no "ditch"'),
  ]);
});
