import { createLoadCache, loadGame, type Game } from '@lairsmith/host';
import { manifestOf, readZip, type Diagnostic, type Manifest, type PackSource } from '@lairsmith/packs';
import { kinds } from '@lairsmith/sim';
import type { Mod } from './profiles.ts';

/** Errors that another pack, added or switched off later, can cure. */
const CURABLE = new Set(['missing-dependency', 'version-mismatch', 'incompatible']);

/** How a zip fared when it was tried: the mod to keep, or the errors that it is refused for. */
export type Trial = { mod: Mod; manifest: Manifest } | { errors: Diagnostic[] };

/** A pack's errors. */
export const errorsOf = (game: Game, id: string): Diagnostic[] =>
  game.diagnostics.filter(({ pack, severity }) => pack === id && severity === 'error');

/** The packs that ship with the page, and the game that they make with a list of mods. */
export class ModdedGame {
  #cache = createLoadCache();
  #sources = new WeakMap<Uint8Array, PackSource>();

  private constructor(readonly plain: Game) {}

  /** Loads the shipped packs. */
  static async of(shipped: PackSource[]): Promise<ModdedGame> {
    return new ModdedGame(await loadGame(shipped));
  }

  /** Loads the enabled mods after the shipped packs. One with a shipped pack's id takes its place. */
  async with(mods: readonly Mod[]): Promise<Game> {
    const enabled = mods.filter((mod) => mod.enabled);
    if (enabled.length === 0) return this.plain;
    const shipped = this.plain.packs.filter(({ id }) => !enabled.some((mod) => mod.id === id));
    const sources = [
      ...shipped.map(({ source }) => source),
      ...enabled.map((mod) => this.#read(mod.zip, mod.id)),
    ];
    return loadGame(sources, this.#cache);
  }

  /** The manifest of a zip, read without loading the pack. */
  manifestOf(zip: Uint8Array, label: string): Manifest | undefined {
    return manifestOf(this.#read(zip, label), kinds);
  }

  /** Loads a zip beside the other mods without storing it. One that only waits for another pack is kept. */
  async try(zip: Uint8Array, label: string, mods: readonly Mod[]): Promise<Trial> {
    const manifest = this.manifestOf(zip, label);
    if (!manifest) return { errors: [...(await loadGame([this.#read(zip, label)])).diagnostics] };
    const mod = { id: manifest.id, enabled: true, zip };
    const errors = errorsOf(await this.with(withMod(mods, mod)), mod.id);
    const faults = errors.filter(({ code }) => !CURABLE.has(code));
    return faults.length > 0 ? { errors: faults } : { mod, manifest };
  }

  #read(zip: Uint8Array, label: string): PackSource {
    const source = this.#sources.get(zip) ?? readZip(zip, label);
    this.#sources.set(zip, source);
    return source;
  }
}

/** The list with a mod added at its end, or put in the place of its older version. */
export const withMod = (mods: readonly Mod[], mod: Mod): Mod[] =>
  mods.some(({ id }) => id === mod.id) ? mods.map((old) => (old.id === mod.id ? mod : old)) : [...mods, mod];
