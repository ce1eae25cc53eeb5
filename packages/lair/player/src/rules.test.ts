import { loadGame } from '@lair/host';
import { readZip } from '@lairsmith/packs';
import { beforeEach, describe, expect, test } from 'vitest';
import { coven } from '../../../../tests/testing/coven.ts';
import { gameWith } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import { autoplay } from './play/autoplay.ts';
import type { Play } from './play/play.ts';
import { colorsOf, themeOf } from './screens/theme.ts';
import { NO_CHOICES } from './storage/choices.ts';
import { Browser } from './testing/browser.ts';
import { openShell, screenOf, started } from './testing/player-tab.ts';

const game = await gameWith(coven);
const patched = (files: Record<string, unknown>) =>
  gameWith(coven, pack('patch', files, { requires: { base: '*', coven: '*' } }));
const GRIZZLE = { x: 112.5, y: 262.5 };
let browser: Browser;

beforeEach(() => void (browser = new Browser()));

function press(play: Play, ...codes: string[]): void {
  for (const code of codes) {
    play.keyDown({ code, key: '', repeat: false });
    play.controls.keyUp(code);
    play.run.step();
  }
}

function click(play: Play, point: { x: number; y: number }): void {
  play.controls.pointerDown(point, false);
  play.controls.pointerUp();
  play.run.step();
}

/** Lets the choice on screen be seen for long enough that keys make it. */
function read(play: Play): void {
  for (let frame = 0; frame < 5; frame++) play.choiceGuard.age(play.run.world, 0.2);
}

async function greeted(under = game) {
  const shell = await openShell(browser.open(), under);
  const play = started(shell, 'coven:coven', { ...NO_CHOICES, keeper: 'coven:witch' });
  play.run.step();
  return { shell, play, world: play.run.world };
}

/** The Witch with 100 gold and 3 souls. */
async function witch(under = game) {
  const all = await greeted(under);
  all.play.conversation.answer(1);
  all.play.run.step();
  return all;
}

describe('a dialog', () => {
  test('takes no key that was meant for the room, and then a number', async () => {
    const { shell, play, world } = await greeted();
    expect(screenOf(shell)).toMatch(/Old Crone You have 100 coins, dear.*Keep them.*Gladly/);
    press(play, 'Digit2', 'Space', 'Enter', 'KeyT');
    play.run.send({ type: 'startNight' });
    play.run.step();
    expect([world.dialogs.length, play.journal.refusal]).toEqual([1, undefined]);
    read(play);
    press(play, 'Digit2');
    expect(screenOf(shell)).toContain('Souls 3');
  });

  test('is answered by arrows and Enter', async () => {
    const { play, world } = await greeted();
    read(play);
    press(play, 'ArrowUp', 'Enter');
    expect(world.run.variables['coven:souls']).toBe(3);
  });

  test('is not answered unseen by a second press on the one before it', async () => {
    const { play, world } = await greeted();
    world.dialogs.push(...structuredClone(world.dialogs));
    play.conversation.answer(0);
    play.conversation.answer(0);
    play.run.step();
    expect(world.dialogs).toHaveLength(1);
  });

  test('gets its first answer under autoplay', async () => {
    const { play, world } = await greeted();
    autoplay(
      play,
      () => true,
      () => {},
    );
    for (let tick = 0; tick < 100; tick++) play.run.step();
    expect(world.dialogs).toEqual([]);
  });
});

describe('an action', () => {
  test('with no aim goes off at its key', async () => {
    const { play, world } = await witch();
    press(play, 'KeyT');
    expect([world.run.ledger.purse, world.run.variables['coven:souls']]).toEqual([95, 4]);
  });

  test('shows its range and why an aim is refused, stays in hand until one is not, and then cools down', async () => {
    const { shell, play, world } = await witch();
    press(play, 'KeyR');
    expect(screenOf(shell)).toMatch(/Choose a target.*Cost 1 Souls Cooldown 300 s Range 120/);
    click(play, { x: 300, y: 60 });
    expect(play.controls.cursor).toMatchObject({ allowed: false, range: { x: 175, y: 300, radius: 120 } });
    expect(screenOf(shell)).toContain('No target there.');
    click(play, GRIZZLE);
    expect([play.controls.tool, world.run.variables['coven:souls']]).toEqual([undefined, 2]);
    press(play, 'KeyR');
    expect(screenOf(shell)).toMatch(/Not ready yet.*Hex, 1 Souls .* 300/);
  });

  test('that is a ware is built on a tile, but never across the only way', async () => {
    const { shell, play, world } = await witch();
    const index = play.wares.findIndex(({ id }) => id === 'coven:wall');
    const take = () =>
      play.keyDown({ code: `Digit${(index + 1) % 10}`, key: '', repeat: false, shiftKey: index >= 10 });
    take();
    press(play, 'ArrowLeft', 'ArrowLeft', 'Enter');
    expect(Object.values(world.room.tiles)).toEqual(['base:wall']);
    take();
    click(play, { x: 162, y: 37 });
    take();
    play.controls.pointerMove({ x: 187, y: 37 });
    expect(screenOf(shell)).toContain('That would leave no way to the crystal.');
  });

  test('that is an upgrade shows when its monster is picked, and names what is short', async () => {
    const { shell, play, world } = await witch();
    expect(screenOf(shell)).not.toContain('Harden');
    click(play, GRIZZLE);
    expect(screenOf(shell)).toContain('Harden, 40 gold, 2 Souls');
    world.run.variables['coven:souls'] = 1;
    press(play, 'KeyU');
    expect(screenOf(shell)).toContain('Not enough Souls.');
    press(play, 'KeyT', 'KeyU');
    expect(play.selection?.thing.definition).toBe('base:golem');
  });

  test('waits on a turn clock for the turn before it to end', async () => {
    const { play, world } = await witch(
      await patched({ 'campaigns.json': { 'coven:coven': { clock: { mode: 'turns' } } } }),
    );
    press(play, 'KeyD', 'KeyT');
    expect(world.run.ledger.spent).toBe(0);
    while (!play.run.idle) play.run.step();
    expect(world.run.ledger.spent).toBe(5);
  });
});

