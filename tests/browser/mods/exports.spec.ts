import { pathToFileURL } from 'node:url';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { ROOT, succeeds, Workplace } from '../../cli/testing/command.ts';
import { button, startRun, worldOf } from '../player/site.ts';
import { seriousFindings } from '../testing/axe.ts';
import { test } from '../testing/coverage.ts';
import { staticHost } from '../testing/static-host.ts';

const place = new Workplace();
test.afterAll(() => place.dispose());

const complaints = [];
test.beforeEach(({ page }) => {
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
});
test.afterEach(() => expect(complaints.splice(0)).toEqual([]));

const TITLE = "Ann's </title><b>$& Hall";

test('one HTML file plays a scripted mod from the disk, and a new export keeps its saves', async ({
  page,
}) => {
  const files = {
    'monsters.json': {
      imp: { name: 'Imp', hp: 500, attack: 0, behavior: { use: 'blink:blink', within: 999 } },
    },
    'campaigns.json': {
      hall: {
        extends: 'base:siege',
        name: 'The Hall',
        triggers: [{ on: 'room-start', effects: [{ use: 'SPAWN', monster: 'imp', side: 'wild' }] }],
      },
    },
  };
  const exported = async (version) => {
    place.pack('hall', files, { version, name: TITLE, requires: { base: '^1.0.0', blink: '^1.0.0' } });
    await succeeds(place.lairsmith('build', `${ROOT}/content/examples/blink`, 'hall', '--out', 'hall.html'));
  };
  await exported('1.0.0');
  await page.goto(pathToFileURL(place.at('hall.html')).href);
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByRole('heading')).toHaveText([TITLE, 'The Hall', 'Siege', 'Endless Siege', 'Delve']);
  await startRun(page, 'The Hall');
  await expect
    .poll(async () => (await worldOf(page)).units.some(({ memory }) => 'blink:blink' in memory))
    .toBe(true);
  await button(page, 'Pause').click();
  const { tick } = await worldOf(page);

  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect((await worldOf(page)).tick).toBe(tick);

  await exported('1.1.0');
  await page.reload();
  await expect(
    page.getByRole('region', { name: 'The Hall' }).getByRole('button', { name: 'Continue' }),
  ).toBeVisible();
});

test('a player goes from the title, through the editor, to a changed monster, and exports that game', async ({
  page,
}) => {
  await succeeds(place.lairsmith('build', '--out', 'www/game', '--editor'));
  const host = await staticHost(place, 'www');
  const setHealth = async (hp) => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('base:goblin');
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'HP', exact: true }).selectText();
    await page.keyboard.type(hp);
  };
  const hiredHealth = async () => {
    await startRun(page, 'Siege');
    return page.locator('lairsmith-game').evaluate((game) => game.content.monsters['base:goblin'].hp);
  };
  await page.goto(`${host}game/`);
  await button(page, 'Make a mod').click();
  await button(page, 'Play in the game').waitFor();
  await setHealth('777');
  await button(page, 'Play in the game').click();
  expect(await hiredHealth()).toBe(777);

  await test.step('the mod opens in the editor again', async () => {
    await button(page, 'Pause').click();
    await button(page, 'Save and quit').click();
    await button(page, 'Mods').click();
    await page.getByRole('listitem', { name: 'My pack' }).getByRole('button', { name: 'Edit' }).click();
    await expect(page.getByLabel('Pack to edit').getByRole('option')).toHaveCount(3);
  });

  await test.step('and leaves it as a zip that any host serves', async () => {
    await button(page, /^Export a game/).click();
    await page.getByLabel('Your name').pressSequentially('Ann');
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'Title' }).selectText();
    await page.keyboard.type('Big Goblins');
    await page.getByRole('dialog').getByRole('combobox').selectOption('zip');
    expect(await seriousFindings(page)).toEqual([]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export', exact: true }).click(),
    ]);
    const zipped = Object.entries(unzipSync(readFileSync(await download.path())));
    place.write(Object.fromEntries(zipped.map(([path, bytes]) => [`www/upload/${path}`, bytes])));
    await page.goto(`${host}upload/`);
    await expect(page.getByRole('heading', { name: 'Big Goblins' })).toBeVisible();
    expect(await hiredHealth()).toBe(777);
  });
});
