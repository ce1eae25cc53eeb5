// Chooses a version of each pack so that all load together, by the loader's rules on `requires`, `optional` and `incompatible`.
import { isInRange } from '@lairsmith/packs';
import prerelease from 'semver/functions/prerelease.js';
import rcompare from 'semver/functions/rcompare.js';

type Ranges = Readonly<Record<string, string>>;

/** A version of a pack, and what it asks of others. */
export interface Release {
  id: string;
  version: string;
  requires?: Ranges | undefined;
  optional?: Ranges | undefined;
  incompatible?: Ranges | undefined;
}

/** A demand on a pack's version. `by` is unset for what was asked for. */
export interface Demand {
  by?: Release;
  range: string;
  /** The range is what the version must not be in. */
  isForbidden?: boolean;
}

/** A pack of which no version meets all that is demanded of it. */
export interface Conflict {
  id: string;
  demands: Demand[];
}

/** The versions of a pack, the most wanted first. Those that `suits` refuses may be left out, to spare fetching them. */
export type Offers<Offer> = (
  id: string,
  suits: (version: string) => boolean,
) => AsyncIterable<Offer> | Iterable<Offer>;

/** Each pack comes before those that only it requires. A search that is cut off has no conflict to show. */
export type Solution<Offer> = { chosen: Offer[] } | { conflict: Conflict | undefined };

/** The problem is NP-complete, and a catalog may be built to show it. */
const MOST_TRIES = 20_000;

/** For sorting: releases before prereleases, and of each the newest first. */
export const byPreference = (a: string, b: string): number =>
  Number(prerelease(a) !== null) - Number(prerelease(b) !== null) || rcompare(a, b);

const meets = (version: string, { range, isForbidden = false }: Demand) =>
  isInRange(version, range) !== isForbidden;

function* demandsOf(by: Release): Generator<[id: string, demand: Demand]> {
  for (const ranges of [by.requires, by.optional])
    for (const [id, range] of Object.entries(ranges ?? {})) yield [id, { by, range }];
  for (const [id, range] of Object.entries(by.incompatible ?? {}))
    yield [id, { by, range, isForbidden: true }];
}

/** A depth-first search. A dead end jumps back to the last choice that had a part in it, past all that had none. */
class Search<Offer extends Release> {
  readonly chosen = new Map<string, Offer>();
  conflict: Conflict | undefined;
  tries = 0;
  /** Every pack that is needed, with who first needed it. They are decided in this order. */
  readonly #needed: { id: string; by?: string }[];
  readonly #demands = new Map<string, Demand[]>();

  constructor(
    wanted: ReadonlyMap<string, string>,
    private readonly offers: Offers<Offer>,
  ) {
    this.#needed = [...wanted.keys()].map((id) => ({ id }));
    for (const [id, range] of wanted) this.#demands.set(id, [{ range }]);
  }

  /** Decides the packs from a place on. If that fails, it gives the ids whose choices are to blame. */
  async decide(place: number): Promise<Set<string> | undefined> {
    if (place === this.#needed.length) return undefined;
    const { id, by } = this.#needed[place]!;
    const demands = [...(this.#demands.get(id) ?? [])];
    const blamed = new Set([by ?? [], ...demands.map((demand) => demand.by?.id ?? [])].flat());
    const suits = (version: string) => demands.every((demand) => meets(version, demand));
    for await (const offer of this.offers(id, suits)) {
      if (++this.tries > MOST_TRIES) return new Set();
      if (!suits(offer.version)) continue;
      const causes = this.#clashOf(offer) ?? (await this.#follow(offer, place));
      if (!causes) return undefined;
      if (!causes.delete(id)) return causes;
      for (const cause of causes) blamed.add(cause);
    }
    this.conflict ??= { id, demands };
    return blamed;
  }

  /** The offer and an earlier choice, if the one rules the other out. */
  #clashOf(offer: Offer): Set<string> | undefined {
    for (const [id, demand] of demandsOf(offer)) {
      const other = this.chosen.get(id);
      if (!other || meets(other.version, demand)) continue;
      this.conflict ??= { id, demands: [...(this.#demands.get(id) ?? []), demand] };
      return new Set([id, offer.id]);
    }
    return undefined;
  }

  async #follow(offer: Offer, place: number): Promise<Set<string> | undefined> {
    const { length } = this.#needed;
    const made = [...demandsOf(offer)];
    this.chosen.set(offer.id, offer);
    for (const [id, demand] of made) this.#demands.set(id, [...(this.#demands.get(id) ?? []), demand]);
    for (const id of Object.keys(offer.requires ?? {}))
      if (!this.#needed.some((other) => other.id === id)) this.#needed.push({ id, by: offer.id });
    const causes = await this.decide(place + 1);
    if (!causes) return undefined;
    this.chosen.delete(offer.id);
    this.#needed.length = length;
    for (const [id] of made) this.#demands.get(id)!.pop();
    return causes;
  }
}

/** Finds versions of the wanted packs, each in its range, and of all that they require. An earlier pack gets its way first. */
export async function solve<Offer extends Release>(
  wanted: ReadonlyMap<string, string>,
  offers: Offers<Offer>,
): Promise<Solution<Offer>> {
  const search = new Search(wanted, offers);
  if (!(await search.decide(0))) return { chosen: [...search.chosen.values()] };
  return { conflict: search.tries > MOST_TRIES ? undefined : search.conflict };
}
