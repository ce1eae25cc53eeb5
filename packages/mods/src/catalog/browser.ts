import type { ModSession } from '../library/mod-session.ts';
import { Catalogs, type Entry } from './catalogs.ts';
import { Installer, type SaveCheck, type Trial } from './installer.ts';
import { updatesOf } from './planning.ts';
import { commonTags, search } from './search.ts';

/** So many packs are shown at first, and so many more at each press. */
const PAGE = 24;

/** Where the player is in a game's catalogs, and what they do there. */
export class CatalogBrowser {
  readonly catalogs: Catalogs;
  readonly installer: Installer;
  tab: 'installed' | 'browse' = 'installed';
  query = '';
  tags: string[] = [];
  shown = PAGE;
  /** The one pack that a link names. */
  linked: string | undefined;
  /** The version that the player chose of a pack, by its id. */
  readonly chosen = new Map<string, string>();
  /** The pack whose details are open, with its trial once that is in. */
  opened: { id: string; trial?: Trial | undefined } | undefined;
  #updates: { manifests: unknown; entries: unknown; versions: Map<string, string> } | undefined;
  #sorted: { from: unknown; language: string; list: Entry[] } | undefined;

  constructor(
    readonly session: ModSession,
    folders: readonly string[],
    checkSaves: SaveCheck,
    readonly changed: () => void,
  ) {
    this.catalogs = new Catalogs(folders, changed);
    this.installer = new Installer(session, this.catalogs, checkSaves, changed);
  }

  /** The version that each mod can be updated to. */
  get updates(): Map<string, string> {
    const [{ manifests }, { entries }] = [this.session, this.catalogs];
    if (this.#updates?.manifests !== manifests || this.#updates.entries !== entries)
      this.#updates = { manifests, entries, versions: updatesOf(this.session, this.catalogs) };
    return this.#updates.versions;
  }

  /** The packs that suit the search, and the tags that they have. */
  results(language: string, nameOf: (entry: Entry) => string): { found: Entry[]; tags: string[] } {
    const { entries } = this.catalogs;
    if (this.linked !== undefined) return { found: [entries.get(this.linked) ?? []].flat(), tags: [] };
    if (this.#sorted?.from !== entries || this.#sorted.language !== language) {
      const { compare } = new Intl.Collator(undefined, { numeric: true });
      const named = [...entries.values()].map((entry) => [nameOf(entry), entry] as const);
      const list = named.sort(([a], [b]) => compare(a, b)).map(([, entry]) => entry);
      this.#sorted = { from: entries, language, list };
    }
    const found = search(this.#sorted.list, this.query, this.tags);
    return { found, tags: [...new Set([...this.tags, ...commonTags(found)])] };
  }

  /** Changes what is searched for. */
  find({ query = this.query, tags = this.tags }: { query?: string; tags?: string[] }): void {
    Object.assign(this, { query, tags, shown: PAGE, linked: undefined });
    this.changed();
  }

  /** Shows more of the results. */
  showMore(): void {
    this.shown += PAGE;
    this.changed();
  }

  /** Shows one of the manager's two tabs. */
  show(tab: CatalogBrowser['tab']): void {
    this.tab = tab;
    this.changed();
  }

  /** Calls off what is under way or waits for an answer, so that the game does not change behind the player's back. */
  leave(): void {
    this.installer.progress?.cancel();
    this.installer.question = this.opened = undefined;
  }

  /** Shows the pack that a link names. Nothing of it is fetched until the player asks. */
  followLink({ id, version }: { id: string; version: string | undefined }): void {
    if (version !== undefined) this.chosen.set(id, version);
    this.linked = id;
    this.show('browse');
  }

  /** What to ask for of a pack: the version that was chosen, if the catalog has it, or else any. */
  rangeOf({ id, versions }: Entry): string {
    return versions.find(({ version }) => version === this.chosen.get(id))?.version ?? '*';
  }

  /** Opens a pack's details, which takes a trial; or with none given, closes them. */
  async open(entry: Entry | undefined): Promise<void> {
    const opened: CatalogBrowser['opened'] = (this.opened = entry && { id: entry.id });
    this.changed();
    if (!entry || !opened) return;
    opened.trial = await this.installer.try(new Map([[entry.id, this.rangeOf(entry)]]));
    this.changed();
  }

  /** Installs packs, each in a range. */
  install(wanted: Iterable<readonly [string, string]>): Promise<void> {
    this.opened = undefined;
    return this.installer.install(new Map(wanted));
  }
}
