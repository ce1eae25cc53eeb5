// Two tabs of the player on one real store, through any actions, overlaps, reloads, closings and crashes.
import { lair, loadGame } from '@lair/host';
import { hashWorld } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { activeProfile, LIBRARY, ModdedGame, ModSession, readLibrary } from '@lairsmith/mods';
import { shippedSources } from '../../../../../tests/testing/games.ts';
import { pack } from '../../../../../tests/testing/zips.ts';
import type { Shell } from '../shell.ts';
import { Browser, type Visit } from '../testing/browser.ts';
import { openShell } from '../testing/player-tab.ts';
import { listSaves } from './saves.ts';
import { readBoard } from './scores.ts';
import { PlayerSettings, type Settings } from './settings.ts';

const game = await loadGame(shippedSources);
// The mods are for a game of their own, so that they load at once and the runs' packs never differ.
const modded = await ModdedGame.of(lair, []);

/** What a value may be: the last that a tab was told is stored, or any that was asked for and has had no answer. */
class Promised<Value> {
  #writes: { value: Value; isTold: boolean }[];

  constructor(value: Value) {
    this.#writes = [{ value, isTold: true }];
  }

  get allowed(): Value[] {
    return this.#writes.map(({ value }) => value);
  }

  /** Notes a write. The returned function notes that it is stored, which outdates those stored before it began. */
  ask(value: Value): () => void {
    const outdated = this.#writes.filter(({ isTold }) => isTold);
    const write = { value, isTold: false };
    this.#writes.push(write);
    return () => {
      write.isTold = true;
      this.#writes = this.#writes.filter((other) => !outdated.includes(other));
    };
  }
}

/** All that the tabs were told. */
class Told {
  settings = { volume: new Promised(0.6), language: new Promised(''), hints: new Promised(true) };
  mods = new Map(['a', 'b', 'c'].map((id) => [id, new Promised<string | undefined>(undefined)]));
  /** By slot: the last moment that was told to be saved, with the seed of its run. */
  saves = new Map<string, { tick: number; hash: string }>();
  /** Slots that the player asked to have deleted, or played to their end. */
  mayBeGone = new Set<string>();
  gone = new Set<string>();
  scoredSeeds: number[] = [];
}

interface Page {
  visit: Visit;
  shell: Shell;
  session: ModSession;
}

async function openPage(visit: Visit): Promise<Page> {
  const session = new ModSession(modded, visit.store, () => {});
  await session.start(false);
  return { visit, session, shell: await openShell(visit, game) };
}

/** Notes the run on screen, and gives the function that notes it as saved. */
function saving({ career }: Shell, told: Told): () => void {
  if (!career || career.outcome) return () => {};
  const { world } = career.run;
  const moment = { tick: world.tick, hash: hashWorld(world) };
  return () => {
    // A tab that is told so of an earlier moment has just written over a later one.
    expect(moment.tick).toBeGreaterThanOrEqual(told.saves.get(career.slot.name)?.tick ?? 0);
    told.saves.set(career.slot.name, moment);
  };
}

