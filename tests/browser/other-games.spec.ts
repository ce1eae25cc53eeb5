// The two pages for game developers, followed from a tarball outside the checkout.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ROOT, succeeds, Workplace } from '../cli/testing/command.ts';
import { follow, partOf } from '../docs/following.ts';
import { pack } from '../testing/zips.ts';
import { test } from './testing/coverage.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect } from './testing/fixtures.ts';

const BIN = 'node_modules/lairsmith/packages/cli/bin/lairsmith.js';
const VITE = 'node_modules/vite/bin/vite.js';
const QUIET = ['--prefer-offline', '--no-audit', '--no-fund'];

test.describe.configure({ timeout: 300_000 });

let place: Workplace;
const npm = (folder: string, ...args: string[]) => succeeds(place.run('npm', args, place.at(folder)));
const typeCheck = (folder: string) => npm(folder, 'exec', '--no', '--', 'tsc');

// The game that exists has the tarball installed, and that copy makes the starter too.
test.beforeAll(async () => {
  test.setTimeout(300_000);
  place = new Workplace();
  const tarball = await succeeds(
    place.run('npm', ['pack', '--silent', '--pack-destination', place.folder], ROOT),
  );
  const { dependencies, devDependencies } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
  const { excalibur, vite } = dependencies;
  place.write({
    'balloons/package.json': {
      type: 'module',
      dependencies: { excalibur, vite, typescript: devDependencies.typescript },
    },
  });
  await npm('balloons', 'install', place.at(tarball.trim()), ...QUIET);
});
test.afterAll(() => place.dispose());

const errors: string[] = [];
test.beforeEach(
  ({ context }) => void context.on('weberror', (event) => errors.push(String(event.error().stack))),
);
test.afterEach(() => expect(errors.splice(0)).toEqual([]));

/** Waits for something to be true of the scene that is playing. Excalibur shows its engine to developer tools. */
async function sees(page: Page, fact: (scene) => unknown): Promise<void> {
  const scene = 'window.___EXCALIBUR_DEVTOOL?.currentScene';
  const isTrue = `Boolean(${scene}?.isInitialized && (${fact.toString()})(${scene}))`;
  // Vite may reload the page once, when it has bundled the dependencies.
  await expect
    .poll(() => page.evaluate(isTrue).catch(String), { timeout: 60_000, intervals: [100] })
    .toBe(true);
}

test('the starter is made, edited while it runs, built, and given a mod', async ({ page }) => {
  await succeeds(place.run(process.execPath, [`balloons/${BIN}`, 'new', '--starter', 'garden']));
  await npm('garden', 'install', ...QUIET);
  const editor = new EditorPage(page);
  await page.goto(await place.serve([BIN, 'dev', 'mods/moths', '--port', '0'], place.at('garden')));
  await sees(page, ({ tileMaps }) => tileMaps[0]?.getTile(2, 2).isSolid === false);
  await editor.go('The Lawn level');

  await test.step('paint a level', async () => {
    await editor.button(/^Hedge/).click();
    await editor.stroke([2, 2], [2, 4]);
    await sees(page, ({ tileMaps }) => [2, 3, 4].every((row) => tileMaps.at(-1).getTile(2, row).isSolid));
  });

  await test.step('see leaves over the actors, and a bug play its death once', async () => {
    await sees(page, ({ entities, player }) => {
      const canopies = entities.filter(({ name }) => name === 'decoration');
      return canopies.length === 1 && canopies[0].getComponents().some(({ z }) => z > player.z);
    });
    await sees(page, ({ bugs: [bug], actors }) => {
      window.body = actors.find(({ name }) => name === 'body');
      if (!window.body) bug?.hurt();
      return window.body;
    });
    await sees(page, () => window.body.isKilled && window.body.graphics.current.currentFrameIndex === 2);
  });

  await test.step('drag a wave', async () => {
    await editor.go('core:lawn wave');
    const group = (await editor.button('10 × Aphid').boundingBox())!;
    const lane = (await page.locator('.lane[data-wave="0"][data-lane="north"]').boundingBox())!;
    // A second is 16 px, and the wave starts after two.
    await editor.drag(
      { x: group.x + 20, y: group.y + group.height / 2 },
      { x: group.x + 20 + 48, y: lane.y + lane.height / 2 },
    );
    await sees(page, ({ schedule: [first] }) => first.spawn === 'north' && first.at === 5);
  });

  await test.step('edit a script', async () => {
    await page.evaluate('window.before = ___EXCALIBUR_DEVTOOL.currentScene.live');
    await editor.openText('scripts/flutter.ts');
    await page.locator('ls-text .view-line', { hasText: 'const side' }).click();
    await editor.press('End');
    // A half-typed line such as "i" runs and fails, and a game that has failed starts afresh. So it is a comment until it is whole.
    const line = 'if (sway > 0) return { x: 0, y: -0.125 };';
    await page.keyboard.type(` //${line}`);
    await editor.press(...Array(line.length).fill('ArrowLeft'), 'Backspace', 'Backspace');
    await editor.saved();
    await sees(page, (scene) => {
      if (scene.bugs.some(({ name, vel }) => name === 'moths:moth' && vel.x === 0 && vel.y === -10))
        return true;
      // The wave's own moths may be gone by now, or stopped by a hedge.
      if (scene.bugs[0]) scene.add(new scene.bugs[0].constructor(scene, 'moths:moth', scene.bugs[0].pos));
    });
    expect(await page.evaluate('___EXCALIBUR_DEVTOOL.currentScene.live === window.before')).toBe(true);
  });

  await test.step('follow the rest of the page, and add its mod to the built site', async () => {
    await page.goto('about:blank');
    await follow(partOf('docs/new-game.md', 'Let mods ask'), place, 'garden');
    await typeCheck('garden');
    await page.goto(await place.serve([VITE, 'preview', '--port', '0'], place.at('garden')));
    await sees(page, ({ bugs }) => bugs[0]?.definition.size === 19);
    await editor.button('Mods').click();
    await sees(page, ({ engine }) => !engine.isRunning);
    await page.locator('input[type=file]').setInputFiles(place.at('garden/bullies.zip'));
    await expect(page.getByRole('checkbox', { name: /bullies/i })).toBeChecked();
    await editor.press('Escape');
    await sees(
      page,
      ({ bugs: [bug] }) => bug?.definition.steering.use === 'bullies:bully' && bug.vel.magnitude > 0,
    );
  });
});

