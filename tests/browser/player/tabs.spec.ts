import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { filesOf, pack } from '../../testing/zips.ts';
import { button, drop, expect, quit, startRun, test, worldOf } from './site.ts';

const mods = (page: Page) => page.locator('.mod b');
const paused = (page: Page) => page.getByRole('dialog', { name: 'Paused' });

test('two tabs keep all the mods and settings of both, and one of them has the run', async ({
  page,
  context,
  visit,
}) => {
  await visit();
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([drop(page, 'a.zip', pack('a')), drop(other, 'b.zip', pack('b'))]);
  for (const tab of [page, other]) {
    await expect(mods(tab)).toHaveCount(2);
    await button(tab, 'Done').click();
    await button(tab, 'Settings').click();
  }
  await page.getByLabel('Reduce motion').check();
  await other.getByLabel('Hints in the first room').uncheck();
  await expect(page.getByLabel('Hints in the first room')).not.toBeChecked();
  await expect(other.getByLabel('Reduce motion')).toBeChecked();
  for (const tab of [page, other]) await button(tab, 'Done').click();

  await startRun(page, 'Siege');
  await expect(button(other, 'Continue')).toBeVisible();
  await other.reload();
  await expect(button(other, 'Continue')).toBeVisible();
  const { tick } = await worldOf(page);
  await page.reload();
  await expect(paused(page)).toBeVisible();
  expect((await worldOf(page)).tick).toBeGreaterThanOrEqual(tick);

  // A change of mods in one tab waits for the other's run.
  await drop(other, 'c.zip', pack('c'));
  await expect(mods(other)).toHaveCount(3);
  await button(page, 'Resume').click();
  await other.getByRole('checkbox').last().uncheck();
  await expect(other.getByText('you switched it off')).toBeVisible();
  await button(other, 'Done').click();

  await button(page, 'Start the night').click();
  await expect(page.getByText('Night', { exact: true })).toBeVisible();
  await button(page, 'Pause').click();
  await button(other, 'Continue').click();
  await expect(other.getByText('Night', { exact: true })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('continued or deleted in another tab');
  await quit(other);
  await page.close({ runBeforeUnload: true });
  await other.reload();
  await expect(button(other, 'Continue')).toHaveCount(1);
  await button(other, 'Mods').click();
  await expect(mods(other)).toHaveCount(3);
});

test('a built site finds its storage in a new folder, from format 1 too, and another game does not', async ({
  page,
  host,
}, info) => {
  const upload = (folder: string, ...zips: Uint8Array[]) => {
    const out = info.outputPath(folder);
    for (const zip of zips) writeFileSync(`${out}.zip`, zip);
    const given = zips.map(() => `${out}.zip`);
    execFileSync(process.execPath, ['packages/cli/bin/lairsmith.js', 'build', ...given, '--out', out]);
    return page.goto(host(`/${folder}/`, filesOf(out)));
  };
  await upload('other', pack('other'));
  await page.evaluate(
    (sample) => {
      for (const [name, value] of Object.entries(JSON.parse(sample) as object))
        localStorage.setItem(`lairsmith:/first/:${name}`, JSON.stringify(value));
    },
    readFileSync('packages/lair/player/src/storage/samples/shelf-1.json', 'utf8'),
  );
  await upload('second');
  await button(page, 'Continue').click();
  await button(page, 'Load anyway').click();
  await expect(page.getByRole('heading', { name: 'Room 2 of 5' })).toBeVisible();
  await quit(page);
  await upload('third');
  await expect(button(page, 'Continue')).toHaveCount(2);
  await page.goto(page.url().replace('third', 'other'));
  await expect(button(page, 'Settings')).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCount(0);
});
