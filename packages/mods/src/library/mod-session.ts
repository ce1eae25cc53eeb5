import { canReplace, uniqueName, type LoadedGame } from '@lairsmith/core';
import type { Diagnostic, Manifest, PackSource, Text } from '@lairsmith/packs';
import type { Store } from '../storage/store.ts';
import { guardAdding, lastAddingWasCut } from './adding-guard.ts';
import { Addition } from './addition.ts';
import { readDropped } from './dropped-files.ts';
import {
  activeProfile,
  addProfile,
  editProfile,
  emptyLibrary,
  LIBRARY,
  readLibrary,
  withInstalled,
  type Edit,
  type Library,
  type Mod,
  type Profile,
} from './library.ts';
import { errorsOf, faultsOf, loadAlike, type ModdedGame } from './modded-game.ts';
import { leftOffReport, type Report } from './report.ts';
import { guardStart, lastStartHung } from './start-guard.ts';

/** What brought new content: the page's start, the player's change of mods, another tab's, or new shipped packs. */
export type ChangeCause = 'start' | 'mods' | 'tab' | 'shipped';

/**
 * The player's mods, and the game that they make. A change is loaded first, then made in one transaction
 * to whatever is stored by then, and then shown. What other tabs change is loaded and shown too.
 */
export class ModSession {
  library: Library = emptyLibrary;
  game: LoadedGame;
  cause: ChangeCause = 'start';
  /** The errors for which the last shipped packs were not taken. */
  shippedErrors: Diagnostic[] = [];
  /** In safe mode no mod is loaded, and what is stored of them stays as it is. */
  safe = false;
  manifests = new Map<string, Manifest | undefined>();
  reports: Report[] = [];
  /** While several files are added: how far that is. */
  progress: Report | undefined;
  /** The stored record that is shown, and the mods that `game` was made of. */
  #shown: { record: unknown; mods: readonly Mod[] } = { record: undefined, mods: [] };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    public packs: ModdedGame,
    readonly store: Store,
    private readonly changed: () => void,
  ) {
    this.game = packs.plain;
  }

  /** The profile in use. */
  get profile(): Profile {
    return activeProfile(this.library);
  }

  /** Loads the stored mods. With `safe`, or after a start that hung, it starts in safe mode. */
  async start(safe: boolean): Promise<void> {
    await this.store.ready;
    this.safe = safe || (await lastStartHung(this.store));
    await this.#act(async () => {
      try {
        await guardStart(this.store, () => this.#show());
      } catch (error) {
        this.safe = true;
        await this.#show();
        throw error;
      }
    });
    if (lastAddingWasCut(this.store)) this.reports.push({ name: 'mods-cut', failed: true });
    this.safe &&= this.profile.mods.some(({ enabled }) => enabled);
    this.store.subscribe(() => void this.#follow());
    await this.#follow();
    this.cause = 'start';
  }

  /** Takes other shipped packs, unless a pack that is in play would be lost. */
  setShipped(shipped: readonly PackSource[]): Promise<void> {
    return this.#enqueue(async () => {
      const packs = await this.packs.withShipped(shipped);
      const isWhole = canReplace(this.packs.plain, packs.plain);
      // Where only a mod fails with them, they come into play once the player switches that off.
      if (isWhole) this.packs = packs;
      const game = isWhole ? await packs.with(this.#shown.mods) : packs.plain;
      const isTaken = isWhole && canReplace(this.game, game);
      this.shippedErrors = isTaken ? [] : game.dropped.flatMap(({ id }) => errorsOf(game, id));
      if (isTaken) [this.game, this.cause] = [game, 'shipped'];
    });
  }

  /** Loads the mods after all. */
  leaveSafeMode(): Promise<void> {
    return this.#act(async () => {
      await guardStart(this.store, () => this.packs.with(this.profile.mods));
      this.safe = false;
      await this.#show();
    });
  }

  /** Adds zipped packs and profiles. Those that pass are stored in one write: all of them, or none. */
  addFiles(files: readonly File[]): Promise<void> {
    return this.#act(() => guardAdding(this.store, () => this.#addFiles(files)));
  }

  /** Changes the mods of the profile on screen. */
  editMods(edit: (mods: readonly Mod[]) => Mod[]): Promise<void> {
    return this.editLibrary(editProfile(this.profile.id, ({ mods }) => ({ mods: edit(mods) })));
  }

  /** Switches some mods of the profile on screen on or off, in one load. Its report can switch them back. */
  switchMods(ids: readonly string[], enabled: boolean): Promise<void> {
    const switchTo = (isOn: boolean) =>
      editProfile(this.profile.id, ({ mods }) => ({
        mods: mods.map((mod) => (ids.includes(mod.id) ? { ...mod, enabled: isOn } : mod)),
      }));
    const [edit, takeBack] = [switchTo(enabled), switchTo(!enabled)];
    return this.#act(async () => {
      if (await this.#commit(edit))
        this.reports.push({
          name: enabled ? 'mods-switched-on' : 'mods-switched-off',
          values: { count: ids.length },
          undo: () => this.editLibrary(takeBack),
        });
    });
  }

  /** Removes a mod from the profile on screen. Its report can put it back. */
  removeMod(mod: Mod): Promise<void> {
    const { id, mods: before } = this.profile;
    const values = { name: this.#nameOf(mod.id) };
    const isIt = (other: Mod) => other.id === mod.id;
    const putBack = editProfile(id, ({ mods }) => ({
      mods: mods.some(isIt) ? mods : mods.toSpliced(before.findIndex(isIt), 0, mod),
    }));
    return this.#act(async () => {
      if (await this.#commit(editProfile(id, ({ mods }) => ({ mods: mods.filter((old) => !isIt(old)) }))))
        this.reports.push({ name: 'mod-removed', values, undo: () => this.editLibrary(putBack) });
    });
  }

  /** Puts mods in the profile on screen, all or none. The last of the reports can take that back. */
  install(added: readonly Mod[], reports: readonly Report[]): Promise<void> {
    const { id, mods: before } = this.profile;
    const isAdded = (mod: Mod) => added.some((other) => other.id === mod.id);
    const isNew = (mod: Mod) => isAdded(mod) && !before.some((other) => other.id === mod.id);
    const takeBack = editProfile(id, ({ mods }) => ({
      mods: withInstalled(
        mods.filter((mod) => !isNew(mod)),
        before.filter(isAdded),
      ),
    }));
    const undo = () =>
      this.#act(async () => (await this.#commit(takeBack)) && this.reports.push({ name: 'undone' }));
    return this.#act(async () => {
      const wereOff = this.game.dropped.map((pack) => pack.id);
      if (!(await this.#commit(editProfile(id, ({ mods }) => ({ mods: withInstalled(mods, added) })))))
        return;
      this.reports.push(
        ...reports.map((report) => (report === reports.at(-1) ? { ...report, undo } : report)),
      );
      this.#reportDropped((other) => !wereOff.includes(other));
    });
  }

  /** Shows these reports in place of the last. */
  report(reports: Report[]): Promise<void> {
    return this.#enqueue(async () => (this.reports = reports));
  }

  /** Adds a profile, and switches to it. */
  addProfile(name: string, mods: Mod[]): Promise<void> {
    return this.#act(async () => {
      if (!(await this.#commit(addProfile({ id: uniqueName(), name, mods })))) return;
      this.reports.push({ name: 'profile-added', values: { name: this.profile.name } });
      this.#reportDropped((id) => faultsOf(this.game, id).length > 0);
    });
  }

  /** Changes the profiles. */
  editLibrary(edit: Edit): Promise<void> {
    return this.#act(() => this.#commit(edit));
  }

  async #addFiles(files: readonly File[]): Promise<void> {
    const count = files.length;
    const say = (progress: Report) => {
      if (count > 1) this.progress = progress;
      this.changed();
    };
    const dropped = await readDropped(files, this.packs, (number) =>
      say({ name: 'mods-adding', values: { number, count } }),
    );
    say({ name: 'mods-checking' });
    // Nothing is drawn while mods load.
    if (this.progress) await this.store.tab.painted();
    const addition = await Addition.of(dropped, this);
    const { edit } = addition;
    const isStored = edit !== undefined && (await this.#commit(edit));
    this.reports.push(...addition.reports(isStored));
  }

  #reportDropped(isNews: (id: string) => boolean): void {
    for (const { id } of this.game.dropped)
      if (isNews(id)) this.reports.push(leftOffReport(this.#nameOf(id)));
  }

  #nameOf(id: string): Text | string {
    return this.manifests.get(id)?.texts.name ?? id;
  }

  /** Does what the player asked, and replaces the reports with its own. */
  #act(action: () => Promise<unknown>): Promise<void> {
    return this.#enqueue(() => {
      this.reports = [];
      return action();
    });
  }

  #follow(): Promise<void> {
    return this.#enqueue(async () => {
      const { game } = this;
      if (this.store.get(LIBRARY) !== this.#shown.record) await this.#show();
      if (this.game !== game) this.cause = 'tab';
    });
  }

  /** Runs work one piece after another, so that each starts from the last one's result. */
  async #enqueue(work: () => Promise<unknown>): Promise<void> {
    await (this.#queue = this.#queue.then(async () => {
      await work().catch((error: unknown) => {
        this.#reportOnce({ name: 'mods-unloaded', detail: String(error), failed: true });
      });
      this.progress = undefined;
      this.changed();
    }));
  }

  #reportOnce(report: Report): void {
    this.reports = [...this.reports.filter(({ name }) => name !== report.name), report];
  }

  async #commit(edit: Edit): Promise<boolean> {
    await this.#load(activeProfile(edit(this.library) ?? this.library).mods);
    this.store.tab.persist();
    const done = await this.store.update(async (records): Promise<Report | undefined> => {
      const old = readLibrary(await records.get(LIBRARY));
      if ('format' in old) return { name: 'mods-newer', values: { format: old.format } };
      const library = edit('value' in old ? old.value : emptyLibrary);
      if (!library) return { name: 'profile-gone' };
      await records.write(LIBRARY, library);
      return undefined;
    });
    const refusal = done ? done.result : { name: 'mods-full' };
    if (refusal) this.#reportOnce({ ...refusal, failed: true });
    else await this.#show();
    return !refusal;
  }

  async #load(mods: readonly Mod[]): Promise<LoadedGame> {
    if (this.safe) return this.packs.plain;
    return loadAlike(mods, this.#shown.mods) ? this.game : this.packs.with(mods);
  }

  /** Shows the library as this tab last saw it stored. */
  async #show(): Promise<void> {
    const record = this.store.get(LIBRARY);
    const reading = readLibrary(record);
    if ('problem' in reading) {
      const format = 'format' in reading ? reading.format : undefined;
      this.#reportOnce({ name: `mods-${reading.problem}`, values: { format }, failed: true });
    }
    const library = 'value' in reading ? reading.value : emptyLibrary;
    const { mods } = activeProfile(library);
    const game = await this.#load(mods);
    this.manifests = new Map(mods.map(({ id, zip }) => [id, this.packs.manifestOf(zip, id)]));
    this.#shown = { record, mods: this.safe ? [] : mods };
    if (game !== this.game) [this.cause, this.shippedErrors] = ['mods', []];
    this.library = library;
    this.game = game;
  }
}
