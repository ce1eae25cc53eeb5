import { readFileSync } from 'node:fs';
import { ldtkLevel, points, tiled, tileLayer } from '../../packages/importers/src/testing/maps.ts';
import { drop } from './testing/drop.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const CAVE = '##### #...# #.#.# #...# #####';

test('a dropped map is previewed, and imported as one undoable edit', async ({ page, serve }) => {
  const server = await serve();
  const editor = await EditorPage.openPaused(page, server.url);
  const dialog = page.getByRole('dialog');
  const layers = [
    tileLayer('Moss', '#.... ..... ..... ..... .....'),
    tileLayer('Rock', CAVE),
    points(['crystal', 3, 3], ['entrance', 1, 1], ['torch', 2, 1]),
  ];
  await drop(page, server, { 'cave.tmj': tiled(CAVE, layers) });
  await expect(dialog).toContainText('Left out the layer "Rock"');
  const picture = () => dialog.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const mossy = await picture();
  await dialog.getByLabel('Walls layer').selectOption('Rock');
  await expect(dialog).toContainText('Left out the layer "Moss", 1 object "torch".');
  await expect.poll(picture).not.toBe(mossy);
  expect(server.read('layouts/cave.json')).toBeUndefined();
  await editor.button('Import').click();
  await expect(page.getByRole('heading', { name: 'cave', exact: true })).toBeVisible();
  await expect.poll(async () => (await editor.playing('layouts', 'mod:cave'))?.rows).toEqual(CAVE.split(' '));
  await editor.saved();
  expect(server.diagnostics()).toEqual([]);
  await editor.press('Control+Z');
  await expect.poll(() => server.read('layouts/cave.json')).toBeUndefined();

  await drop(page, server, { 'slant.tmj': tiled(CAVE, layers, { orientation: 'isometric' }) });
  await expect(dialog).toContainText(/slant.tmj was not imported.*isometric/s);
  await editor.button('Close').click();

  const levels = ['Hall', 'Crypt'].map((identifier) => ({
    identifier,
    layerInstances: null,
    externalRelPath: `keep/${identifier}.ldtkl`,
  }));
  const project = {
    'world/keep.ldtk': { levels },
    'world/keep/Hall.ldtkl': ldtkLevel('Hall', CAVE),
    'world/keep/Crypt.ldtkl': ldtkLevel('Crypt', '### #.# ###'),
    'world/tiles.png': 'no part of the import',
  };
  await drop(page, server, project, ['world/keep.ldtk']);
  await expect(dialog).toContainText('The level file "keep/Hall.ldtkl" is missing');
  await editor.button('Close').click();
  await drop(page, server, project);
  await expect(dialog.getByRole('figure')).toHaveText(['hall', 'crypt']);
  await editor.button('Cancel').click();
  await drop(page, server, project, ['world']);
  await editor.button('Import').click();
  const written = () =>
    ['layouts/hall.json', 'layouts/crypt.json', 'sprites.json'].map((path) => !!server.read(path));
  await expect.poll(written).toEqual([true, true, false]);
  await editor.press('Control+Z');
  await expect.poll(written).toEqual([false, false, false]);
});

test("a table goes out as CSV and comes back as a patch, and a generator's levels are previewed", async ({
  page,
  serve,
}) => {
  const generator = {
    use: 'CHAMBERS',
    wall: 'base:wall',
    floor: 'base:floor',
    corridor: 'base:floor',
    door: 'base:door',
    exit: 'base:stairs',
  };
  const maze = {
    extends: 'base:base-look',
    name: 'Maze',
    keeper: 'base:keeper',
    gold: 'base:standard',
    phases: ['explore'],
    rooms: [{ generator }],
  };
  const server = await serve({ 'campaigns.json': { maze } });
  const editor = await EditorPage.openPaused(page, server.url);
  await editor.go('Heroes all');
  const [download] = await Promise.all([page.waitForEvent('download'), editor.button('Export CSV').click()]);
  const [header, ...rows] = readFileSync(await download.path(), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const [thief, column] = [rows.find(([id]) => id === 'base:thief'), header.indexOf('speed')];
  expect([download.suggestedFilename(), thief[column]]).toEqual(['heroes.csv', '150']);
  const upload = async (speed: string) => {
    thief[column] = speed;
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      editor.button('Import CSV').click(),
    ]);
    await chooser.setFiles({
      name: 'balance.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from([header, ...rows].join('\n')),
    });
  };
  await upload('fast');
  await expect(page.getByRole('dialog')).toContainText(/Row \d+, column \w+ \(speed\)/);
  await editor.button('Close').click();
  await upload('175');
  await expect
    .poll(() => JSON.parse(server.read('heroes.json') ?? '{}'))
    .toEqual({ 'base:thief': { speed: 175 } });

  await editor.go('Maze');
  await page.getByRole('tab', { name: 'Levels' }).click();
  await editor.type('From seed', '40');
  await editor.press('Enter');
  const picture = (seed: number) =>
    editor
      .button(`Play seed ${seed}`)
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  await expect.poll(async () => (await picture(40)) === (await picture(41))).toBe(false);
  const previewed = await editor
    .button('Play seed 41')
    .locator('ls-thumbnail')
    .evaluate(({ value }) => value.rows);
  await editor.button('Play seed 41').click();
  await expect.poll(async () => (await editor.world()).room.generated?.rows).toEqual(previewed);
});
