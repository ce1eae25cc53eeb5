import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { succeeds, Workplace } from './testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const simulate = async (...args) =>
  JSON.parse(await succeeds(place.lairsmith('simulate', '--runs', '4', '--json', ...args)));
const deadly = place.pack('deadly', { 'heroes.json': { '*': { hp: 1e6, attack: 1e6 } } });

test("test plays only the given pack's scenarios, and says where one fails", async () => {
  const scenario = (hp) => ({
    campaign: 'base:siege',
    layout: 'base:empty',
    ticks: 1,
    expect: { 'crystal.hp': hp },
  });
  const { status, output } = await place.lairsmith(
    'test',
    place.pack('tested', { 'tests.json': { good: scenario(250), bad: scenario(1) } }),
  );
  expect(output).toMatch(
    /FAIL tested:bad\n +tested.tests\.json:\d+:\d+ crystal\.hp on seed 1: wanted 1, got 250\n2 scenarios, 1 failed/,
  );
  expect(status).toBe(1);
});

test('simulate gives one result for a seed, however many jobs play', async () => {
  const [one, two, other] = await Promise.all([
    simulate('--jobs', '1'),
    simulate('--jobs', '3'),
    simulate('--jobs', '1', '--seed', '9'),
  ]);
  expect(two).toEqual(one);
  expect(other.hash).not.toBe(one.hash);
  expect(one.rooms[0]).toMatchObject({ depth: 1, reached: 4 });
});

test('simulate compares two sets of packs on the same seeds, and writes a page', async () => {
  const result = await simulate(
    deadly,
    '--bot',
    'skilled',
    '--jobs',
    '1',
    '--html',
    'report.html',
    '--against',
  );
  expect(result.winRate).toBe(0);
  expect(result.change.rate).toBe(-result.against.winRate);
  expect(readFileSync(place.at('report.html'), 'utf8')).toMatch(/<svg[^]*base \+ deadly: won 0%/);
});

test('a recording replays, and under other content says where it parts', async () => {
  await simulate('--campaign', 'base:siege', '--runs', '1', '--record', 'run.json');
  expect(await succeeds(place.lairsmith('replay', 'run.json'))).toMatch(/^The replay matches/);
  const { status, output } = await place.lairsmith('replay', 'run.json', deadly);
  expect([status, output]).toEqual([
    1,
    expect.stringMatching(/other content[^]*after tick \d+, by tick \d+/),
  ]);
});

test.each([
  [/Did you mean "base:siege"/, '--campaign', 'base:seige'],
  [/whole number from 1/, '--runs', '0'],
  [/Did you mean "base:orc"/, '--buy', 'base:ork'],
])('a wrong call of simulate is told %s', async (words, ...args) => {
  expect(await place.lairsmith('simulate', ...args)).toMatchObject({
    status: 2,
    output: expect.stringMatching(words),
  });
});

test('a replay names the packs that it needs', async () => {
  await simulate(deadly, '--runs', '1', '--record', 'deadly.json');
  expect(await place.lairsmith('replay', 'deadly.json')).toMatchObject({
    status: 1,
    output: expect.stringContaining('recorded with deadly 1.0.0'),
  });
});

test('a campaign with no crystal has no column for one', async () => {
  const output = await succeeds(
    place.lairsmith('simulate', '--campaign', 'delve:delve', '--runs', '1', '--jobs', '1'),
  );
  expect([output.includes('crystal'), output.includes('gold collected')]).toEqual([false, true]);
});

test('simulate takes settings, and names the choices of one that it cannot take', async () => {
  const choices = [
    { value: 1, name: 'Fair' },
    { value: 1e6, name: 'Cruel' },
  ];
  const hard = place.pack('hard', {
    'variables.json': { level: { setting: true, start: 1, choices } },
    'heroes.json': { '*': { hp: { $mul: "var('level')" }, attack: { $mul: "var('level')" } } },
  });
  const [cruel, wrong] = await Promise.all([
    simulate(hard, '--jobs', '1', '--set', 'level=cruel'),
    place.lairsmith('simulate', hard, '--set', 'hard:level=2'),
  ]);
  expect(cruel).toMatchObject({ winRate: 0, rooms: [{ depth: 1 }] });
  expect(wrong.output).toContain('"hard:level" must be one of 1 (Fair), 1000000 (Cruel), not "2".');
});
