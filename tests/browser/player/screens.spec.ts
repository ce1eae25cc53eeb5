import type { Locator, Page } from '@playwright/test';
import { shareLink } from '../../../packages/mods/src/library/share-link.ts';
import { pack, shipped } from '../../testing/zips.ts';
import { button, choose, drop, expect, locate, quiet, startRun, test, worldOf } from './site.ts';

const paused = (page: Page) => page.getByRole('dialog', { name: 'Paused' });

/** What is gone overlaps nothing: `evaluateAll` does not wait for it to come back. */
async function overlap(one: Locator, other: Locator): Promise<boolean> {
  const b = (await other.boundingBox())!;
  const boxes = await one.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  return boxes.some(
    (a) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
  );
}

test('a small screen shows the waves, the log and the names of wares, and no tooltip on the health bars', async ({
  page,
  visit,
}) => {
  const late = { waves: { $edit: { '*': { delay: 900 } } } };
  await visit(
    pack('late', {
      'waves.json': { '*': late },
      'campaigns.json': { 'base:siege': { scatter: { monsterCount: 0 } } },
    }),
  );
  await startRun(page, 'Siege');
  await button(page, 'Start the night').click();
  for (const [width, height] of [
    [720, 390],
    [375, 553],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByText(/^in \d+ s$/)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('log').locator('p').last()).toBeInViewport();
    const goblin = button(page, /^Goblin, \d+ gold$/);
    await expect(goblin.getByText('Goblin')).toBeInViewport({ ratio: 1 });
    await goblin.hover();
    await expect(page.getByRole('tooltip')).toContainText('Health');
    expect(await overlap(page.getByRole('tooltip'), page.locator('.vitals'))).toBe(false);
  }
});

test("a mod's wares are one press away, and its spells and items leave the room clear", async ({
  page,
  visit,
}) => {
  const blast = { aim: 'point', cooldown: 10, description: 'Hurts all foes near the aim.' };
  const triggers = { $append: [{ on: 'room-start', effects: { use: 'GIVE', item: 'bomb' } }] };
  await visit(
    quiet,
    pack('kit', {
      'actions.json': {
        venom: { name: 'Venom', ...blast },
        throw: { name: 'Throw', ...blast },
        meteor: { name: 'Meteor', ...blast },
      },
      'variables.json': { levers: { name: 'Levers', hud: true } },
      'items.json': { bomb: { name: 'Bomb', carried: true, actions: ['throw'] } },
      'keepers.json': { 'base:keeper': { actions: ['venom'] } },
      'campaigns.json': { 'base:siege': { shop: { actions: ['meteor'] }, triggers } },
    }),
  );
  await startRun(page, 'Siege');
  const [stage, tooltip] = [page.locator('.stage'), page.getByRole('tooltip')];
  for (const [width, height] of [
    [390, 664],
    [750, 342],
    [384, 412],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [shelf, ware] of [
      ['Wares', 'Meteor'],
      ['Traps', /^Spikes/],
    ] as const) {
      // A desktop shows all shelves at once.
      if (width !== 1280) await button(page, shelf).click();
      await expect(button(page, ware)).toBeInViewport({ ratio: 0.99 });
    }
    const room = await stage.boundingBox();
    await button(page, 'Bomb').click();
    expect(await overlap(button(page, 'Throw'), stage)).toBe(false);
    expect(await stage.boundingBox()).toEqual(room);
    await button(page, 'Throw').hover();
    await expect(tooltip).toContainText('Throw');
    await expect(tooltip).not.toContainText('Cooldown');
    await button(page, 'Throw').click();
    await stage.hover();
    await expect.poll(() => overlap(tooltip, stage)).toBe(false);
    await button(page, 'Cancel').click();
  }
  await expect(button(page, 'Venom').locator('.token')).toHaveCount(0);
});

test('a tooltip goes with what it told of, and the banner keeps off the middle', async ({ page, visit }) => {
  await visit(shipped('delve'));
  await startRun(page, 'Siege');
  await page.getByRole('region', { name: 'Coming waves' }).getByRole('button').first().hover();
  await expect(page.getByRole('tooltip')).toContainText('Health');
  await page.keyboard.press('p');
  await button(page, 'Save and quit').press('Enter');
  await button(page, 'Continue').press('Enter');
  await page.mouse.move(640, 20);
  await expect(page.getByRole('heading', { name: 'Room 1 of 5' })).toBeVisible();
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.keyboard.press('n');
  const [banner, stage] = [
    await page.locator('.banner').boundingBox(),
    await page.locator('.stage').boundingBox(),
  ];
  expect(banner!.y + banner!.height).toBeLessThan(stage!.y + stage!.height / 4);
});

