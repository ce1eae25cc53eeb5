import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { succeeds, Workplace } from '../../cli/testing/command.ts';
import { startRegistry } from '../../cli/testing/registry.ts';
import { button, quit, startRun, worldOf } from '../player/site.ts';
import { seriousFindings } from '../testing/axe.ts';
import { test } from '../testing/coverage.ts';
import { staticHost } from '../testing/static-host.ts';

const author = new Workplace();
test.afterAll(() => author.dispose());

const MARKUP = '<img src=x onerror=alert(1)>';

test('a player on another origin finds a mod, installs it, saves a run, updates and plays on', async ({
  page,
}) => {
  const registry = ['--registry', await startRegistry(author)];
  const [catalog, site] = await Promise.all(['catalog', 'www'].map((folder) => staticHost(author, folder)));
  const release = async (version, hp) => {
    const manifest = { version, name: 'Frost Keeper', description: `Colder. ${MARKUP}`, tags: ['keepers'] };
    const requires = { base: '^1.0.0', lib: '^1.0.0' };
    author.pack('frost', { 'keepers.json': { 'base:keeper': { hp } } }, { ...manifest, requires });
    await succeeds(author.lairsmith('publish', 'frost', '--with', 'lib', ...registry));
    return succeeds(author.lairsmith('catalog', ...registry, '--out', 'catalog/mods'));
  };
  await Promise.all([
    succeeds(author.lairsmith('publish', author.pack('lib', {}, { name: 'Ice Library' }), ...registry)),
    succeeds(author.lairsmith('build', '--out', 'www', '--catalog', `${catalog}mods`)),
  ]);
  await release('1.0.0', 111);
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  const card = page.getByRole('listitem', { name: 'Frost Keeper' });

  await test.step('find, look and install', async () => {
    await page.goto(site);
    await button(page, 'Mods').click();
    await button(page, 'Browse').click();
    await expect(page.getByText('2 mods')).toBeVisible();
    await page.getByLabel('Search mods').pressSequentially('cold');
    await expect(page.getByText('1 mod', { exact: true })).toBeVisible();
    await card.getByRole('button', { name: 'Details' }).click();
    for (const words of [MARKUP, 'It comes with Ice Library 1.0.0', 'Keepers changed'])
      await expect(card).toContainText(words);
    expect(await seriousFindings(page)).toEqual([]);
    await card.getByRole('button', { name: 'Install' }).click();
    await expect(page.getByText('Added Frost Keeper 1.0.0.')).toBeVisible();
    await button(page, 'Done').click();
    await startRun(page, 'Siege');
    expect((await worldOf(page)).units[0].maxHp).toBe(111);
    await quit(page);
  });

  await test.step('update, after a warning, and play on', async () => {
    expect(await release('1.1.0', 222)).toMatch(/^Fetching frost@1.1.0\nWrote/);
    await page.reload();
    await button(page, 'Mods 1 update').click();
    await button(page, 'Update all').click();
    await expect(page.getByRole('alertdialog')).toContainText(
      'Your saved run of Siege would start its room 1 again.',
    );
    await button(page, 'Go on').click();
    await expect(button(page, 'Go back to 1.0.0')).toBeVisible();
    await button(page, 'Done').click();
    await button(page, 'Continue').click();
    await page.getByRole('dialog').locator('button.primary').click();
    await expect.poll(async () => (await worldOf(page)).units[0].maxHp).toBe(222);
    await quit(page);
  });

  await test.step('follow a link into a catalog of 5,000, of which a page is drawn', async () => {
    const index = JSON.parse(readFileSync(author.at('catalog/mods/index.json'), 'utf8'));
    for (let number = 2; number < 5000; number++)
      index.packs.push({ ...index.packs[1], id: `mod${number}`, name: { en: `Mod ${number}` } });
    author.write({ 'catalog/mods/index.json': index });
    await page.goto(`${site}?again#mod=mod4321`);
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Mod 4321/]);
    await button(page, 'Show all').click();
    await expect(page.getByText('5000 mods')).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(24);
  });
  expect(complaints).toEqual([]);
});
