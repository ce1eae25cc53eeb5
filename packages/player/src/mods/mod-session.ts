import type { Game } from '@lairsmith/host';
import type { Diagnostic, Manifest } from '@lairsmith/packs';
import type { Shelf } from '../storage/shelf.ts';
import type { Message } from '../words.ts';
import { withMod, type ModdedGame } from './modded-game.ts';
import {
  emptyLibrary,
  importProfile,
  readLibrary,
  writeLibrary,
  type Library,
  type Mod,
  type Profile,
} from './profiles.ts';

/** What came of the player's last action. */
export interface Report extends Message {
  failed?: boolean;
  errors?: readonly Diagnostic[];
}

/** Stands on the shelf while mods load. If it is there at the next start, they hung the page. */
const LOADING = 'loading-mods';
const MAX_FILE_BYTES = 256 * 2 ** 20;

/** The player's mods, and the game that they make. A change is loaded first, then stored, then shown. */
export class ModSession {
  library: Library = emptyLibrary;
  game: Game;
  manifests = new Map<string, Manifest | undefined>();
  reports: Report[] = [];
  /** A library of a newer Lairsmith is never written over. */
  #newer: number | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly packs: ModdedGame,
    private readonly shelf: Shelf,
    private readonly changed: () => void,
  ) {
    this.game = packs.plain;
  }

  /** The profile in use. */
  get profile(): Profile {
    return profileOf(this.library);
  }

  /** Loads the stored mods. With `safe`, or after a start that never finished, all are switched off. */
  async start(safe: boolean): Promise<void> {
    const reading = await readLibrary(this.shelf.prefix);
    if ('problem' in reading) {
      this.#newer = reading.problem === 'newer' ? reading.format : undefined;
      this.reports = [{ name: `mods-${reading.problem}`, values: { format: this.#newer }, failed: true }];
      return;
    }
    this.library = reading.value;
    if (this.profile.mods.length === 0) return;
    const hung = this.shelf.text(LOADING) !== undefined;
    this.shelf.write(LOADING, {});
    const game = safe || hung ? undefined : await this.packs.with(this.profile.mods).catch(() => undefined);
    if (game) this.#show(this.library, game);
    else {
      const library = this.#withMods(this.profile.mods.map((mod) => ({ ...mod, enabled: false })));
      this.#show(library, this.packs.plain);
      this.reports = [{ name: 'mods-safe', failed: true }];
    }
    this.shelf.remove(LOADING);
  }

  /** Adds zipped packs and profiles. */
  addFiles(files: readonly File[]): Promise<void> {
    return this.#act(async () => {
      for (const file of files) {
        const values = { file: file.name };
        const bytes = file.size <= MAX_FILE_BYTES && (await file.arrayBuffer().catch(() => undefined));
        if (!bytes) this.reports.push({ name: 'mod-unreadable', values, failed: true });
        else if (/\.(json|txt)$/i.test(file.name))
          await this.#importProfile(new Uint8Array(bytes), file.name);
        else await this.#addZip(new Uint8Array(bytes), file.name);
      }
    });
  }

  /** Changes the mods of the profile in use. */
  editMods(edit: (mods: readonly Mod[]) => Mod[]): Promise<void> {
    return this.#act(() => this.#commit(this.#withMods(edit(this.profile.mods))));
  }

  /** Adds a profile, and switches to it. */
  addProfile(profile: Profile): Promise<void> {
    return this.#act(() => this.#adopt(profile));
  }

  /** Changes the profiles. */
  editLibrary(edit: (library: Library) => Library): Promise<void> {
    return this.#act(() => this.#commit(edit(this.library)));
  }

  async #addZip(zip: Uint8Array, file: string): Promise<void> {
    const trial = await this.packs.try(zip, file, this.profile.mods);
    if ('errors' in trial) {
      this.reports.push({ name: 'mod-refused', values: { file }, errors: trial.errors, failed: true });
      return;
    }
    const { texts, version, id } = trial.manifest;
    const old = this.manifests.get(id)?.version;
    if (await this.#commit(this.#withMods(withMod(this.profile.mods, trial.mod))))
      this.reports.push({
        name: old ? 'mod-updated' : 'mod-added',
        values: { name: texts.name, version, old },
      });
  }

  async #importProfile(bytes: Uint8Array, file: string): Promise<void> {
    const reading = importProfile(bytes);
    if ('problem' in reading) {
      const format = 'format' in reading ? reading.format : undefined;
      this.reports.push({ name: `profile-${reading.problem}`, values: { file, format }, failed: true });
      return;
    }
    const { mods } = reading.value;
    for (const { id, zip, enabled } of mods) {
      const trial = enabled ? await this.packs.try(zip, id, mods) : undefined;
      const errors = trial && 'errors' in trial ? trial.errors : undefined;
      if (!errors && this.packs.manifestOf(zip, id)?.id === id) continue;
      this.reports.push({ name: 'mod-refused', values: { file }, errors, failed: true });
      return;
    }
    await this.#adopt({ name: reading.value.name || file.replace(/\..*$/, ''), mods });
  }

  async #adopt({ name: wanted, mods }: Profile): Promise<void> {
    const names = new Set(this.library.profiles.map(({ name }) => name));
    let name = wanted;
    for (let number = 2; names.has(name); number++) name = `${wanted} (${number})`;
    const profiles = [...this.library.profiles, { name, mods }];
    if (await this.#commit({ active: profiles.length - 1, profiles }))
      this.reports.push({ name: 'profile-added', values: { name } });
  }

  /** Runs actions one after another, so that each starts from the last one's result. */
  async #act(action: () => Promise<unknown>): Promise<void> {
    await (this.#queue = this.#queue.then(async () => {
      this.reports = [];
      await action().catch((error: unknown) => {
        this.reports.push({ name: 'mods-failed', values: { error: String(error) }, failed: true });
      });
      this.changed();
    }));
  }

  async #commit(library: Library): Promise<boolean> {
    const game = await this.packs.with(profileOf(library).mods);
    const stored = this.#newer === undefined && (await writeLibrary(this.shelf.prefix, library));
    const name = this.#newer === undefined ? 'mods-full' : 'mods-newer';
    if (stored) this.#show(library, game);
    else this.reports.push({ name, values: { format: this.#newer }, failed: true });
    return stored;
  }

  #show(library: Library, game: Game): void {
    this.manifests = new Map(
      profileOf(library).mods.map(({ id, zip }) => [id, this.packs.manifestOf(zip, id)]),
    );
    this.library = library;
    this.game = game;
  }

  #withMods(mods: Mod[]): Library {
    const profiles = this.library.profiles.map((profile) =>
      profile === this.profile ? { ...profile, mods } : profile,
    );
    return { ...this.library, profiles };
  }
}

const profileOf = ({ active, profiles }: Library): Profile =>
  profiles[active] ?? profiles[0] ?? { name: '', mods: [] };