test('a game that exists gets mods, a site, and hot reload in its own page', async ({ page }) => {
  place.write({
    'balloons/index.html': '<script type="module" src="./src/main.ts"></script>',
    'balloons/tsconfig.json': {
      compilerOptions: {
        strict: true,
        target: 'es2023',
        module: 'esnext',
        moduleResolution: 'bundler',
        allowImportingTsExtensions: true,
        noEmit: true,
        skipLibCheck: true,
        types: ['vite/client', 'lairsmith/virtual'],
      },
      include: ['src', '*.config.ts'],
    },
    // Vite's types need Node's, so only the rest is checked with its libraries.
    'balloons/libraries.json': {
      extends: './tsconfig.json',
      compilerOptions: { skipLibCheck: false, types: [] },
      include: ['lairsmith.config.ts'],
    },
  });
  await follow(partOf('docs/existing-game.md', '1.'), place, 'balloons');
  await typeCheck('balloons');
  await npm('balloons', 'exec', '--no', '--', 'tsc', '-p', 'libraries.json');

  await page.goto(
    await place.serve([VITE, 'preview', '--outDir', 'site', '--port', '0'], place.at('balloons')),
  );
  await sees(page, ({ actors }) =>
    actors.some(({ name, vel }) => name === 'gale:big' && [60, 120].includes(vel.x)),
  );

  await test.step("a script that throws in the engine's loop is named by its mod", async () => {
    const files = {
      'balloons.json': { 'core:red': { drift: 'burst' } },
      'scripts/burst.ts': `import { defineDrift } from 'lairsmith/plugin';
        export default defineDrift({ name: 'burst', description: '', params: {}, speed() { throw new Error('Bang.'); } });`,
    };
    const buffer = Buffer.from(pack('pin', files, { requires: { core: '*' } }));
    await page.getByRole('button', { name: 'Mods' }).click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'pin.zip', mimeType: 'application/zip', buffer });
    await expect(page.getByRole('checkbox', { name: /pin/i })).toBeChecked();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('alert')).toContainText('A script of pin failed');
    await page.getByRole('button', { name: 'Switch pin off' }).click();
    await expect(page.getByRole('alert')).toBeHidden();
    expect(errors.splice(0).join()).toContain('Bang.');
  });

  await page.goto(await place.serve([VITE, '--port', '0'], place.at('balloons')));
  await sees(page, ({ actors: [first] }) => first?.vel.y === -40 && (window.before = first.scene));
  place.write({ 'balloons/content/core/balloons.json': { red: { sprite: 'balloon', rise: 5, size: 80 } } });
  await sees(
    page,
    (scene) =>
      scene === window.before &&
      scene.actors.every(({ vel }) => vel.y === -5) &&
      scene.actors[0]?.graphics.current.width === 80,
  );
});
