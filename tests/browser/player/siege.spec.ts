import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { pack, shipped } from '../../testing/zips.ts';
import { button, choose, expect, locate, quit, startRun, test, worldOf } from './site.ts';

/** Siege with a known first room, short nights and a Keeper who cannot lose, whenever the clicks land. */
const brisk = pack('brisk', {
  'keepers.json': { 'base:keeper': { hp: 100_000, attack: 5000, attackInterval: 0.1, range: 600 } },
  'heroes.json': { '*': { speed: 10 } },
  'waves.json': {
    '*': { waves: { $edit: { '*': { delay: 1, groups: { $edit: { '*': { delay: 0, interval: 0.1 } } } } } } },
  },
  'layouts.json': {
    yard: {
      extends: 'base:empty',
      tags: [],
      keeperStart: { x: 62, y: 262 },
      placements: [{ gold: 77, x: 262, y: 262 }],
    },
  },
  'gold.json': { 'base:standard': { piles: { min: 0, max: 0 } } },
  'campaigns.json': {
    'base:siege': { scatter: { monsterCount: 0 }, rooms: { $edit: { first: { layouts: ['yard'] } } } },
  },
});

async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ runOnly: ["wcag2a", "wcag2aa"] })');
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test('the title of both games needs less than 500 kB', async ({ page, visit }) => {
  const downloads: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().startsWith('http') && downloads.push(response.body()));
  await visit(shipped('delve'));
  await expect(page.getByRole('region', { name: 'Delve' })).toBeVisible();
  const sizes = (await Promise.all(downloads)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(500_000);
});

test('Siege is played from the title to the end screen, across a reload', async ({ page, visit }, info) => {
  await visit(brisk);
  await expect(page.getByRole('heading', { name: 'Lairsmith' }).last()).toBeVisible();
  await expectAccessible(page);

  await startRun(page, 'Siege', '4242');
  const { purse } = (await worldOf(page)).run.ledger;
  await expect(page.getByRole('status')).toContainText('Walk with WASD');
  const tones = await page.evaluateHandle(() => {
    const played: OscillatorNode[] = [];
    OscillatorNode.prototype.start = function (when) {
      played.push(this);
      AudioScheduledSourceNode.prototype.start.call(this, when);
    };
    return played;
  });
  await page.keyboard.down('d');
  await expect(page.getByRole('log')).toContainText('You pick up 77 gold pieces.');
  await page.keyboard.up('d');
  expect(await tones.evaluate((played) => played.length)).toBeGreaterThan(0);
  await expect(page.getByRole('img', { name: `Gold ${purse + 77}` })).toBeVisible();

  await button(page, /^Goblin/).hover();
  await expect(page.getByRole('tooltip')).toContainText('Health');
  await button(page, /^Goblin/).click();
  await page.mouse.click(...(await locate(page, { x: 12, y: 212 })));
  await expect(page.getByText('Something is in the way.')).toBeVisible();
  await page.mouse.click(...(await locate(page, { x: 112, y: 212 })));
  await expect(page.getByRole('heading', { name: /^Monsters 1/ })).toBeVisible();

  // A trap, by the keyboard from the mouse's place, then sold again for half.
  await button(page, /^Spikes/).focus();
  await page.keyboard.press('Enter');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect.poll(async () => (await worldOf(page)).traps).toMatchObject([{ x: 87.5, y: 137.5 }]);
  await expectAccessible(page);
  const [trap] = (await worldOf(page)).traps;
  await page.mouse.click(...(await locate(page, { x: 87, y: 137 })));
  await button(page, `Sell for ${Math.floor((trap?.paid ?? 0) / 2)}`).click();
  await expect.poll(async () => (await worldOf(page)).traps).toEqual([]);

  for (let depth = 1; depth <= 5; depth++) {
    await expect(page.getByRole('heading', { name: `Room ${depth} of 5` })).toBeVisible();
    if (depth === 3) {
      await page.keyboard.press('p');
      await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
      const before = await worldOf(page);
      await page.reload();
      await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
      expect(await worldOf(page)).toEqual(JSON.parse(JSON.stringify(before)));
      await button(page, 'Resume').click();
    }
    if (depth === 1 || depth === 3) {
      await button(page, 'Speed 1×').click();
      await page.keyboard.press('f');
      await expect(button(page, 'Speed 4×')).toBeVisible();
    }
    await button(page, 'Start the night').click();
    const result = page.getByRole('region', { name: `Room ${depth} is held` });
    await expect(result).toContainText('Choose a reward');
    await result.getByRole('button').first().click();
    if (depth === 5) break;
    await expect(result).toContainText('Choose the next room');
    await expect(result.getByRole('button')).toHaveText([/Threat.*Prize/s, /Threat.*Prize/s]);
    await choose(page, '2');
  }

  const end = page.getByRole('region', { name: 'Victory' });
  await expect(end).toContainText('Unlocked for later runs');
  const { run } = await worldOf(page);
  await expect(end).toContainText(new RegExp(`Total gold collected\\s*${run.ledger.collected}`));
  await expect(end.getByRole('row').last()).toContainText('4242');

  const download = page.waitForEvent('download');
  await button(page, 'Export replay').click();
  writeFileSync(info.outputPath('brisk.zip'), brisk);
  const replay = [
    'packages/cli/bin/lairsmith.js',
    'replay',
    await (await download).path(),
    info.outputPath('brisk.zip'),
  ];
  expect(spawnSync(process.execPath, replay, { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^The replay matches/),
  });

  await button(page, 'Play again').click();
  await expect(page.getByRole('heading', { name: 'Room 1 of 5' })).toBeVisible();
  expect((await worldOf(page)).run.unlocks).toEqual(run.unlocks);
});

