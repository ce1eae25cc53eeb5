import { byPreference, CATALOG_LIMITS, INDEX_FILE, readCatalog, type CatalogPack } from '@lairsmith/catalog';
import { fetchFile, FetchFailure } from './fetching.ts';
import { searchText } from './search.ts';

/** After this long, in milliseconds, the player is told that a catalog is slow. */
const SLOW = 4000;

/** A pack of a catalog, with its most wanted version first. */
export interface Entry extends CatalogPack {
  /** The address of its catalog's folder. */
  folder: string;
  text: ReturnType<typeof searchText>;
}

/** One catalog, as far as it has come. */
export interface Source {
  folder: string;
  state: 'loading' | 'slow' | 'ready' | 'partial' | 'damaged' | 'newer' | FetchFailure['problem'];
  format?: number;
  detail?: string;
  entries: Entry[];
}

/** A game's catalogs. One that fails leaves the others, and what it listed before, as they are. */
export class Catalogs {
  readonly sources: Source[];
  /** By id. Of two catalogs that have an id, the first counts. */
  entries: ReadonlyMap<string, Entry> = new Map();
  #started: Promise<unknown> | undefined;

  constructor(
    folders: readonly string[],
    private readonly changed: () => void,
  ) {
    this.sources = folders.map((folder) => ({ folder, state: 'loading', entries: [] }));
  }

  /** Fetches them all, the first time that it is called. */
  load(): Promise<unknown> {
    return (this.#started ??= Promise.all(this.sources.map((source) => this.fetch(source))));
  }

  /** Fetches one anew. */
  async fetch(source: Source): Promise<void> {
    const set = (changes: Partial<Source>) => {
      Object.assign(source, { detail: undefined }, changes);
      const all = this.sources.flatMap(({ entries }) => entries);
      this.entries = new Map(all.toReversed().map((entry) => [entry.id, entry]));
      this.changed();
    };
    set({ state: 'loading' });
    const timer = setTimeout(() => set({ state: 'slow' }), SLOW);
    const outcome = await read(source.folder);
    clearTimeout(timer);
    set(outcome);
  }
}

async function read(folder: string): Promise<Partial<Source>> {
  try {
    const reading = readCatalog(await fetchFile(folder + INDEX_FILE, { most: CATALOG_LIMITS.index }));
    if ('problem' in reading) {
      const { problem, ...rest } = reading;
      return { state: problem, ...rest };
    }
    const entries = reading.catalog.packs.map((pack) => ({
      ...pack,
      versions: pack.versions.toSorted((a, b) => byPreference(a.version, b.version)),
      folder,
      text: searchText(pack),
    }));
    const [detail] = reading.faults;
    return { state: detail === undefined ? 'ready' : 'partial', detail, entries };
  } catch (error) {
    if (!(error instanceof FetchFailure)) throw error;
    return { state: error.problem, detail: error.message };
  }
}