test("the page's dialogs lie over the pause menu, and leave the game as they found it", async ({
  page,
  visit,
}) => {
  await visit(quiet);
  await startRun(page, 'Siege');
  await page.goto(shareLink(page.url(), pack('gift'))!);
  for (const arrive of [async () => {}, () => page.reload()]) {
    await arrive();
    await expect(page.getByRole('dialog')).toHaveAccessibleName('This link holds a mod');
    await expect(page.locator('.game').getByText('Room 1 of 5')).toBeVisible();
    const { tick } = await worldOf(page);
    await locate(page, { x: 0, y: 0 });
    expect((await worldOf(page)).tick).toBe(tick);
  }
  await button(page, 'Cancel').click();
  await button(page, 'Resume').click();
  await button(page, 'Start the night').click();
  await expect(page.getByText('Choose a reward')).toBeVisible();
  await drop(page, 'junk.zip', new Uint8Array(9));
  await button(page, 'Done').click();
  await choose(page, '1');
  await expect(page.getByText('Choose the next room')).toBeVisible();
});

/** The game keeps away from WebGL that is done in software, unless it is not told. */
const useWebGL = (page: Page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype as { getContext: Function };
    const { getExtension } = WebGL2RenderingContext.prototype as { getExtension: Function };
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
    };
  });

/** How many pixels of two PNGs are plainly of another color. */
const differingPixels = (page: Page, pictures: Buffer[]) =>
  page.evaluate(
    async (files) => {
      const decoding = files.map(async (file) => {
        const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
        const image = await createImageBitmap(new Blob([bytes]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      });
      const [one, other] = await Promise.all(decoding);
      return one!.filter((red, at) => at % 4 === 0 && Math.abs(red - other![at]!) > 48).length;
    },
    pictures.map((picture) => picture.toString('base64')),
  );

test('WebGL draws a day as a 2D canvas does', async ({ page, context, visit }) => {
  await visit();
  const other = await context.newPage();
  await useWebGL(other);
  await other.goto(page.url());
  for (const each of [page, other]) {
    await each.emulateMedia({ reducedMotion: 'reduce' });
    await button(each, 'Settings').waitFor();
    await each.locator('lairsmith-game').evaluate((game: HTMLElementTagNameMap['lairsmith-game']) => {
      game.setup = { campaign: 'base:siege', seed: 1, start: { depth: 3 } };
      game.paused = true;
    });
    await each.locator('canvas').waitFor();
    await locate(each, { x: 0, y: 0 });
  }
  expect(
    await other.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')),
  ).toBeNull();
  const clip = (await page.locator('canvas').boundingBox())!;
  const differing = async () =>
    differingPixels(page, await Promise.all([page, other].map((each) => each.screenshot({ clip }))));
  // Only the 2D canvas smooths the edges of bars.
  await expect.poll(differing).toBeLessThan(150);
});

test('a lost WebGL context pauses the run, which goes on in a new one', async ({ page, visit }) => {
  await useWebGL(page);
  await page.setViewportSize({ width: 400, height: 620 });
  await visit(quiet);
  await startRun(page, 'Siege');
  const canvas = page.locator('canvas');
  await locate(page, { x: 0, y: 0 });
  await canvas.evaluate((element: HTMLCanvasElement) =>
    element.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
  );
  await expect(paused(page)).toBeVisible();
  const { tick } = await worldOf(page);
  await button(page, 'Resume').click();
  await expect.poll(async () => (await worldOf(page)).tick).toBeGreaterThan(tick);
  expect(
    await canvas.evaluate((element: HTMLCanvasElement) => element.getContext('webgl2')?.isContextLost()),
  ).toBe(false);
  await expect(page.locator('.stage > *')).toHaveCount(1);
});

test('a failed request is told in plain words, with a way to try again', async ({ page, visit }) => {
  await page.addInitScript(() => {
    if (!sessionStorage.getItem('failed'))
      window.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
    sessionStorage.setItem('failed', 'once');
  });
  await visit();
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await button(page, 'Try again').click();
  await expect(button(page, 'New run').first()).toBeVisible();
});
