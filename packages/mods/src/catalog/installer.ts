import type { Conflict } from '@lairsmith/catalog';
import type { LoadedGame } from '@lairsmith/core';
import type { Text } from '@lairsmith/packs';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import gt from 'semver/functions/gt.js';
import { asEarlier } from '../library/going-back.ts';
import { withInstalled, type Mod } from '../library/library.ts';
import type { ModSession } from '../library/mod-session.ts';
import { addedReport, type Report } from '../library/report.ts';
import { faultsOf } from '../library/modded-game.ts';
import type { Catalogs } from './catalogs.ts';
import { fetchFile, FetchFailure } from './fetching.ts';
import { planFor, type Download, type Plan } from './planning.ts';

/** What a game says of the saved runs that would suffer, if some packs were replaced to make other content. */
export type SaveCheck = (next: LoadedGame, replaced: readonly string[]) => Report[];

/** A plan whose packs have been fetched and loaded, and not stored. */
export interface Trial extends Plan {
  mods: Mod[];
  game: LoadedGame;
  /** The ids of the packs that would be left out, and are not now. */
  dropped: string[];
  /** What else the player would lose: a newer version, their edits, or some of a saved run. */
  losses: Report[];
}

/** Ends a job, with what the player is to read. */
class Refusal extends Error {
  constructor(readonly reports: Report[]) {
    super();
  }
}

function conflictReports(conflict: Conflict | undefined): Report[] {
  const { id: pack, demands = [] } = conflict ?? {};
  return [
    { name: conflict ? 'install-conflict' : 'install-tangled', values: { pack }, failed: true },
    ...demands.flatMap(({ by, range, isForbidden }) =>
      by
        ? {
            name: isForbidden ? 'install-forbids' : 'install-needs',
            values: { by: by.id, version: by.version, pack, range },
          }
        : [],
    ),
  ];
}

function lossesOf({ entry, version }: Download, { earlier }: Mod): Report[] {
  const values = { name: entry.name, version, old: earlier?.version };
  if (earlier?.isEdited) return [{ name: 'install-over-edits', values }];
  return earlier?.version && gt(earlier.version, version) ? [{ name: 'install-older', values }] : [];
}

/** Fetches, checks and tries a catalog's packs, one job at a time. Nothing is stored until all have passed. */
export class Installer {
  /** The bytes of the job under way. */
  progress: { name?: Text; done: number; total: number; cancel(): void } | undefined;
  /** An install that waits for the player's word. */
  question: Trial | undefined;
  /** What was fetched since the last install, by checksum, so that a look and a retry fetch nothing twice. */
  #zips = new Map<string, Uint8Array>();

  constructor(
    private readonly session: ModSession,
    private readonly catalogs: Catalogs,
    private readonly checkSaves: SaveCheck,
    private readonly changed: () => void,
  ) {}

  /** What having some packs, each in a range, would come to. If it fails, the session's reports say why. */
  async try(wanted: ReadonlyMap<string, string>): Promise<Trial | undefined> {
    if (this.progress) return undefined;
    const stop = new AbortController();
    this.progress = {
      done: 0,
      total: 0,
      cancel: () => stop.abort(new Refusal([{ name: 'install-cancelled' }])),
    };
    this.question = undefined;
    await this.session.report([]);
    try {
      const plan = await planFor(this.session, this.catalogs, wanted);
      if ('conflict' in plan) throw new Refusal(conflictReports(plan.conflict));
      const trial = await this.#load(plan, await this.#fetchAll(plan.downloads, stop.signal));
      stop.signal.throwIfAborted();
      return trial;
    } catch (error) {
      const failure = { name: 'mods-unloaded', detail: String(error), failed: true };
      await this.session.report(error instanceof Refusal ? error.reports : [failure]);
      return undefined;
    } finally {
      this.progress = undefined;
      this.changed();
    }
  }

  /** Installs or updates, or asks first if a mod or a saved run would suffer. */
  async install(wanted: ReadonlyMap<string, string>): Promise<void> {
    const trial = await this.try(wanted);
    if (!trial) return;
    if (trial.dropped.length + trial.losses.length === 0) return this.store(trial);
    this.question = trial;
    this.changed();
  }

  /** Stores what was tried, in one step. */
  store({ mods, downloads }: Trial): Promise<void> {
    this.question = undefined;
    this.#zips.clear();
    const reports = downloads.map(({ id, version, entry }): Report => {
      const old = this.session.manifests.get(id)?.version;
      return addedReport({ name: entry.name, version, old });
    });
    return this.session.install(mods, reports);
  }

  async #fetchAll(downloads: readonly Download[], signal: AbortSignal): Promise<Uint8Array[]> {
    const progress = this.progress!;
    const missing = downloads.filter((download) => !this.#zips.has(download.sha256));
    progress.total = missing.reduce((sum, { bytes }) => sum + bytes, 0);
    const note = (bytes: number) => {
      progress.done += bytes;
      this.changed();
    };
    for (const { entry, version, file, bytes: most, sha256: sum } of missing) {
      progress.name = entry.name;
      this.changed();
      const refusal = (name: string, detail?: string) =>
        new Refusal([{ name, values: { name: entry.name, version }, detail, failed: true }]);
      const zip = await fetchFile(entry.folder + file, { most, signal, progress: note }).catch(
        (error: unknown) => {
          if (!(error instanceof FetchFailure)) throw error;
          throw error.problem === 'large'
            ? refusal('install-checksum')
            : refusal('install-cut', error.message);
        },
      );
      if (bytesToHex(sha256(zip)) !== sum) throw refusal('install-checksum');
      this.#zips.set(sum, zip);
    }
    return downloads.map((download) => this.#zips.get(download.sha256)!);
  }

  async #load(plan: Plan, zips: readonly Uint8Array[]): Promise<Trial> {
    const { packs, profile, safe, game: before } = this.session;
    const fetched = plan.downloads.map(({ id, version, entry }, index): Mod => {
      const [zip, old] = [zips[index]!, profile.mods.find((mod) => mod.id === id)];
      const manifest = packs.manifestOf(zip, id);
      if (manifest?.id !== id || manifest.version !== version)
        throw new Refusal([{ name: 'install-other', values: { name: entry.name, version }, failed: true }]);
      const earlier = old && asEarlier(this.session, old);
      return {
        id,
        enabled: plan.needed.includes(id),
        catalog: entry.folder,
        zip,
        ...(earlier && { earlier }),
      };
    });
    const isSwitchedOn = ({ id, enabled }: Mod) =>
      !enabled && plan.needed.includes(id) && !fetched.some((mod) => mod.id === id);
    const mods = [...profile.mods.filter(isSwitchedOn).map((mod) => ({ ...mod, enabled: true })), ...fetched];
    // In safe mode one of the others may hang the page.
    const game = await packs.with(
      withInstalled(profile.mods, mods).filter(({ id }) => !safe || plan.needed.includes(id)),
    );
    for (const { id, entry } of plan.downloads) {
      const errors = faultsOf(game, id);
      if (errors.length > 0)
        throw new Refusal([{ name: 'mod-refused', values: { file: entry.name }, errors, failed: true }]);
    }
    const dropped = game.dropped
      .map(({ id }) => id)
      .filter((id) => !before.dropped.some((pack) => pack.id === id));
    const replaced = fetched.filter(({ earlier, enabled }) => earlier && enabled).map(({ id }) => id);
    const losses = [
      ...plan.downloads.flatMap((download, index) => lossesOf(download, fetched[index]!)),
      ...this.checkSaves(game, [...replaced, ...dropped]),
    ];
    return { ...plan, mods, game, dropped, losses };
  }
}
