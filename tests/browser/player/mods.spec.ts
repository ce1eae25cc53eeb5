import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strToU8 } from 'fflate';
import { pack } from '../../testing/zips.ts';
import { button, choose, drop, expect, locate, quiet, quit, startRun, test, worldOf } from './site.ts';

const card = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const report = (page: Page) => page.getByRole('dialog').getByRole('status');
const thiefSpeed = (page: Page) =>
  page.evaluate(
    () =>
      document.querySelector('lairsmith-player')?.shadowRoot?.querySelector('lairsmith-game')?.content
        ?.heroes['base:thief']?.speed,
  );
const thiefAt = (speed: number) => ({ 'heroes.json': { 'base:thief': { speed } } });

test('a dropped pack is played and saved, and the save outlives its removal', async ({ page, visit }) => {
  await visit(quiet);
  const yeti = { 'monsters.json': { yeti: { name: 'Yeti', hp: 300, cost: 1, tags: ['hire'] } } };
  await drop(page, 'frost.zip', pack('frost', yeti, { name: 'Frost', description: 'Cold things.' }));
  await expect(report(page)).toHaveText('Added Frost 1.0.0.');
  await expect(card(page, 'Frost')).toContainText(/Cold things.*Monsters added: Yeti/s);
  await button(page, 'Done').click();

  await startRun(page, 'Siege');
  await button(page, /^Yeti/).click();
  await page.mouse.click(...(await locate(page, { x: 112, y: 212 })));
  await button(page, 'Start the night').click();
  for (const choice of ['Choose a reward', 'Choose the next room']) {
    await expect(page.getByText(choice)).toBeVisible();
    await choose(page, '1');
  }
  await expect(page.getByRole('heading', { name: 'Room 2 of 5' })).toBeVisible();
  const { checkpoint } = await worldOf(page);
  expect(checkpoint.monsters).toEqual(['frost:yeti']);
  await quit(page);

  await page.reload();
  await button(page, 'Mods').click();
  await card(page, 'Frost').getByRole('button', { name: 'Remove' }).click();
  await expect(card(page, 'Frost')).toHaveCount(0);
  await button(page, 'Done').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog')).toContainText(
    /frost 1.0.0 is not loaded.*You would lose: frost:yeti.*old save is kept/s,
  );
  await button(page, 'Load anyway').click();
  await expect(page.getByRole('heading', { name: 'Room 2 of 5' })).toBeVisible();
  expect((await worldOf(page)).checkpoint).toEqual({ ...checkpoint, monsters: [], monsterStates: [] });
  await quit(page);
  await expect(button(page, 'Continue')).toHaveCount(2);
});

test('mods are tried, ordered, updated and shared', async ({ page, visit, browser }) => {
  await visit();
  await drop(page, 'junk.zip', strToU8('not a zip'));
  await expect(report(page)).toContainText('junk.zip has errors, and was not added.');
  await drop(page, 'fast.zip', pack('fast', thiefAt(300)));
  await drop(page, 'slow.zip', pack('slow', thiefAt(30)));
  await expect(card(page, 'fast')).toContainText('Conflicts with slow');
  expect(await thiefSpeed(page)).toBe(30);
  await button(page, 'Load slow earlier').click();
  await expect.poll(() => thiefSpeed(page)).toBe(300);
  await expect(button(page, 'Load slow earlier')).toBeFocused();

  await drop(
    page,
    'fast.zip',
    pack('fast', { 'heroes.json': { 'base:thief': { sped: 1 } } }, { version: '2.0.0' }),
  );
  await expect(report(page)).toContainText(/heroes.json:1:16.*speed/s);
  expect(await thiefSpeed(page)).toBe(300);
  await drop(page, 'extra.zip', pack('extra', {}, { requires: { fast: '^2.0.0' } }));
  await expect(card(page, 'extra')).toContainText('Off: it needs version ^2.0.0 of the pack fast.');
  await drop(page, 'fast.zip', pack('fast', thiefAt(400), { version: '2.0.0' }));
  await expect(report(page)).toHaveText('Replaced fast 1.0.0 with 2.0.0.');
  await expect(card(page, 'extra')).not.toContainText('Off');
  await card(page, 'fast').getByRole('checkbox').click();
  await expect(card(page, 'extra')).toContainText('Off: it needs the pack fast');
  expect(await thiefSpeed(page)).toBe(30);

  await card(page, 'fast').getByText('Link to share it').click();
  const link = await card(page, 'fast').getByRole('textbox').inputValue();
  page.once('dialog', (asking) => asking.accept('ours'));
  await button(page, 'Copy').click();
  await expect(report(page)).toHaveText('Added the profile ours, and switched to it.');
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const profile = readFileSync(await (await download).path());

  await card(page, 'slow').getByRole('button', { name: 'Remove' }).dblclick({ delay: 150 });
  await expect(report(page)).toContainText('Removed slow.');
  await expect(page.locator('.mod b')).toHaveText(['fast', 'extra']);
  await button(page, 'Undo').click();
  await expect(page.locator('.mod b')).toHaveText(['slow', 'fast', 'extra']);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole('dialog')).toContainText('fast 2.0.0');
  expect(await thiefSpeed(friend)).toBe(150);
  await button(friend, 'Add and play').click();
  await expect.poll(() => thiefSpeed(friend)).toBe(400);
  await drop(friend, 'gift.profile.json', profile);
  await expect(report(friend)).toHaveText('Added the profile ours, and switched to it.');
  expect(await thiefSpeed(friend)).toBe(30);
  await friend.getByRole('combobox', { name: 'Profile' }).selectOption('My mods');
  await expect.poll(() => thiefSpeed(friend)).toBe(400);
  await friend.goto(`${friend.url()}?safe`);
  await expect(report(friend)).toContainText('switched off for this visit');
  expect(await thiefSpeed(friend)).toBe(150);
  await friend.close();
});