/** What a player can do. `number` is new at each step, and `pick` is any. */
const actions: Record<string, (page: Page, told: Told, number: number, pick: number) => Promise<void>> = {
  async setting({ shell }, told, number, pick) {
    const key = (['volume', 'language', 'hints'] as const)[pick % 3];
    const value = { volume: number / 1000, language: `x-${number}`, hints: number % 2 === 0 }[key];
    const stored = (told.settings[key] as Promised<unknown>).ask(value);
    await shell.change({ [key]: value } as Partial<Settings>);
    if (!shell.hasUnsavedSettings) stored();
  },
  async addMod({ session }, told, number, pick) {
    const [id, promised] = [...told.mods][pick % 3];
    const version = `1.0.${number}`;
    const stored = promised.ask(version);
    await session.addFiles([new File([pack(id, {}, { version, requires: {} })], 'mod.zip')]);
    if (session.reports.some(({ failed, values }) => !failed && values?.version === version)) stored();
  },
  async removeMod({ session }, told, _, pick) {
    const mod = session.profile.mods[pick % 3];
    if (!mod) return;
    const stored = told.mods.get(mod.id)!.ask(undefined);
    await session.removeMod(mod);
    if (session.reports.some(({ name }) => name === 'mod-removed')) stored();
  },
  async play({ shell }, told, number, pick) {
    const entry = shell.saves[pick % 2];
    shell.seed = String(number);
    if (!shell.play && entry) await shell.load(entry.slot);
    else if (!shell.play) shell.start('base:siege');
    for (let tick = 0; tick <= pick; tick++) shell.play?.run.step();
    const stored = saving(shell, told);
    if ((await shell.career?.save()) === 'stored') stored();
  },
  async quit({ shell }, told) {
    const { career } = shell;
    const stored = saving(shell, told);
    await shell.quit();
    if (career && !shell.play && career.lastWrite === 'stored' && !career.isTaken) stored();
  },
  async finish({ shell }, told) {
    const { career } = shell;
    if (!career || career.outcome) return;
    told.mayBeGone.add(career.slot.name);
    career.run.world.units[0].hp = 0;
    career.run.world.phase = 'lost';
    career.run.step();
    if ((await career.save()) !== 'stored') return;
    told.gone.add(career.slot.name);
    told.scoredSeeds.push(career.run.world.run.seed);
  },
  async deleteSave({ shell }, told, _, pick) {
    const entry = shell.play ? undefined : shell.saves[pick % 2];
    if (!entry) return;
    told.mayBeGone.add(entry.slot);
    await shell.remove(entry.slot);
    told.gone.add(entry.slot);
  },
};

async function expectAllStored(browser: Browser, told: Told): Promise<void> {
  const store = await browser.store();
  const { current } = new PlayerSettings(store);
  for (const [key, { allowed }] of Object.entries(told.settings)) expect(allowed).toContain(current[key]);
  const { mods } = activeProfile(readLibrary(store.get(LIBRARY)).value);
  for (const [id, { allowed }] of told.mods) {
    const mod = mods.find((other) => other.id === id);
    expect(allowed).toContain(mod && modded.manifestOf(mod.zip, id)?.version);
  }
  const worlds = new Map(listSaves(store).map(({ slot, value }) => [slot, value.snapshot?.world]));
  for (const [slot, { tick, hash }] of told.saves) {
    const world = worlds.get(slot);
    if (!world && told.mayBeGone.has(slot)) continue;
    expect(world?.tick).toBeGreaterThanOrEqual(tick);
    if (world.tick === tick) expect(hashWorld(world)).toBe(hash);
  }
  expect([...told.gone].filter((slot) => worlds.has(slot))).toEqual([]);
  const seeds = readBoard(store, game, 'base:siege').map(({ seed }) => seed);
  expect(seeds).toEqual(expect.arrayContaining(told.scoredSeeds));
  expect(new Set(seeds).size).toBe(seeds.length);
}

const step = fc.record({
  tab: fc.nat(1),
  does: fc.constantFrom(...Object.keys(actions), 'play', 'play', 'play', 'reload', 'close', 'crash', 'fill'),
  pick: fc.nat(11),
  /** How far storage gets before the next step. With few turns, the two overlap. */
  turns: fc.constantFrom(0, 2, 5, 10, 60),
});

test('nothing that either of two tabs was told is stored is ever lost', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 24 }), async (steps) => {
    const [browser, told] = [new Browser(), new Told()];
    const pages = await Promise.all([openPage(browser.open()), openPage(browser.open())]);
    const busy: Promise<unknown>[] = [];
    const failures: unknown[] = [];
    for (const [number, { tab, does, pick, turns }] of steps.entries()) {
      const { visit } = pages[tab];
      if (does === 'fill') browser.room = browser.room === Infinity ? 100 : Infinity;
      else if (does in actions) {
        await busy[tab];
        busy[tab] = actions[does](pages[tab], told, number + 1, pick).catch((error) => failures.push(error));
      } else {
        if (does === 'crash') visit.crash();
        else visit.close();
        busy[tab] = Promise.resolve();
        pages[tab] = await openPage(does === 'close' ? browser.open() : visit.reload());
      }
      for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
    }
    await Promise.all(busy);
    for (const { visit } of pages) visit.close();
    browser.room = Infinity;
    if (failures.length > 0) throw failures[0];
    await expectAllStored(browser, told);
  });
  await fc.assert(property);
});