test('items are picked in turn, and used, taken off, worn and dropped', async () => {
  const { shell, play, world } = await witch();
  const speed = () => world.units[0].speed;
  expect(screenOf(shell)).toMatch(/Inventory 2 8 .*Brew .*Boots, worn/);
  press(play, 'KeyB', 'KeyU');
  expect([world.run.variables['coven:souls'], play.inventory.picked]).toEqual([13, undefined]);
  press(play, 'KeyB', 'KeyH');
  expect(speed()).toBe(105);
  press(play, 'KeyH');
  expect(speed()).toBe(210);
  press(play, 'KeyX');
  expect([world.run.inventory, world.items.map(({ definition }) => definition)]).toEqual([
    [],
    ['coven:boots'],
  ]);
});

test("the HUD shows variables, objectives and costs, and a unit's own are in its tooltip", async () => {
  const { shell, play } = await witch();
  expect(screenOf(shell)).toMatch(
    /^Room 1 day.*Souls 3 .*Gather souls 3 \/ 50 .*Keep some gold.*Imp, 20 gold, 1 Souls/,
  );
  expect(screenOf(shell)).not.toMatch(/Secret|Fury/);
  press(play, 'KeyR');
  click(play, GRIZZLE);
  click(play, GRIZZLE);
  expect(screenOf(shell)).toMatch(
    /Grizzle.*Venom −50% damage Frost \+100% damage Fury 3 Statuses Hexed ×2 600 s/,
  );
  expect(screenOf(shell)).not.toContain('Marked');
});

test('the end screen names the objective that lost the run', async () => {
  const { shell, play, world } = await witch();
  while (world.run.ledger.purse > 0) press(play, 'KeyT');
  press(play, 'KeyN', 'KeyN');
  expect(screenOf(shell)).toMatch(/Defeat Objective failed: Keep some gold.*Reached Room 1 Enemies/);
});

test('a rule that passes the budget is not called a script', async () => {
  const echo = { use: 'SIGNAL', signal: 'echo' };
  const triggers = {
    $append: [
      { on: 'night-start', effects: [echo] },
      { on: 'signal', signal: 'echo', effects: [echo, echo, echo] },
    ],
  };
  const { shell, play } = await witch(await patched({ 'campaigns.json': { 'coven:coven': { triggers } } }));
  press(play, 'KeyN');
  for (let tick = 0; tick < 30; tick++) play.run.step();
  expect(screenOf(shell)).toMatch(/The rules of patch did too much at once.*patch\/campaigns\.json:1/);
});

test("a campaign's colors hold while it is played, with dark words on a light panel", async () => {
  const looks = { colors: { accent: '#003366', panel: '#eeeeee' } };
  const { shell } = await witch(await patched({ 'campaigns.json': { 'coven:coven': { looks } } }));
  expect(themeOf(colorsOf(shell)).split('; ')).toEqual(
    expect.arrayContaining(['--gold: #003366', '--stone-900: #eeeeee', '--text: #1c1408']),
  );
  shell.leave();
  expect(themeOf(colorsOf(shell))).toBe('');
});

test('a game without base has its interface and log in English, under its own words', async () => {
  const files = {
    'tiles.json': { floor: { name: 'Floor' } },
    'keepers.json': { me: { name: 'Me', hp: 9 } },
    'gold.json': { plain: {} },
    'layouts.json': { yard: { legend: { '.': 'floor' }, rows: ['...', '...'] } },
    'campaigns.json': { solo: { name: 'Solo', keeper: 'me', gold: 'plain', rooms: [{ layouts: ['yard'] }] } },
    'strings.json': { 'phase-night': { text: 'Dusk' }, 'new-run': { text: { de: 'Neu' } } },
  };
  const alone = await loadGame([readZip(pack('alone', files, { requires: {} }), 'alone.zip')]);
  expect(alone.dropped).toEqual([]);
  const shell = await openShell(browser.open(), alone);
  expect(screenOf(shell)).toMatch(/Solo .*New run.*Leaderboard Settings/);
  press(started(shell, 'alone:solo'), 'KeyN');
  expect(screenOf(shell)).toMatch(/Room 1 of 1.*Log Night falls\./);
  expect(shell.words.say('phase-night')).toBe('Dusk');
});