test('a damaged save and a full storage are told of, and harm no other save', async ({ page, visit }) => {
  await visit(brisk);
  for (const seed of ['1', '2']) {
    await startRun(page, 'Siege', seed);
    await quit(page);
  }
  await expect(button(page, 'Continue')).toHaveCount(2);
  await page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('lairsmith-games'));
    const records = database.transaction('records', 'readwrite').objectStore('records');
    const [keys, values] = [await result(records.getAllKeys()), await result(records.getAll())];
    const first = keys.find(
      (key, at) => JSON.stringify(key).includes('save:') && /"seed":1\b/.test(JSON.stringify(values[at])),
    );
    records.put('{"format":1,"sav', first);
    await new Promise((resolve) => (records.transaction.oncomplete = resolve));
  });
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype as { put: IDBObjectStore['put'] };
    // As on a full disk, the write seems to go through, and then its transaction is undone.
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  });
  await page.reload();
  await expect(page.getByText('This save is damaged')).toBeVisible();
  await startRun(page, 'Siege', '3');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Done').click();
  await button(page, 'Pause').click();
  await button(page, 'Save and quit').click();
  await button(page, 'Quit without saving').click();
  await button(page, 'Continue').click();
  await expect.poll(async () => (await worldOf(page)).run.seed).toBe(2);
});

test.describe('on a phone in Taiwan', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, locale: 'zh-TW' });

  test('it speaks Chinese, plays by touch, and lets gold lie until asked', async ({ page, visit }) => {
    await page.clock.setFixedTime('2031-03-04T12:00Z');
    await visit(brisk);
    await button(page, '設定').tap();
    await page.getByLabel('自動拾取金幣').tap();
    await button(page, '完成').tap();
    await button(page, '新遊戲').first().tap();
    await page.getByText('每日種子').tap();
    await button(page, /^開始$/).tap();
    await button(page, '隱藏').tap();
    expect((await worldOf(page)).run.seed).toBe(20310304);
    await page.locator('.foes button').first().tap();
    await expect(page.getByRole('tooltip')).toContainText('生命');
    await page.touchscreen.tap(...(await locate(page, { x: 262, y: 262 })));
    await expect(page.getByText('[金幣：77gp]')).toBeVisible();
    await button(page, '拾取').tap();
    await expect(page.getByRole('log')).toContainText('77');

    await page.getByRole('region', { name: '商店' }).locator('.ware').first().tap();
    await page.touchscreen.tap(...(await locate(page, { x: 112, y: 212 })));
    await expect.poll(async () => (await worldOf(page)).units).toHaveLength(2);
    await button(page, '火球術').tap();
    await page.touchscreen.tap(...(await locate(page, { x: 200, y: 200 })));
    await expect(button(page, '火球術')).toBeDisabled();
    await expect(button(page, '入夜')).toBeInViewport({ ratio: 1 });
  });
});