test('a script that hangs stops the run with its line, and the page lives on', async ({ page, visit }) => {
  const script = `import { defineBehavior } from 'lairsmith/plugin';
    defineBehavior({ name: 'spin', description: '', params: {}, act() {
      for (;;);
    } });`;
  await visit();
  await drop(
    page,
    'spin.zip',
    pack('spin', {
      'scripts/spin.ts': script,
      'heroes.json': { '*': { behavior: 'spin', targetCrystalChance: 0 } },
    }),
  );
  await expect(report(page)).toHaveText('Added spin 1.0.0.');
  await button(page, 'Done').click();
  await startRun(page, 'Siege');
  await button(page, 'Start the night').click();
  await expect(page.getByRole('alert')).toContainText(/The run has stopped: spin\/scripts\/spin.ts:\d/);
  await expect(page.getByText('A script of spin failed')).toBeVisible();
  await button(page, 'Switch spin off').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog')).toContainText('The pack spin 1.0.0 is not loaded.');
});

test.describe('with no Content Security Policy to help', () => {
  test.use({ bypassCSP: true });

  test('markup in every text stays text, and a script in an SVG does not run', async ({ page, visit }) => {
    const run = "top.document.title='ran'";
    const markup = `"'><img class=injected src=x onerror="${run}"><script>${run}</script>`;
    const text = { name: markup, description: markup };
    const everything = ['monsters', 'heroes', 'traps', 'items', 'tiles', 'layouts', 'rewards'].map((kind) => [
      `${kind}.json`,
      { '*': text },
    ]);
    const files = {
      ...Object.fromEntries(everything),
      'keepers.json': { '*': { ...text, ability: text } },
      'campaigns.json': { '*': { ...text, routes: { $edit: { '*': { name: markup, prize: markup } } } } },
      'strings.json': { '*': { text: markup } },
      'sprites.json': { '*': { image: 'assets/a.svg' } },
      'assets/a.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${run}"><script>${run}</script><circle r="9"/></svg>`,
    };
    const expectText = async (selector: string) => {
      await expect(page.locator(selector).first()).toContainText(markup);
      await expect(page.locator('.injected, svg')).toHaveCount(0);
      await expect(page).toHaveTitle('Lairsmith');
    };
    await visit(quiet);
    await drop(page, '<b>.zip', pack('hostile', files, { ...text, authors: [markup] }));
    await expectText('.mod');
    await page.keyboard.press('Escape');
    await expectText('.campaign');
    await page.locator('.campaign button').first().click();
    await expectText('.option');
    await page.locator('.starting .primary').click();
    await page.locator('.ware').first().hover();
    await expectText('#tooltip');
    await page.keyboard.press('p');
    await expectText('dialog');
    await page.keyboard.press('p');
    await expect(page.locator('dialog')).toHaveCount(0);
    await page.keyboard.press('n');
    await expectText('.log');
    for (let choice = 0; choice < 9; choice++) {
      await expectText('.choice');
      const offer = await page.locator('.sheet').elementHandle();
      await page.locator('.choice').first().click();
      await offer?.waitForElementState('hidden');
      if (choice % 2 === 1) await page.locator('.actions .primary').click();
    }
    await expectText('table');
  });
});
