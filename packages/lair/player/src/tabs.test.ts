// The shell with another tab beside it, and with storage that fails.
import { beforeEach, expect, test, vi } from 'vitest';
import { gameWith } from '../../../../tests/testing/games.ts';
import type { Shell } from './shell.ts';
import { Browser } from './testing/browser.ts';
import { openShell, screenOf, started } from './testing/player-tab.ts';

const game = await gameWith();
let browser: Browser;

beforeEach(() => void (browser = new Browser()));

const until = (holds: () => unknown) => vi.waitUntil(holds, { timeout: 50_000, interval: 5 });

async function playAndSave({ play, career }: Shell, ticks: number): Promise<void> {
  for (let tick = 0; tick < ticks; tick++) play?.run.step();
  await career?.save();
}

test('a new tab leaves a run to the tab that plays it, and opens on it once that is closed', async () => {
  const visit = browser.open();
  const first = await openShell(visit, game);
  started(first);
  await playAndSave(first, 3);
  expect((await openShell(browser.open(), game)).play).toBeUndefined();
  first.play?.run.step();
  visit.close();
  const later = await openShell(browser.open(), game);
  expect([later.dialog, later.play?.run.world.tick]).toEqual([{ is: 'pause' }, 4]);
  expect(visit.persist).toHaveBeenCalled();
});

test('Continue on an old title takes the run as it is now, and the other tab is told', async () => {
  const visit = browser.open();
  const first = await openShell(visit, game);
  started(first);
  await playAndSave(first, 3);
  const second = await openShell(browser.open(), game);
  const refresh = vi.spyOn(second.store, 'refresh').mockResolvedValueOnce();
  await playAndSave(first, 4);
  await until(() => refresh.mock.calls.length > 0);
  await second.load(second.saves[0].slot);
  expect(second.play?.run.world.tick).toBe(7);
  await until(() => !first.play);
  expect(screenOf(first)).toContain('continued or deleted in another tab');
  expect((await openShell(visit.reload(), game)).play).toBeUndefined();
});

test('a reload opens each tab on its own run', async () => {
  const visits = [browser.open(), browser.open()];
  const campaigns = ['base:siege', 'delve:delve'];
  for (const [at, visit] of visits.entries()) started(await openShell(visit, game), campaigns[at]);
  for (const [at, visit] of visits.entries())
    expect((await openShell(visit.reload(), game)).play?.run.world.run.campaign).toBe(campaigns[at]);
});

test("each tab's setting is kept, and shows in the other", async () => {
  const [first, second] = [await openShell(browser.open(), game), await openShell(browser.open(), game)];
  await Promise.all([first.change({ volume: 0.1 }), second.change({ language: 'zh-TW' })]);
  await until(() => first.settings.language === 'zh-TW' && second.settings.volume === 0.1);
  expect([first.words.language, first.settings]).toEqual(['zh-TW', second.settings]);
});

test('with the notice of full storage dismissed, Save and quit still asks', async () => {
  const shell = await openShell(browser.open(), game);
  browser.room = 0;
  started(shell);
  await playAndSave(shell, 1);
  expect(shell.notice).toBe('storage-full');
  shell.notice = undefined;
  shell.togglePause();
  await shell.quit();
  expect(screenOf(shell)).toMatch(/This run is not saved.*Quit without saving/s);
  shell.closeDialog();
  expect([shell.dialog, shell.notice]).toEqual([{ is: 'pause' }, undefined]);
  browser.room = Infinity;
  await shell.quit();
  expect([shell.play, shell.saves.length]).toEqual([undefined, 1]);
});

test('a setting that finds no room holds for the visit, says so, and goes with the next', async () => {
  const shell = await openShell(browser.open(), game);
  browser.room = 0;
  shell.dialog = { is: 'settings' };
  await shell.change({ volume: 0.1 });
  expect(screenOf(shell)).toMatch(/0\.1.*for this visit only/s);
  browser.room = Infinity;
  await shell.change({ hints: false });
  expect((await openShell(browser.open(), game)).settings).toMatchObject({ volume: 0.1, hints: false });
});
