// `npm run test:firefox`. Puppeteer drives an installed Firefox, where Playwright needs a build of its own.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { fingerprint } from '@lairsmith/core';
import { unzipSync } from 'fflate';
import { launch } from 'puppeteer-core';
import { afterAll, expect, test } from 'vitest';
import { staticHost } from '../browser/testing/static-host.ts';
import { ROOT, succeeds, Workplace } from '../cli/testing/command.ts';

const place = new Workplace();
const browser = await launch({
  browser: 'firefox',
  executablePath: process.env.LAIRSMITH_FIREFOX ?? '/usr/bin/firefox',
});
afterAll(() => browser.close().finally(() => place.dispose()));

const blinking = { '*': { behavior: { $prepend: [{ use: 'blink:blink', within: 40 }] } } };
const packs = [
  `${ROOT}/content/examples/blink`,
  place.pack('mod', { 'heroes.json': blinking }, { requires: { base: '^1.0.0', blink: '^1.0.0' } }),
];

async function asFile() {
  await succeeds(place.lairsmith('build', ...packs, '--out', 'game.html'));
  return pathToFileURL(place.at('game.html')).href;
}

async function asZip() {
  await succeeds(place.lairsmith('build', ...packs, '--out', 'game.zip'));
  const files = Object.entries(unzipSync(readFileSync(place.at('game.zip'))));
  place.write(Object.fromEntries(files.map(([path, bytes]) => [`www/upload/${path}`, bytes])));
  return `${await staticHost(place, 'www')}upload/`;
}

/** Runs in the page. */
function playBack(shown, { setup, commands }, ticks) {
  const due = Map.groupBy(commands, ([tick]) => tick);
  const element = Object.assign(document.createElement('lairsmith-game'), { game: shown.game, setup });
  element.pilot = ({ tick }) => due.get(tick)?.map(([, command]) => command) ?? [];
  let hasBlinked = false;
  for (let left = ticks; left > 0; left--) {
    element.step();
    hasBlinked ||= element.world.units.some(({ memory }) => 'blink:blink' in memory);
  }
  return [JSON.stringify(element.world), hasBlinked];
}

test.each([
  ['one HTML file, from the disk', asFile],
  ['a zip, on a host', asZip],
])('%s, resumes a run, and ends a scripted one with the same World as Node', async (_, exported) => {
  const flags = ['--campaign', 'base:siege', '--runs', '1', '--jobs', '1', '--bot', 'skilled'];
  await succeeds(place.lairsmith('simulate', ...packs, ...flags, '--record', 'run.json'));
  const replay = JSON.parse(readFileSync(place.at('run.json'), 'utf8'));
  const [ticks, hash] = replay.hashes.at(-1);

  const page = await browser.newPage();
  const game = () => page.waitForSelector('>>> lairsmith-game');
  const tickOf = async () => (await game()).evaluate(({ tick }) => tick);
  await page.goto(await exported());
  await page.locator('>>> .campaign button').click();
  await page.locator('>>> .starting .primary').click();
  await expect.poll(tickOf, { timeout: 60_000 }).toBeGreaterThan(30);
  await page.locator('>>> button.pause').click();
  await page.waitForSelector('>>> dialog[open]');
  const paused = await tickOf();
  await page.reload();
  await page.waitForSelector('>>> dialog[open]');
  expect(await tickOf()).toBe(paused);

  const [json, hasBlinked] = await (await game()).evaluate(playBack, replay, ticks);
  expect([ticks > 3000, hasBlinked, fingerprint(json)]).toEqual([true, true, hash]);
  await page.close();
});
