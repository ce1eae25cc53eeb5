import type { Game } from '@lair/host';
import { bots } from '@lair/lab';
import { beforeEach, expect, test, vi } from 'vitest';
import { gameWith } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import { autoplay } from './play/autoplay.ts';
import { seedOf } from './play/seeds.ts';
import { overlays } from './screens/overlays.ts';
import { readBoard } from './storage/scores.ts';
import { Browser } from './testing/browser.ts';
import { openShell, screenOf, started } from './testing/player-tab.ts';
import { wordsIn } from './testing/reading.ts';
import { Words } from './words.ts';

const plain = await gameWith();
const mighty = await gameWith(
  pack('mighty', { 'keepers.json': { 'base:keeper': { hp: 1e6, attack: 1e4, range: 600 } } }),
);
let browser: Browser;

beforeEach(() => {
  vi.restoreAllMocks();
  browser = new Browser();
});

const visit = (game: Game) => openShell(browser.open(), game);

test.each(['base:siege', 'delve:delve'])(
  'every word of a run of %s is in the packs, in both languages',
  async (campaign) => {
    const said = vi.spyOn(Words.prototype, 'say');
    const asked = vi.spyOn(Words.prototype, 'has');
    const shell = await visit(plain);
    screenOf(shell);
    const play = started(shell, campaign);
    const bot = bots.casual.start({ seed: 5 });
    play.run.watch({
      after: (_, events) =>
        events.some(({ type }) => ['phase', 'wave', 'purchase'].includes(type)) && screenOf(shell),
    });
    while (!play.over) {
      for (const command of bot(play.run.world, play.run.rules)) play.run.send(command);
      play.run.step();
    }
    expect(screenOf(shell)).toContain(`Total gold collected ${play.run.world.run.ledger.collected}`);
    for (const is of ['pause', 'settings', 'scores', 'unsaved'] as const) {
      shell.dialog = { is };
      screenOf(shell);
    }
    const optional = new Set(asked.mock.calls.map(([name]) => name));
    const written = Object.entries(plain.content.strings)
      .filter(([, { text }]) => text.en && text['zh-TW'])
      .map(([id]) => id.split(':')[1]);
    expect(
      [...new Set(said.mock.calls.map(([name]) => name))].filter(
        (name) => !optional.has(name) && !written.includes(name),
      ),
    ).toEqual([]);
  },
);

test('a won run is scored under its own packs, unlocks for the next, and is recorded to its end', async () => {
  const shell = await visit(mighty);
  const play = started(shell);
  autoplay(
    play,
    () => true,
    () => {},
  );
  while (!play.over) play.run.step();
  await shell.career?.save();
  const { run } = play.run.world;
  expect(readBoard(shell.store, mighty, 'base:siege')).toMatchObject([
    { won: true, seed: 5, gold: run.ledger.collected },
  ]);
  expect(readBoard(shell.store, plain, 'base:siege')).toEqual([]);
  expect(shell.career?.replay?.hashes.at(-1)?.[0]).toBe(play.run.world.tick);
  expect(shell.career?.replay?.packs).toEqual(mighty.packs.map(({ id, version }) => ({ id, version })));
  expect(run.unlocks.rewards).toHaveLength(1);
  const next = await visit(plain);
  expect(next.saves).toEqual([]);
  expect(started(next).run.world.run.unlocks).toEqual(run.unlocks);
});

test('a reload opens on the same moment, paused; after quitting it opens on the title', async () => {
  const tab = browser.open();
  const first = await openShell(tab, plain);
  const { run } = started(first);
  run.send({ type: 'move', x: 1, y: 0 });
  for (let tick = 0; tick < 30; tick++) run.step();
  const second = await openShell(tab.reload(), plain);
  expect(second.play?.hint?.name).not.toBe('hint-move');
  expect([second.dialog, second.play?.run.world]).toEqual([
    { is: 'pause' },
    JSON.parse(JSON.stringify(run.world)),
  ]);
  second.play?.run.step();
  expect(second.play?.run.world.room.heading).toEqual({ x: 0, y: 0 });
  await second.quit();
  expect(screenOf(await visit(plain))).toContain('Continue');
});

test('under other packs a save asks first, and is kept', async () => {
  const first = await visit(mighty);
  started(first);
  await first.career?.save();
  const second = await visit(plain);
  const [entry] = second.saves;
  if (!entry) throw new Error('Nothing was saved.');
  const kept = second.store.get(entry.slot);
  await second.load(entry.slot);
  expect(screenOf(second)).toContain('The pack mighty 1.0.0 is not loaded.');
  if (second.dialog?.is === 'differences') second.resume(entry.slot, second.dialog.plan);
  await second.quit();
  expect([second.saves.length, (await browser.store()).get(entry.slot)]).toEqual([2, kept]);
});

test('the keys buy, explain, move and dismiss a monster', async () => {
  const shell = await visit(plain);
  shell.startDirectly({ campaign: 'base:siege', seed: 1, start: { layout: 'base:empty', gold: 500 } });
  const press = (...codes: string[]) => {
    for (const code of codes) shell.play?.keyDown({ code, key: '', repeat: false });
    shell.play?.run.step();
    return shell.play?.run.world.units.filter(({ side }) => side === 'keeper').slice(1);
  };
  press('Digit1');
  expect(screenOf(shell)).toMatch(/Choose where it stands guard.*Health/s);
  const [hired] = press('ArrowUp', 'ArrowUp', 'Enter') ?? [];
  const home = { x: (hired?.home.x ?? 0) - 25, y: hired?.home.y };
  press('KeyI', 'Enter');
  expect(screenOf(shell)).toContain('Dismiss');
  expect(press('KeyM', 'ArrowLeft', 'Enter')).toMatchObject([{ home }]);
  expect(press('KeyX')).toEqual([]);
  expect((await browser.store()).names('')).toEqual([]);
});

