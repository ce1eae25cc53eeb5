import { TICKS_PER_SECOND } from '@lair/sim';
import { expect, test } from 'vitest';
import { gameWith } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import type { Play } from './play/play.ts';
import { dailySeed } from './play/seeds.ts';
import { Browser } from './testing/browser.ts';
import { openShell, screenOf, started } from './testing/player-tab.ts';

const still = { attack: 0, speed: 0, goldReward: 0 };
const game = await gameWith(
  pack('duel', {
    'statuses.json': {
      plated: { name: 'Plated', description: 'Arrows bounce off.' },
      secret: { name: 'Secret', hidden: true },
      winding: { name: 'Winding up', description: 'Step aside.', seconds: 2 },
    },
    'heroes.json': {
      giant: {
        ...still,
        name: 'Giant',
        hp: 100,
        boss: true,
        statuses: ['plated', 'secret'],
        abilities: [{ on: 'spawn', effects: [{ use: 'STATUS', status: 'winding', to: 'self' }] }],
      },
    },
    'tiles.json': { 'base:wall': { description: 'Hurts whoever is thrown at it.' } },
    'traps.json': { stake: { name: 'Stake', cost: 1, actions: ['hone'] } },
    'actions.json': {
      hone: { name: 'Hone', cost: 5, once: true, effects: [{ use: 'GOLD', amount: 0 }] },
      smite: { name: 'Smite', effects: [{ use: 'DAMAGE', amount: 70, to: 'enemies', radius: 2000 }] },
    },
    'keepers.json': { judge: { ...still, name: 'Judge', hp: 50, actions: ['smite'] } },
    'waves.json': { one: { waves: [{ delay: 0, groups: [{ hero: 'giant', count: 1 }] }] } },
    'campaigns.json': {
      duel: {
        name: 'Duel',
        keeper: 'judge',
        gold: 'base:standard',
        startingGold: 7,
        shop: { traps: ['stake'] },
        rooms: [1, 2].map(() => ({ layouts: ['base:empty'], waves: ['one'] })),
      },
    },
  }),
);

async function duel() {
  const shell = await openShell(new Browser().open(), game);
  return { shell, play: started(shell, 'duel:duel') };
}

function pass({ run }: Play, seconds: number): void {
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) run.step();
}

function press(play: Play, code: string): void {
  play.keyDown({ code, key: '', repeat: false });
  pass(play, 0.1);
}

test("by day the waves tell of a hero's traits, and a press on it keeps its tooltip up", async () => {
  const { shell, play } = await duel();
  expect(screenOf(shell)).toMatch(/Plated Arrows bounce off.*Giant ×1, Plated/);
  expect(screenOf(shell)).not.toMatch(/Secret|Health/);
  play.controls.study({ kind: 'heroes', definition: 'duel:giant', side: 'heroes' });
  expect(screenOf(shell)).toMatch(/Giant.*Health 100.*Plated Arrows bounce off/);
  press(play, 'KeyN');
  expect(play.subject).toBeUndefined();
});

test('by day a press on a tile tells what it does', async () => {
  const { shell, play } = await duel();
  play.controls.pointerDown({ x: 5, y: 100 }, false);
  expect(screenOf(shell)).toContain('Hurts whoever is thrown at it.');
  play.controls.pointerDown({ x: 100, y: 100 }, false);
  expect(play.subject).toBeUndefined();
});

test('a boss has a bar, with its wind-up for as long as that lasts', async () => {
  const { shell, play } = await duel();
  press(play, 'KeyN');
  pass(play, 0.5);
  expect(screenOf(shell)).toMatch(/Giant 100 100.*Winding up Step aside. 2 s/);
  pass(play, 2);
  expect(screenOf(shell)).toContain('Giant 100 100');
  expect(screenOf(shell)).not.toContain('Winding up');
});

test('the dawn tells who did the damage, and counts none past a death', async () => {
  const { shell, play } = await duel();
  for (const code of ['KeyN', 'KeyR', 'KeyR']) press(play, code);
  pass(play, 5);
  expect(play.run.world.room.tally).toEqual({ 'keepers/duel:judge': 100 });
  expect(screenOf(shell)).toMatch(/Damage dealt.*Judge 100/);
});

test('a key picks what can be upgraded, until its upgrade is had or too dear', async () => {
  const { shell, play } = await duel();
  const { x, y } = play.run.world.units[0];
  for (const dx of [-50, 50]) play.run.send({ type: 'build', trap: 'duel:stake', x: x + dx, y });
  play.run.step();
  const ids = play.run.world.traps.map(({ id }) => id);
  play.run.world.run.ledger.purse = 5;
  expect(play.upgradable.map(({ id }) => id)).toEqual(ids);
  for (const id of [...ids, ids[0]]) {
    press(play, 'KeyO');
    expect(play.controls.selected).toBe(id);
  }
  expect(screenOf(shell)).toContain('Hone, 5 gold');
  press(play, 'KeyU');
  play.run.world.run.ledger.purse = 5;
  expect(play.upgradable.map(({ id }) => id)).toEqual(ids.slice(1));
  play.run.world.run.ledger.purse = 4;
  expect(play.upgradable).toEqual([]);
});

test("by day a pickup writes over the last, and a night's are summed in one line", async () => {
  const { play } = await duel();
  const pickUp = (amount: number) =>
    play.journal.notice(play.run.world, [{ type: 'log', text: 'log-pickup', values: { amount } }]);
  pickUp(1);
  pickUp(2);
  play.run.world.phase = 'night';
  pickUp(10);
  pickUp(20);
  expect(play.journal.lines.map(({ values }) => values.amount)).toEqual([2, 30]);
});

test('the daily seed is the same in every time zone', () => {
  const moments = ['2031-03-05T07:59+08:00', '2031-03-04T01:00-05:00', '2031-03-05T00:00Z'];
  expect(moments.map((moment) => dailySeed(new Date(moment)))).toEqual(['20310304', '20310304', '20310305']);
});
