import { uniqueName, type LoadedGame } from '@lairsmith/core';
import type { Dropped, Zip } from './dropped-files.ts';
import {
  activeProfile,
  addProfile,
  editProfile,
  withInstalled,
  withMod,
  type Edit,
  type Library,
  type Mod,
  type Profile,
} from './library.ts';
import { faultsOf, type ModdedGame } from './modded-game.ts';
import { addedReport, leftOffReport, refusedReport, type Report } from './report.ts';

/** What files are added to. */
interface Start {
  packs: ModdedGame;
  library: Library;
  game: LoadedGame;
  safe: boolean;
}

/** One choice of files, tried on a draft of the library, so that all of it can be stored in one write. */
export class Addition {
  #library: Library;
  #game: LoadedGame;
  #edits: Edit[] = [];
  #refused = new Map<Dropped, Report>();
  /** What to say once the draft is stored: of each file in it, and of what else changes. */
  #added: Report[] = [];
  #notes: Report[] = [];

  private constructor(
    private readonly files: readonly Dropped[],
    private readonly start: Start,
  ) {
    this.#library = start.library;
    this.#game = start.game;
  }

  /** Tries the files. Zips go to the profile in use, or to the last profile that comes before them. */
  static async of(files: readonly Dropped[], start: Start): Promise<Addition> {
    const addition = new Addition(files, start);
    const zips: Zip[] = [];
    for (const file of files) {
      if ('mod' in file) zips.push(file);
      else if ('refusal' in file) addition.#refused.set(file, file.refusal);
      else {
        await addition.#addZips(zips.splice(0));
        await addition.#addProfile(file.profile);
      }
    }
    await addition.#addZips(zips);
    return addition;
  }

  /** The whole change, unless every file was refused. */
  get edit(): Edit | undefined {
    if (this.#edits.length === 0) return undefined;
    return (library) => this.#edits.reduce<Library | undefined>((last, edit) => last && edit(last), library);
  }

  /** What came of it: a total if there were several files, the refusals, and then the rest. */
  reports(isStored: boolean): Report[] {
    const refusals = this.files.flatMap((file) => this.#refused.get(file) ?? []);
    if (this.edit && !isStored) return refusals;
    const values = { count: this.files.length, added: this.#added.length, refused: refusals.length };
    const total = { name: refusals.length > 0 ? 'mods-total-refused' : 'mods-total', values, isTotal: true };
    return [...(this.files.length > 1 ? [total] : []), ...refusals, ...this.#added, ...this.#notes];
  }

  get #profile(): Profile {
    return activeProfile(this.#library);
  }

  async #addZips(zips: readonly Zip[]): Promise<void> {
    const passed = await this.#withoutFaulty(zips);
    if (passed.length === 0) return;
    const [{ id: profile, mods: before }, wereOff] = [this.#profile, this.#game.dropped];
    const added = passed.map(({ mod }) => mod);
    await this.#change(editProfile(profile, ({ mods }) => ({ mods: added.reduce(withMod, mods) })));
    for (const zip of passed)
      if (zip === passed.findLast(({ mod }) => mod.id === zip.mod.id))
        this.#added.push(this.#reportOf(zip, before));
      else
        this.#notes.push({ name: 'mod-skipped', values: { file: zip.file, name: zip.manifest.texts.name } });
    this.#noteDropped((id) => ![...wereOff, ...added].some((other) => other.id === id));
  }

  /**
   * Loads the last zip of each mod beside the others, and refuses those with errors. One that only waits for another
   * pack is kept. Without the refused, earlier versions of them are back in play, so the rest are tried again.
   */
  async #withoutFaulty(zips: readonly Zip[]): Promise<readonly Zip[]> {
    if (zips.length === 0) return zips;
    const { packs, safe } = this.start;
    const latest = [...new Map(zips.map((zip) => [zip.mod.id, zip])).values()];
    const tried = latest.map(({ mod }) => mod);
    const game = await packs.with(withInstalled(safe ? [] : this.#profile.mods, tried));
    for (const zip of latest) {
      const faults = faultsOf(game, zip.mod.id);
      if (faults.length > 0) this.#refused.set(zip, refusedReport(zip.file, faults));
    }
    const rest = zips.filter((zip) => !this.#refused.has(zip));
    return rest.length < zips.length ? this.#withoutFaulty(rest) : rest;
  }

  async #addProfile(profile: Omit<Profile, 'id'>): Promise<void> {
    await this.#change(addProfile({ id: uniqueName(), ...profile }));
    this.#added.push({ name: 'profile-added', values: { name: this.#profile.name } });
    this.#noteDropped((id) => faultsOf(this.#game, id).length > 0);
  }

  async #change(edit: Edit): Promise<void> {
    this.#edits.push(edit);
    this.#library = edit(this.#library) ?? this.#library;
    if (!this.start.safe) this.#game = await this.start.packs.with(this.#profile.mods);
  }

  #reportOf({ manifest: { id, texts, version } }: Zip, before: readonly Mod[]): Report {
    const old = before.find((mod) => mod.id === id);
    const values = { name: texts.name, version, old: old && this.#versionOf(old) };
    return this.#game.dropped.some((pack) => pack.id === id)
      ? { name: 'mod-kept-off', values, failed: true }
      : addedReport(values, old?.enabled === false);
  }

  /** Read under a label of its own, so that the zip in play stays the one that the loader knows. */
  #versionOf({ id, zip }: Mod): string | undefined {
    return this.start.packs.manifestOf(zip, `earlier ${id}`)?.version;
  }

  #noteDropped(isNews: (id: string) => boolean): void {
    for (const { id } of this.#game.dropped) {
      if (!isNews(id)) continue;
      const mod = this.#profile.mods.find((other) => other.id === id);
      this.#notes.push(leftOffReport((mod && this.start.packs.manifestOf(mod.zip, id)?.texts.name) ?? id));
    }
  }
}
