import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../sim/src/testing/content.ts';
import {
  checkReplay,
  compare,
  pairedChange,
  playRun,
  rateOf,
  readReplay,
  recordRun,
  reportLines,
  reportPage,
  runScenario,
  summarize,
  tune,
} from './index.ts';

const rules = rulesOf();
const siege = (bot, more = {}) => ({ setup: { campaign: 'base:siege' }, bot, ...more });
const batch = (plan, runs, under = rules) =>
  Array.from({ length: runs }, (_, seed) => playRun(under, plan, seed + 1));
const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value));

describe('scenarios', () => {
  test.each(Object.entries(rules.content.tests))('%s holds', (id, scenario) => {
    expect(runScenario(() => rules, id, scenario).failures).toEqual([]);
  });

  test('a failure names the path, the seed and both values', () => {
    const expectations = { 'crystal.hp': { max: 249 }, 'keeper.gold': 7, log: 'Hello.' };
    const { content } = rulesOf({
      'tests.json': {
        t: {
          campaign: 'base:siege',
          layout: 'base:empty',
          ticks: 1,
          keeper: { gold: 7 },
          expect: expectations,
        },
      },
    });
    expect(runScenario(() => rules, 'mod:t', content.tests['mod:t'])).toEqual({
      id: 'mod:t',
      passed: false,
      failures: [
        { path: 'crystal.hp', seed: 1, wanted: { max: 249 }, actual: 250 },
        { path: 'log', seed: 1, wanted: 'Hello.', actual: [] },
      ],
    });
  });
});

describe('bots', { timeout: 300_000 }, () => {
  test('in Siege the idle bot loses, the casual one often wins, and the skilled one more often', () => {
    const [idle, casual, skilled] = [
      ['idle', 10],
      ['casual', 30],
      ['skilled', 15],
    ].map(([bot, runs]) => summarize(batch(siege(bot), runs)).winRate);
    expect(idle).toBe(0);
    expect(casual).toBeGreaterThanOrEqual(0.3);
    expect(casual).toBeLessThanOrEqual(0.7);
    expect(skilled).toBeGreaterThan(casual + 0.1);
  });

  test('Delve can be won', () => {
    expect(
      summarize(batch({ setup: { campaign: 'delve:delve' }, bot: 'skilled' }, 8)).winRate,
    ).toBeGreaterThan(0);
  });

  test('one room gives a map of where heroes walked and units died', () => {
    const { rooms, heat } = playRun(
      rules,
      {
        setup: { campaign: 'base:siege', start: { layout: 'base:corridor' } },
        bot: 'skilled',
        oneRoom: true,
      },
      1,
    );
    const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);
    expect(rooms).toMatchObject([{ depth: 1, layout: 'base:corridor' }]);
    expect(total(heat.deaths)).toBe(total(rooms[0].kills));
    expect(heat.paths[3 * 14 + 10]).toBeGreaterThan(0);
    expect(heat.paths[3 * 14 + 5]).toBeUndefined();
  });
});

describe('statistics', () => {
  test("an interval is Wilson's", () => {
    expect(rateOf(5, 10)).toEqual({
      rate: 0.5,
      low: expect.closeTo(0.2366, 4),
      high: expect.closeTo(0.7634, 4),
    });
    expect(rateOf(0, 10)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.2775, 4) });
  });

  test('a change counts only the seeds that went differently', () => {
    const pairs = (gained, lost, same) => [
      ...Array(gained).fill([false, true]),
      ...Array(lost).fill([true, false]),
      ...Array(same).fill([true, true]),
    ];
    expect(pairedChange(pairs(20, 0, 80))).toMatchObject({ rate: 0.2, low: expect.closeTo(0.12, 1) });
    expect(pairedChange(pairs(11, 9, 80)).low).toBeLessThan(0);
  });
});

