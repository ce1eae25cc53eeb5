import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { fingerprint } from '../../packages/core/src/hash.ts';
import { ARENA } from './testing/arena.ts';
import type { Files } from './testing/dev-server.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const heroes = (hp: number) => ({
  raider: { extends: 'base:thief', name: 'Raider', hp, attack: '1d40', goldReward: 0 },
});

/** One raider hits a crystal of 100 HP with dice, until a guard has worn it down. The Keeper is walled in. */
const LANE: Files = {
  'layouts.json': {
    lane: {
      name: 'Lane',
      legend: { '#': 'base:wall', '.': 'base:floor' },
      rows: ['.#############', '##############', '##############', '##########....'],
      keeperStart: { x: 12, y: 12 },
      crystalPositions: [{ x: 262, y: 87 }],
      entrances: [{ id: 'east', x: 337, y: 87 }],
      placements: [{ id: 'guard', monster: 'guard', x: 312, y: 87 }],
    },
  },
  'monsters.json': {
    guard: {
      name: 'Guard',
      hp: 1e6,
      attack: 10,
      attackInterval: 1,
      speed: 0,
      range: 90,
      behavior: 'STATIONARY',
    },
  },
  'heroes.json': heroes(60),
  'gold.json': { 'base:standard': { piles: { min: 0, max: 0 } } },
  'waves.json': {
    raid: { name: 'Raid', waves: [{ id: 'all', delay: 0, groups: [{ hero: 'raider', count: 1 }] }] },
  },
  'campaigns.json': {
    trial: {
      extends: 'base:base-look',
      name: 'Trial',
      keeper: 'base:keeper',
      gold: 'base:standard',
      startingGold: 0,
      crystal: { hp: 100 },
      rooms: [{ layouts: ['lane'], waves: ['raid'] }],
    },
  },
};

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const labWorkers = (page: Page) =>
  page.workers().filter((worker) => worker.url().includes('lab.worker')).length;
const isPaused = ({ game }: EditorPage) => game.evaluate((element) => element.paused);

test('the forecast follows edits, draws its heat, shows a lost run, and stops when it is closed', async ({
  page,
  serve,
}) => {
  const server = await serve(LANE);
  const editor = await EditorPage.openPaused(page, server.url);
  expect(labWorkers(page)).toBe(0);
  await tab(page, 'Forecast');
  const forecast = page.getByRole('group', { name: 'Forecast' });
  await expect(forecast).toContainText('from 200 runs');
  await expect(forecast).toContainText('keeps the crystal in Lane · Raid');
  const share = Number.parseInt(await forecast.innerText());
  expect([share > 20, share < 80]).toEqual([true, true]);

  const picture = () => page.locator('ls-layout-canvas > canvas').evaluate((canvas) => canvas.toDataURL());
  for (const name of ['Heroes’ paths', 'Deaths']) {
    const before = await picture();
    await page.getByRole('checkbox', { name }).uncheck();
    await expect.poll(picture).not.toBe(before);
  }

  await editor
    .button(/^Watch: Crystal broken/)
    .first()
    .click();
  await expect(page.locator('ls-rewind').getByText('recorded')).toBeVisible();
  await page.getByLabel('Game speed').selectOption('8');
  await expect.poll(() => isPaused(editor)).toBe(true);
  expect((await editor.world()).run.crystalHp).toBe(0);

  // A raider that dies at the first blow never breaks the crystal, so the change is all the runs that were lost.
  server.write({ 'heroes.json': heroes(5) });
  await expect(forecast).toContainText(/^\s*100%.*from 200\s+runs/s);
  const change = /Last edit: \+(\d+) points .*: easier/.exec(await page.locator('ls-forecast').innerText());
  expect(Math.abs(Number(change?.[1]) + share - 100)).toBeLessThanOrEqual(1);

  const lastEdit = page.locator('ls-forecast .change');
  const points = async () => {
    await expect(forecast).toHaveAttribute('aria-busy', 'false');
    return Number(/([+−-]?\d+) points?/.exec(await lastEdit.innerText())?.[1]?.replace('−', '-'));
  };
  await test.step('a half-typed value is no edit', async () => {
    await editor.go('mod:raider');
    await editor.type('HP', '60');
    await expect.poll(() => editor.playing('heroes', 'mod:raider')).toMatchObject({ hp: 60 });
    await page.keyboard.type('0');
    await expect.poll(() => editor.playing('heroes', 'mod:raider')).toMatchObject({ hp: 600 });
    await expect(forecast).toContainText(/^\s*100%/);
    await editor.press('Enter');
    await expect(forecast).toContainText(/^\s*0%/);
    expect(await points()).toBe(-100);
  });

  await test.step('of the edits made while it is closed, it compares the last alone', async () => {
    await tab(page, 'Playtest');
    for (const hp of [60, 5]) {
      await editor.enter('HP', String(hp));
      await editor.saved();
    }
    await tab(page, 'Forecast');
    await expect(forecast).toContainText(/^\s*100%/);
    expect(await points()).toBe(Number(change?.[1]));
  });

  expect(labWorkers(page)).toBeGreaterThan(0);
  await tab(page, 'Playtest');
  await expect.poll(() => labWorkers(page)).toBe(0);
});

