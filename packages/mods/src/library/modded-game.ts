import { loadContent, type Game, type LoadedGame } from '@lairsmith/core';
import { createLoadCache, manifestOf, readZip, sameBytes } from '@lairsmith/packs';
import type { Diagnostic, LoadCache, Manifest, PackSource } from '@lairsmith/packs';
import type { Mod } from './library.ts';

/** Errors that another pack, added or switched off later, can cure. */
const CURABLE = new Set(['missing-dependency', 'version-mismatch', 'incompatible']);

/** How a zip fared when it was read: the mod to keep, or the errors that it is refused for. */
export type Trial = { mod: Mod; manifest: Manifest } | { errors: Diagnostic[] };

/** A pack's errors. */
export const errorsOf = (game: LoadedGame, id: string): Diagnostic[] =>
  game.diagnostics.filter(({ pack, severity }) => pack === id && severity === 'error');

/** The errors of a pack that no other pack can cure. */
export const faultsOf = (game: LoadedGame, id: string): Diagnostic[] =>
  errorsOf(game, id).filter(({ code }) => !CURABLE.has(code));

/** Whether two lists of mods make the same game. */
export function loadAlike(some: readonly Mod[], others: readonly Mod[]): boolean {
  const [a = [], b = []] = [some, others].map((mods) => mods.filter(({ enabled }) => enabled));
  return a.length === b.length && a.every(({ zip }, at) => sameBytes(zip, b[at]!.zip));
}

/** The packs that ship with the page, and the game that they make with a list of mods. */
export class ModdedGame {
  /** The last zip read of each mod. Storage hands out copies, and the loader's cache knows only the same object. */
  #sources = new Map<string, { zip: Uint8Array; source: PackSource }>();
  #last: { mods: readonly Mod[]; game: LoadedGame };

  private constructor(
    readonly game: Game,
    private readonly cache: LoadCache,
    readonly plain: LoadedGame,
  ) {
    this.#last = { mods: [], game: plain };
  }

  /** Loads the shipped packs. */
  static async of(
    game: Game,
    shipped: readonly PackSource[],
    cache = createLoadCache(),
  ): Promise<ModdedGame> {
    return new ModdedGame(game, cache, await loadContent(game, shipped, cache));
  }

  /** The same game with other shipped packs. What has not changed is not read again. */
  withShipped(shipped: readonly PackSource[]): Promise<ModdedGame> {
    return ModdedGame.of(this.game, shipped, this.cache);
  }

  /** Loads the enabled mods after the shipped packs. One with a shipped pack's id takes its place. */
  async with(mods: readonly Mod[]): Promise<LoadedGame> {
    const enabled = mods.filter((mod) => mod.enabled);
    if (enabled.length === 0) return this.plain;
    if (loadAlike(mods, this.#last.mods)) return this.#last.game;
    const shipped = this.plain.packs.filter(({ id }) => !enabled.some((mod) => mod.id === id));
    const game = await this.#load([
      ...shipped.map(({ source }) => source),
      ...enabled.map((mod) => this.#read(mod.zip, mod.id)),
    ]);
    this.#last = { mods, game };
    return game;
  }

  /** The manifest of a zip, read without loading the pack. */
  manifestOf(zip: Uint8Array, label: string): Manifest | undefined {
    return manifestOf(this.#read(zip, label), this.game.kinds);
  }

  /** Reads a zip as a mod, without loading it. */
  async open(zip: Uint8Array, label: string): Promise<Trial> {
    const source = readZip(zip, label);
    const manifest = manifestOf(source, this.game.kinds);
    if (!manifest) return { errors: [...(await this.#load([source])).diagnostics] };
    this.#sources.set(manifest.id, { zip, source });
    return { mod: { id: manifest.id, enabled: true, zip }, manifest };
  }

  #load(sources: readonly PackSource[]): Promise<LoadedGame> {
    return loadContent(this.game, sources, this.cache);
  }

  #read(zip: Uint8Array, label: string): PackSource {
    const known = this.#sources.get(label);
    const source = known && sameBytes(known.zip, zip) ? known.source : readZip(zip, label);
    this.#sources.set(label, { zip, source });
    return source;
  }
}