describe('tuning', () => {
  const search = (target, chanceAt, seen = []) =>
    tune({
      min: 0,
      max: 100,
      step: 1,
      target,
      runs: 100,
      measure: async (value, seeds) => (seen.push(seeds), Math.round(seeds.length * chanceAt(value))),
    });

  test('finds the value whichever way the share moves, and checks it on fresh seeds', async () => {
    const seen = [];
    expect(await search(0.7, (value) => 1 - value / 100, seen)).toMatchObject({
      verdict: 'found',
      value: 30,
    });
    expect(await search(0.7, (value) => value / 100)).toMatchObject({ verdict: 'found', value: 70 });
    expect(seen.at(-1).filter((seed) => seen[0].includes(seed))).toEqual([]);
  });

  test('says when the target is out of reach, or lies in a jump', async () => {
    expect(await search(0.9, (value) => value / 200)).toMatchObject({
      verdict: 'out-of-reach',
      value: 100,
      rate: 0.5,
    });
    expect(await search(0.5, (value) => (value > 40 ? 1 : 0))).toMatchObject({ verdict: 'out-of-reach' });
  });
});

describe('replays', () => {
  const replay = recordRun(rules, 'hash', siege('casual', { oneRoom: true }), 4);

  test('play to the same end, after a trip through a file', () => {
    const { world, parted } = checkReplay(rules, readReplay(bytesOf(replay)).replay);
    expect([parted, world.tick]).toEqual([undefined, replay.hashes.at(-1)[0]]);
  });

  test('under other content say where they part', () => {
    const [nightfall] = replay.commands.find(([, { type }]) => type === 'startNight');
    const { parted } = checkReplay(rulesOf({ 'heroes.json': { '*': { speed: 1 } } }), replay);
    expect(parted.by).toBeGreaterThan(nightfall);
    expect(parted.by - parted.after).toBe(120);
  });

  test('of a newer format, or damaged, are refused by name', () => {
    expect(readReplay(bytesOf({ ...replay, format: 2 })).problem).toMatch(/format 2/);
    expect(
      readReplay(
        bytesOf({
          ...replay,
          commands: [
            [0, { type: 'wait' }],
            [-1, {}],
          ],
        }),
      ).problem,
    ).toMatch(/commands\[1]/);
    const backwards = { ...replay, hashes: replay.hashes.toReversed() };
    expect(readReplay(bytesOf(backwards)).problem).toMatch(/hashes\[1].*earlier/);
    expect(readReplay(bytesOf(replay).subarray(0, 99)).problem).toMatch(/not JSON/);
  });

  test('with anything in any field are read or refused, never a crash', () => {
    const property = fc.property(fc.constantFrom(...Object.keys(replay)), fc.jsonValue(), (key, value) => {
      const read = readReplay(bytesOf({ ...replay, [key]: value }));
      expect(read.problem ?? read.replay.setup.campaign).toEqual(expect.any(String));
    });
    fc.assert(property);
  });
});

test("a report holds each room, and keeps a pack's text as text", () => {
  const [easy, hard] = [
    rules,
    rulesOf({ 'heroes.json': { '*': { attack: 1e6, hp: 1e6, speed: 400, flying: true } } }),
  ].map((under) => batch(siege('skilled', { oneRoom: true }), 6, under));
  const report = {
    title: '<script>title</script>',
    batches: [
      { label: '<b>hard', summary: summarize(hard) },
      { label: 'easy', summary: summarize(easy) },
    ],
    change: compare(easy, hard),
    hasCrystal: true,
    nameOf: () => '<img src=x>',
  };
  expect(reportLines(report).join('\n')).toMatch(/hard: won 0% \(0–39%\) of 6 runs[^]*harder/);
  expect(reportPage(report)).not.toMatch(/<script|<img|<b>hard/);
  expect(reportPage(report).match(/<rect/g)).toHaveLength(6);
});

test('a whole run notes the purse that each room is entered with, and an endless one stops where it is told to', () => {
  const endless = rulesOf({ 'campaigns.json': { 'base:siege': { repeatFrom: 1 } } });
  const { rooms } = playRun(endless, siege('skilled', { mostRooms: 2 }), 1);
  expect(rooms.map(({ depth }) => depth)).toEqual([1, 2]);
  expect(rooms[0].purse).toBe(endless.content.campaigns['base:siege'].startingGold);
});