test('Tune offers one undoable edit, or says that the target is out of reach', async ({ page, serve }) => {
  const server = await serve({ ...LANE, 'heroes.json': heroes(100) });
  const editor = await EditorPage.openPaused(page, server.url);
  const before = server.read('heroes.json');
  const answer = page.getByRole('status', { name: 'Answer' });
  await tab(page, 'Tune');
  await editor.button(/^Number to tune/).click();
  await editor.choose('raider hp');
  await editor.type('From', '300');
  await editor.button('Tune').click();
  await expect(answer).toContainText('70% is out of reach from 300 to 400');
  await expect(editor.button(/^Set it to/)).toHaveCount(0);

  await editor.button('Back').click();
  await editor.button(/^Number to tune/).click();
  await editor.choose('trial crystal hp');
  await editor.button('Tune').click();
  await expect(answer).toContainText('on 100 fresh seeds');
  const [value, share] = /^(\d+) gives (\d+)%/
    .exec(await answer.innerText())
    .slice(1)
    .map(Number);
  // Nine or ten blows of 1d40 come to about 195, give or take 35.
  expect([value > 170, value < 260, Math.abs(share - 70) < 10]).toEqual([true, true, true]);
  const campaigns = server.read('campaigns.json');
  await editor.button(`Set it to ${value}`).click();
  await expect
    .poll(() => server.read('campaigns.json'))
    .toBe(campaigns.replace('"hp": 100', `"hp": ${value}`));
  await editor.press('Control+Z');
  await expect.poll(() => server.read('campaigns.json')).toBe(campaigns);
  expect([server.read('heroes.json'), labWorkers(page)]).toEqual([before, 0]);
});

test('the playtest is scrubbed back, and plays on from there with a changed value', async ({
  page,
  serve,
}) => {
  const server = await serve(ARENA);
  const editor = await EditorPage.open(page, server.url);
  await expect.poll(() => editor.tick()).toBeGreaterThan(240);
  const slider = page.getByRole('slider', { name: 'Time' });
  const { x, y, width, height } = await slider.boundingBox();
  const along = (share: number) => ({ x: x + share * width, y: y + height / 2 });
  await editor.drag(along(0.98), along(0.5));
  expect(await isPaused(editor)).toBe(true);
  const middle = await editor.tick();
  await editor.press('End');
  expect(await editor.tick()).toBeGreaterThan(Math.max(240, middle));

  server.write({ 'heroes.json': { 'base:thief': { attack: 0, speed: 6 } } });
  await expect.poll(async () => (await editor.playing('heroes', 'base:thief'))?.speed).toBe(6);
  await editor.press('Home', 'ArrowRight', 'ArrowRight');
  const thieves = async () => (await editor.world()).units.filter(({ side }) => side === 'heroes');
  const [thief, ...others] = await thieves();
  expect([await editor.tick(), thief.speed, others]).toEqual([31, 6, []]);
  await editor.press('F10');
  expect(await editor.tick()).toBe(32);
  expect(thief.x - (await thieves())[0].x).toBeCloseTo(6 / 60, 1);
  await editor.press('End');
  expect(await editor.tick()).toBeLessThanOrEqual(32);
  await editor.press('F6');
  await expect.poll(() => editor.tick()).toBeGreaterThan(60);
});

test('Node and Chromium end a whole run of Siege on the same hash', async ({ page, serve }) => {
  const server = await serve();
  const editor = await EditorPage.openPaused(page, server.url);
  const root = join(import.meta.dirname, '../..');
  const campaign = 'base:siege';
  const file = join(server.root, 'run.json');
  const flags = ['--campaign', campaign, '--runs', '1', '--jobs', '1', '--bot', 'skilled', '--record', file];
  execFileSync(process.execPath, [
    join(root, 'packages/cli/bin/lairsmith.js'),
    'simulate',
    server.folder,
    ...flags,
  ]);
  const replay = JSON.parse(readFileSync(file, 'utf8'));
  const [end, hash] = replay.hashes.at(-1);
  const json = await editor.game.evaluate(
    (shown, { setup, commands, ticks }) => {
      const due = Map.groupBy(commands, ([tick]) => tick);
      const element = document.createElement('lairsmith-game');
      Object.assign(element, { game: shown.game, setup });
      element.pilot = ({ tick }) => due.get(tick)?.map(([, command]) => command) ?? [];
      for (let left = ticks; left > 0; left--) element.step();
      return JSON.stringify(element.world);
    },
    { ...replay, ticks: end },
  );
  expect([end > 3000, fingerprint(json)]).toEqual([true, hash]);
});
