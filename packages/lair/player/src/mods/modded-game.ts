import { readZip, type Diagnostic, type Loaded, type Manifest, type PackSource } from '@lairsmith/packs';
import { withMod, withSwitched, type Mod } from './library.ts';

/** Errors that another pack, added or switched off later, can cure. */
const CURABLE = new Set(['missing-dependency', 'version-mismatch', 'incompatible']);

/** What mods need to know of any loaded game. */
export type LoadedGame = Pick<Loaded, 'packs' | 'dropped' | 'diagnostics'>;

/** How a game reads packs. */
export interface GameLoader<Game extends LoadedGame> {
  load(sources: readonly PackSource[]): Promise<Game>;
  manifestOf(source: PackSource): Manifest | undefined;
}

/** How a zip fared when it was tried: the mod to keep, or the errors that it is refused for. */
export type Trial = { mod: Mod; manifest: Manifest } | { errors: Diagnostic[] };

/** A pack's errors. */
export const errorsOf = (game: LoadedGame, id: string): Diagnostic[] =>
  game.diagnostics.filter(({ pack, severity }) => pack === id && severity === 'error');

/** The errors of a pack that no other pack can cure. */
export const faultsOf = (game: LoadedGame, id: string): Diagnostic[] =>
  errorsOf(game, id).filter(({ code }) => !CURABLE.has(code));

const sameBytes = (a: Uint8Array, b: Uint8Array) =>
  a === b || (a.length === b.length && a.every((byte, at) => byte === b[at]));

/** Whether two lists of mods make the same game. */
export function loadAlike(some: readonly Mod[], others: readonly Mod[]): boolean {
  const [a = [], b = []] = [some, others].map((mods) => mods.filter(({ enabled }) => enabled));
  return a.length === b.length && a.every(({ zip }, at) => sameBytes(zip, b[at]!.zip));
}

/** The packs that ship with the page, and the game that they make with a list of mods. */
export class ModdedGame<Game extends LoadedGame> {
  /** The last zip read of each mod. Storage hands out copies, and the loader's cache knows only the same object. */
  #sources = new Map<string, { zip: Uint8Array; source: PackSource }>();
  #last: { mods: readonly Mod[]; game: Game };

  private constructor(
    private readonly loader: GameLoader<Game>,
    readonly plain: Game,
  ) {
    this.#last = { mods: [], game: plain };
  }

  /** Loads the shipped packs. */
  static async of<Game extends LoadedGame>(
    loader: GameLoader<Game>,
    shipped: readonly PackSource[],
  ): Promise<ModdedGame<Game>> {
    return new ModdedGame(loader, await loader.load(shipped));
  }

  /** Loads the enabled mods after the shipped packs. One with a shipped pack's id takes its place. */
  async with(mods: readonly Mod[]): Promise<Game> {
    const enabled = mods.filter((mod) => mod.enabled);
    if (enabled.length === 0) return this.plain;
    if (loadAlike(mods, this.#last.mods)) return this.#last.game;
    const shipped = this.plain.packs.filter(({ id }) => !enabled.some((mod) => mod.id === id));
    const game = await this.loader.load([
      ...shipped.map(({ source }) => source),
      ...enabled.map((mod) => this.#read(mod.zip, mod.id)),
    ]);
    this.#last = { mods, game };
    return game;
  }

  /** The manifest of a zip, read without loading the pack. */
  manifestOf(zip: Uint8Array, label: string): Manifest | undefined {
    return this.loader.manifestOf(this.#read(zip, label));
  }

  /** Loads a zip beside the other mods without storing it. One that only waits for another pack is kept. */
  async try(zip: Uint8Array, label: string, mods: readonly Mod[]): Promise<Trial> {
    const source = readZip(zip, label);
    const manifest = this.loader.manifestOf(source);
    if (!manifest) return { errors: [...(await this.loader.load([source])).diagnostics] };
    const mod = { id: manifest.id, enabled: true, zip };
    this.#sources.set(mod.id, { zip, source });
    const faults = faultsOf(await this.with(withSwitched(withMod(mods, mod), mod.id, true)), mod.id);
    return faults.length > 0 ? { errors: faults } : { mod, manifest };
  }

  #read(zip: Uint8Array, label: string): PackSource {
    const known = this.#sources.get(label);
    const source = known && sameBytes(known.zip, zip) ? known.source : readZip(zip, label);
    this.#sources.set(label, { zip, source });
    return source;
  }
}