test('settings last, and the language falls back to English', async () => {
  await (await visit(plain)).change({ language: 'zh-TW', skin: 'glyphs' });
  const { words, preferences } = await visit(plain);
  expect([
    words.text(plain.content.heroes['base:thief']?.name),
    words.text({ en: 'Yeti' }),
    preferences.skin,
  ]).toEqual(['盜賊', 'Yeti', 'glyphs']);
});

test("a pack's own line is logged in its own words, whatever else has its name", async () => {
  const shell = await visit(plain);
  const { journal, run } = started(shell);
  journal.notice(run.world, [
    { type: 'log', text: 'tagline', line: { en: 'Fear {name}!' }, values: { name: 'me' } },
  ]);
  expect(screenOf(shell)).toContain('Fear me!');
});

test('a seed is its digits, or the same number for the same words', () => {
  expect(seedOf(' 42 ')).toBe(42);
  expect(seedOf(String(seedOf('dragon')))).toBe(seedOf('dragon'));
});

test('the pause menu tells what each reward does, and only the controls of its campaign', async () => {
  const shell = await visit(plain);
  const [id, reward] = Object.entries(plain.content.rewards)[0]!;
  started(shell).run.world.run.rewards.push(id, id);
  shell.togglePause();
  const menu = () => wordsIn(overlays(shell, undefined));
  expect(menu()).toContain(`${reward.name.en} ×2 ${reward.description?.en}`);
  expect(menu()).not.toContain('Wait a turn');
  await shell.quit();
  started(shell, 'delve:delve');
  shell.togglePause();
  expect([menu().includes('Wait a turn'), menu().includes('Night, next wave')]).toEqual([true, false]);
});

test('a refusal leaves the button that puts the tool down', async () => {
  const shell = await visit(plain);
  const play = started(shell);
  play.controls.toggle({ type: 'hire', monster: 'base:goblin' });
  play.controls.pointerDown({ x: 3, y: 203 }, false);
  play.run.step();
  expect(screenOf(shell)).toContain('Something is in the way. Cancel');
});

test('the edge of the room warns of low health', async () => {
  const shell = await visit(plain);
  const [keeper] = started(shell).run.world.units;
  expect(screenOf(shell)).not.toContain('peril');
  keeper.hp = keeper.maxHp / 4;
  expect(screenOf(shell)).toContain('peril');
});

test('a save is dated in the chosen language', async () => {
  const shell = await visit(plain);
  started(shell);
  await shell.quit();
  await shell.change({ language: 'zh-TW' });
  expect(screenOf(shell)).toMatch(/\d年\d+月\d+日/);
});

test('a tooltip gives the numbers that rewards and modifiers have made', async () => {
  const shell = await visit(
    await gameWith(pack('orcs', { 'monsters.json': { 'base:orc': { hp: 90, attack: 10 } } })),
  );
  shell.startDirectly({ campaign: 'base:siege', seed: 1, start: { layout: 'base:empty', gold: 900 } });
  const play = shell.play!;
  const [tag] = plain.content.monsters['base:orc'].tags;
  play.run.world.run.boosts.push({ tag, stat: 'hp', add: 0, mul: 1.4 });
  play.take(play.wares.find(({ id }) => id === 'base:orc')!);
  expect(screenOf(shell)).toMatch(/Health 126 Attack 10 every/);
  play.controls.pointerDown({ x: 112, y: 212 }, false);
  play.run.step();
  const orc = play.run.world.units.at(-1)!;
  orc.modifiers.push({ key: 'rage', stat: 'attack', add: 5, mul: 2, until: 0 });
  play.controls.selected = orc.id;
  expect(screenOf(shell)).toMatch(/Health 126 \/ 126 Attack 30 every/);
});

test('numbers that were meant for the shop choose nothing, until a choice has been seen', async () => {
  const play = started(await visit(mighty));
  const press = (seconds: number) => {
    for (let left = seconds; left > 0; left -= 0.05) play.advanceBy(0.05);
    play.keyDown({ code: 'Digit1', key: '1', repeat: false });
    play.run.step();
    return [play.run.world.run.rewards.length, play.run.world.run.depth];
  };
  play.run.send({ type: 'startNight' });
  while (play.run.world.phase !== 'result') play.run.step();
  for (const seconds of [0, 0.3, 0.3, 0.3, 0.3]) expect(press(seconds)).toEqual([0, 1]);
  expect([press(1), press(0.2), press(1)]).toEqual([
    [1, 1],
    [1, 1],
    [1, 2],
  ]);
});

test.each([
  ['Dvorak, B', { code: 'KeyN', key: 'b' }, 'day'],
  ['Dvorak, N', { code: 'KeyL', key: 'n' }, 'night'],
  ['Russian, the key that also bears N', { code: 'KeyN', key: 'т' }, 'night'],
])('a key that is shown by its letter goes by that letter: %s', async (_, key, phase) => {
  const play = started(await visit(plain));
  play.keyDown({ ...key, repeat: false });
  play.run.step();
  expect(play.run.world.phase).toBe(phase);
});

test('a double click on New run starts one run', async () => {
  const shell = await visit(plain);
  shell.start('base:siege');
  shell.start('base:siege');
  await shell.quit();
  expect(shell.saves).toHaveLength(1);
});
