import { createWorld, hashWorld, tick } from '@lair/sim';
import { beforeEach, expect, test } from 'vitest';
import { coven } from '../../../../tests/testing/coven.ts';
import { gameWith } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import type { Shell } from './shell.ts';
import { NO_CHOICES } from './storage/choices.ts';
import { readBoard } from './storage/scores.ts';
import { Browser } from './testing/browser.ts';
import { openShell, screenOf, started } from './testing/player-tab.ts';

const game = await gameWith(coven);
const COVEN = 'coven:coven';
const hard = { keeper: 'coven:witch', mutators: ['coven:dowry'], settings: { 'coven:toughness': 2 } };
let browser: Browser;

beforeEach(() => void (browser = new Browser()));

const visit = (under = game) => openShell(browser.open(), under);

function setUp(shell: Shell) {
  shell.setUp(COVEN);
  return shell.dialog?.is === 'new-run' ? shell.dialog.run : undefined;
}

async function lose(shell: Shell, choices = NO_CHOICES): Promise<void> {
  const { run, conversation } = started(shell, COVEN, choices);
  run.step();
  conversation.answer(0);
  run.world.units[0].hp = 0;
  run.step();
  await shell.career?.save();
}

test('a campaign with nothing to choose starts at once', async () => {
  const shell = await visit();
  shell.setUp('delve:delve');
  expect([shell.dialog, shell.play?.run.world.run.campaign]).toEqual([undefined, 'delve:delve']);
});

test('choices are remembered for their campaign, as far as it still offers them', async () => {
  const first = await visit();
  expect(setUp(first)?.choices).toEqual(NO_CHOICES);
  expect(screenOf(first)).toMatch(/New run: Coven .*Witch.*Fair.*Cruel.*Luck.*Mutators.*Dowry/);
  started(first, COVEN, hard);
  await first.quit();
  expect(setUp(await visit())?.choices).toEqual(hard);
  const files = { 'campaigns.json': { [COVEN]: { keepers: [] } } };
  const witchless = await gameWith(coven, pack('patch', files, { requires: { coven: '*' } }));
  expect(setUp(await visit(witchless))?.choices).toEqual({ ...hard, keeper: '' });
});

test('a save and its replay hold the choices and the open dialog', async () => {
  const tab = browser.open();
  const before = await openShell(tab, game);
  started(before, COVEN, hard).run.step();
  await before.career?.save();
  const { play, career, dialog } = await openShell(tab.reload(), game);
  expect([play?.run.world.run, play?.conversation.dialog?.speaker, dialog]).toMatchObject([
    hard,
    { en: 'Old Crone' },
    undefined,
  ]);
  const replay = career!.replay!;
  const rules = game.startRules();
  const world = createWorld(rules, replay.setup);
  tick(
    world,
    rules,
    replay.commands.map(([, command]) => command),
  );
  expect(replay.hashes).toEqual([[1, hashWorld(world)]]);
});

test("each set of choices has its own leaderboard, and the campaign's own keep the key of 0.1.0", async () => {
  const shell = await visit();
  await lose(shell, hard);
  await lose(shell, hard);
  await lose(shell, { keeper: 'base:keeper', mutators: [], settings: { 'coven:toughness': 1 } });
  const key = 'scores:coven:coven:base@1.0.0,coven@1.0.0,delve@1.0.0'.replace('1.0.0', game.packs[0].version);
  expect(shell.store.names('scores:').toSorted()).toEqual([
    key,
    `${key}|@coven:witch,coven:dowry,coven:toughness=2`,
  ]);
  expect([hard, NO_CHOICES].map((choices) => readBoard(shell.store, game, COVEN, choices).length)).toEqual([
    2, 1,
  ]);
  shell.leave();
  shell.dialog = { is: 'scores' };
  expect(screenOf(shell)).toContain('Witch · Heroes: Cruel · Dowry');
});

test("the end screen's seed gives another player the same run, and says what they lack", async () => {
  const shell = await visit();
  await lose(shell, hard);
  const [, seed = ''] = /Seed (\S+)/.exec(screenOf(shell)) ?? [];
  browser = new Browser();
  const friend = await visit();
  friend.seed = `${seed},other:curse,coven:luck=99`;
  expect(setUp(friend)?.choices).toEqual(hard);
  expect(screenOf(friend)).toContain('the run will differ: other:curse, coven:luck=99');
  expect(started(friend, COVEN, hard).run.world.run.seed).toBe(5);
});
