import { existsSync } from 'node:fs';
import path from 'node:path';
import { loadContent, type Game, type LoadedGame } from '@lairsmith/core';
import {
  didYouMean,
  manifestOf,
  type Kind,
  type LoadedPack,
  type Manifest,
  type PackSource,
} from '@lairsmith/packs';
import { CommandError } from './errors.ts';
import { formatDiagnostics, summarize } from './report.ts';
import { readSource } from './sources.ts';

/** A pack that ships with a game. Its manifest is missing while that has a mistake. */
export interface ShippedPack {
  id: string;
  source: PackSource;
  manifest: Manifest | undefined;
}

/** The game that a command is run for, and how packs are read for it. */
export class Project {
  #shipped: Promise<ShippedPack[]> | undefined;

  /** `root` is what the game's paths start from. `config` is its file; the game that ships with Lairsmith has none. */
  constructor(
    readonly game: Game,
    readonly root: string,
    readonly config?: string,
  ) {}

  manifestOf(source: PackSource): Manifest | undefined {
    return manifestOf(source, this.game.kinds);
  }

  /** The game's own packs, in the config's order. */
  shipped(): Promise<ShippedPack[]> {
    const read = async (folder: string) => {
      const source = await readSource(path.resolve(this.root, folder));
      const manifest = this.manifestOf(source);
      return { id: manifest?.id ?? source.label, source, manifest };
    };
    return (this.#shipped ??= Promise.all(this.game.packs.map(read)));
  }

  async shippedIds(): Promise<string[]> {
    return (await this.shipped()).map(({ id }) => id);
  }

  /** Reads folders and zips. */
  async read(locations: readonly string[]): Promise<PackSource[]> {
    const ids = await this.shippedIds();
    const named = locations.find((location) => ids.includes(location) && !existsSync(location));
    if (named !== undefined)
      throw new CommandError(
        `${named} does not exist. The pack that ships is ${path.resolve(this.root, this.game.packs[ids.indexOf(named)]!)}`,
      );
    return Promise.all(locations.map(readSource));
  }

  /** Puts in front of packs the shipped ones that they require or that are wanted, unless one of them has that id. */
  async withShipped(given: readonly PackSource[], wanted: readonly string[] = []): Promise<PackSource[]> {
    const manifests = given.flatMap((source) => this.manifestOf(source) ?? []);
    const others = (await this.shipped()).filter(
      ({ id }) => !manifests.some((manifest) => manifest.id === id),
    );
    const needed = new Set([...wanted, ...manifests.flatMap(({ requires }) => Object.keys(requires))]);
    for (const id of needed)
      for (const required of Object.keys(others.find((pack) => pack.id === id)?.manifest?.requires ?? {}))
        needed.add(required);
    return [...others.filter(({ id }) => needed.has(id)).map(({ source }) => source), ...given];
  }

  /** What a command that is given no pack works on: all of a config's packs, or the first of the game that ships. */
  async usualIds(): Promise<string[]> {
    return (await this.shippedIds()).slice(0, this.config ? undefined : 1);
  }

  /** Reads the packs given, last in the result, after the shipped ones that they require. */
  async sourcesFor(locations: readonly string[]): Promise<PackSource[]> {
    if (locations.length === 0 && existsSync('pack.json'))
      console.error(
        'No pack was given, so this is the base game alone. For the pack in this folder, add "." to the command.',
      );
    return this.withShipped(await this.read(locations), locations.length === 0 ? await this.usualIds() : []);
  }

  readonly load = (sources: readonly PackSource[]): Promise<LoadedGame> => loadContent(this.game, sources);

  /** Loads packs for a command that needs all of them. It shows any diagnostics, and ends the command on an error. */
  async loadOrFail(sources: readonly PackSource[]): Promise<LoadedGame> {
    const loaded = await this.load(sources);
    process.stderr.write(formatDiagnostics(loaded));
    if (loaded.dropped.length > 0) throw new CommandError(summarize(loaded), 1);
    return loaded;
  }

  /** Loads one pack, or fails, after the others that it depends on. */
  async loadOne(
    location: string,
    others: readonly string[] = [],
  ): Promise<{ game: LoadedGame; pack: LoadedPack }> {
    const given = await this.read([...others, location]);
    const game = await this.loadOrFail(await this.withShipped(given));
    return { game, pack: game.packs.find(({ source }) => source === given.at(-1))! };
  }

  /** The kind that a user named. Any other name is a wrong call. */
  kindNamed(name: string): Kind {
    const kind = this.game.kinds.find((other) => other.name === name.toLowerCase());
    if (kind) return kind;
    const names = this.game.kinds.map((other) => other.name);
    throw new CommandError(
      `No kind is named "${name}". ${didYouMean(name, names) ?? `The kinds are ${names.join(', ')}.`}`,
    );
  }
}
