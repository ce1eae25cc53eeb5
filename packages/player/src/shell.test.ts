import type { Game } from '@lairsmith/host';
import { bots } from '@lairsmith/lab';
import { beforeEach, expect, test, vi } from 'vitest';
import { gameWith } from '../../../tests/testing/games.ts';
import { pack } from '../../../tests/testing/zips.ts';
import { hud } from './hud/hud.ts';
import { autoplay } from './play/autoplay.ts';
import { seedOf } from './play/career.ts';
import { overlays } from './screens/overlays.ts';
import { Shell } from './shell.ts';
import { readBoard } from './storage/laurels.ts';
import { Shelf } from './storage/shelf.ts';
import { MemoryStore } from './testing/memory-store.ts';
import { wordsIn } from './testing/reading.ts';
import { Words } from './words.ts';

const plain = await gameWith();
const mighty = await gameWith(
  pack('mighty', { 'keepers.json': { 'base:keeper': { hp: 1e6, attack: 1e4, range: 600 } } }),
);
let store: MemoryStore;

beforeEach(() => {
  store = new MemoryStore();
  vi.restoreAllMocks();
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('navigator', { languages: ['en-GB'] });
});

function visit(game: Game): Shell {
  const shell = new Shell(game, new Shelf(store, ''), { started() {}, settingsChanged() {} });
  shell.seed = '5';
  shell.open();
  return shell;
}

function started(shell: Shell, campaign = 'base:siege') {
  shell.start(campaign);
  if (!shell.play) throw shell.failure;
  return shell.play;
}

const screenOf = (shell: Shell) =>
  wordsIn([shell.play && hud(shell, shell.play), overlays(shell, undefined)]);

test.each(['base:siege', 'delve:delve'])(
  'every word of a run of %s is in the packs, in both languages',
  (campaign) => {
    const said = vi.spyOn(Words.prototype, 'say');
    const asked = vi.spyOn(Words.prototype, 'has');
    const shell = visit(plain);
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
    for (const is of ['pause', 'settings', 'scores'] as const) {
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

test('a won run is scored under its own packs, unlocks for the next, and is recorded to its end', () => {
  const shell = visit(mighty);
  const play = started(shell);
  autoplay(
    play,
    () => true,
    () => {},
  );
  while (!play.over) play.run.step();
  const { run } = play.run.world;
  expect(readBoard(shell.shelf, mighty, 'base:siege')).toMatchObject([
    { won: true, seed: 5, gold: run.ledger.collected },
  ]);
  expect(readBoard(shell.shelf, plain, 'base:siege')).toEqual([]);
  expect(shell.career?.replay?.hashes.at(-1)?.[0]).toBe(play.run.world.tick);
  expect(run.unlocks.rewards).toHaveLength(1);
  const next = visit(plain);
  expect(next.saves).toEqual([]);
  expect(started(next).run.world.run.unlocks).toEqual(run.unlocks);
});

test('a reload opens on the same moment, paused; after quitting it opens on the title', () => {
  const first = visit(plain);
  const { run } = started(first);
  run.send({ type: 'move', x: 1, y: 0 });
  for (let tick = 0; tick < 30; tick++) run.step();
  first.career?.save();
  const second = visit(plain);
  expect([second.dialog, second.play?.run.world]).toEqual([
    { is: 'pause' },
    JSON.parse(JSON.stringify(run.world)),
  ]);
  second.play?.run.step();
  expect(second.play?.run.world.room.heading).toEqual({ x: 0, y: 0 });
  second.quit();
  expect(screenOf(visit(plain))).toContain('Continue');
});

test('under other packs a save asks first, and is kept', () => {
  const first = visit(mighty);
  started(first);
  first.career?.save();
  const second = visit(plain);
  const [entry] = second.saves;
  if (!entry) throw new Error('Nothing was saved.');
  const kept = store.getItem(entry.slot);
  second.load(entry);
  expect(screenOf(second)).toContain('The pack mighty 1.0.0 is not loaded.');
  if (second.dialog?.is === 'differences') second.resume(entry.slot, second.dialog.plan);
  second.quit();
  expect([second.saves.length, store.getItem(entry.slot)]).toEqual([2, kept]);
});

test('the keys buy, explain, move and dismiss a monster', () => {
  const shell = visit(plain);
  shell.startDirectly({ campaign: 'base:siege', seed: 1, start: { layout: 'base:empty', gold: 500 } });
  const press = (...codes: string[]) => {
    for (const code of codes) shell.play?.keyDown({ code, repeat: false });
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
  expect(store.length).toBe(0);
});

test('settings last, and the language falls back to English', () => {
  visit(plain).change({ language: 'zh-TW', skin: 'glyphs' });
  const { words, preferences } = visit(plain);
  expect([
    words.text(plain.content.heroes['base:thief']?.name),
    words.text({ en: 'Yeti' }),
    preferences.skin,
  ]).toEqual(['盜賊', 'Yeti', 'glyphs']);
});

test('a seed is its digits, or the same number for the same words', () => {
  expect(seedOf(' 42 ')).toBe(42);
  expect(seedOf(String(seedOf('dragon')))).toBe(seedOf('dragon'));
});

test('the pause menu tells what each reward does, and only the controls of its campaign', () => {
  const shell = visit(plain);
  const [id, reward] = Object.entries(plain.content.rewards)[0]!;
  started(shell).run.world.run.rewards.push(id, id);
  shell.togglePause();
  const menu = () => wordsIn(overlays(shell, undefined));
  expect(menu()).toContain(`${reward.name.en} ×2 ${reward.description?.en}`);
  expect(menu()).not.toContain('Wait a turn');
  shell.quit();
  started(shell, 'delve:delve');
  shell.togglePause();
  expect([menu().includes('Wait a turn'), menu().includes('Night, next wave')]).toEqual([true, false]);
});

test('a refusal leaves the button that puts the tool down', () => {
  const shell = visit(plain);
  const play = started(shell);
  play.controls.toggle({ type: 'hire', monster: 'base:goblin' });
  play.controls.pointerDown({ x: 3, y: 203 }, false);
  play.run.step();
  expect(screenOf(shell)).toContain('Something is in the way. Cancel');
});

test('the edge of the room warns of low health', () => {
  const shell = visit(plain);
  const [keeper] = started(shell).run.world.units;
  expect(screenOf(shell)).not.toContain('peril');
  keeper.hp = keeper.maxHp / 4;
  expect(screenOf(shell)).toContain('peril');
});

test('a save is dated in the chosen language', () => {
  const shell = visit(plain);
  started(shell);
  shell.quit();
  shell.change({ language: 'zh-TW' });
  expect(screenOf(shell)).toMatch(/\d年\d+月\d+日/);
});
