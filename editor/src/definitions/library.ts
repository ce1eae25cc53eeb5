import { draftDefinition, LIMITS, type Kind, type PluginDeclaration } from '@lairsmith/packs';
import type { FileRef } from '../workspace/storage.ts';
import type { Pack } from '../workspace/workspace.ts';
import { bareName, fullId, idFrom, packOf, singular, wordsIn } from './names.ts';
import { asFields, asString, freeName, valueAt, type Fields } from './plain.ts';
import { filesOfKind, idOfPack, manifestOf } from './source-files.ts';

/** What one pack writes under a definition's id. */
export interface Entry {
  pack: string;
  file: FileRef;
  key: string;
  /** `null` removes the definition. */
  written: unknown;
}

/** A definition as the open pack leaves it. It comes from the text, so it is there while the pack has errors. */
export interface Definition {
  kind: Kind;
  id: string;
  name: string;
  value: Fields;
  /** What it would be without the open pack's entry. */
  inherited: Fields;
  /** The open pack's entry, if it has one. */
  own: Entry | undefined;
  /** The entry that defines it. */
  origin: Entry;
  /** Another pack defines it, so that the open pack's entry is a patch. */
  isForeign: boolean;
  isTemplate: boolean;
  isRemoved: boolean;
}

interface Shelf {
  entries: Map<string, Entry[]>;
  ids: string[];
  broken: FileRef[];
  defaults: Fields;
  definitions: Map<string, Definition | undefined>;
}

/** The definitions in one state of the workspace, as seen from the open pack. Each is worked out on demand. */
export class Library {
  /** The open pack's id. */
  readonly packId: string;
  #shelves = new Map<string, Shelf>();

  constructor(
    readonly kinds: readonly Kind[],
    readonly packs: readonly Pack[],
    readonly pack: Pack,
    readonly plugins: readonly PluginDeclaration[],
  ) {
    this.packId = idOfPack(pack);
  }

  /** A kind by its name. */
  kind(name: string): Kind {
    const kind = this.kinds.find((candidate) => candidate.name === name);
    if (!kind) throw new RangeError(`There is no kind "${name}".`);
    return kind;
  }

  /** The full ids of a kind, the open pack's first. */
  ids(kind: string): readonly string[] {
    return this.#shelf(kind).ids;
  }

  /** The definitions of a kind that are part of the game. */
  usable(kind: string): Definition[] {
    return this.ids(kind).flatMap((id) => {
      const definition = this.get(kind, id);
      return definition && !definition.isTemplate && !definition.isRemoved ? definition : [];
    });
  }

  /** The open pack's files of a kind that do not parse. While there is one, the kind cannot be edited. */
  brokenFiles(kind: string): readonly FileRef[] {
    return this.#shelf(kind).broken;
  }

  /** Whether the open pack has a definition by a bare name. */
  defines(kind: string, name: string): boolean {
    return this.#shelf(kind).entries.has(`${this.packId}:${name}`);
  }

  /** The open pack's `renamed` for a kind: each former bare name, with the one that followed it. */
  renamed(kind: string): Map<string, unknown> {
    return new Map(Object.entries(asFields(valueAt(manifestOf(this.pack).entries, ['renamed', kind]))));
  }

  /** A bare name that is free in the open pack, for something called by any words. */
  idFor(kind: string, words: string): string {
    const isTaken = (name: string) => this.defines(kind, name) || this.renamed(kind).has(name);
    return freeName(idFrom(words) || idFrom(singular(kind)), isTaken);
  }

  /** A definition's name for searching, without the cost of merging it. */
  nameOf(kind: string, id: string): string {
    const names = this.#shelf(kind)
      .entries.get(id)
      ?.map(({ written }) => asString(asFields(written).name) ?? asString(valueAt(written, ['name', 'en'])));
    return names?.findLast(Boolean) ?? bareName(id);
  }

  get(kind: string, id: string, depth = 0): Definition | undefined {
    const { definitions, entries } = this.#shelf(kind);
    if (!definitions.has(id) && depth <= LIMITS.nesting) {
      // Marking it first ends a cycle of `extends`.
      definitions.set(id, undefined);
      definitions.set(id, this.#build(this.kind(kind), id, entries.get(id) ?? [], depth));
    }
    return definitions.get(id);
  }

  #build(kind: Kind, id: string, entries: readonly Entry[], depth: number): Definition | undefined {
    const origin = entries.find((entry) => entry.pack === packOf(id));
    if (!origin) return undefined;
    const own = entries.find((entry) => entry.file.pack === this.pack.key);
    const parentName = asString(asFields(origin.written).extends);
    const parent = parentName ? this.get(kind.name, fullId(parentName, origin.pack), depth + 1) : undefined;
    const patches = entries.filter((entry) => entry !== origin && entry !== own);
    const earlier = own === origin ? [] : [origin, ...patches];
    const { plugins } = this;
    const merge = (before: Fields | undefined, { written, pack }: Entry): Fields =>
      draftDefinition(kind, written, { pack, plugins, inherited: before, isPatch: pack !== origin.pack });
    const inherited = earlier.reduce(merge, parent?.value) ?? this.#shelf(kind.name).defaults;
    const value = own ? merge(inherited, own) : inherited;
    return {
      kind,
      id,
      name: wordsIn(value.name) || bareName(id),
      value,
      inherited,
      own,
      origin,
      isForeign: own !== origin,
      isTemplate: asFields(origin.written).abstract === true,
      isRemoved: entries.some((entry) => entry.written === null),
    };
  }

  #shelf(kind: string): Shelf {
    const known = this.#shelves.get(kind);
    if (known) return known;
    const defaults = draftDefinition(this.kind(kind), {}, { pack: this.packId, plugins: this.plugins });
    const shelf: Shelf = { entries: new Map(), ids: [], broken: [], defaults, definitions: new Map() };
    const foreign: string[] = [];
    for (const source of this.packs) {
      const pack = idOfPack(source);
      // Another pack with the open one's id would hide its entries, and edits would then write over them.
      if (pack === this.packId && source !== this.pack) continue;
      for (const { file, entries, broken } of filesOfKind(source, kind)) {
        if (broken && source === this.pack) shelf.broken.push(file);
        for (const [key, written] of Object.entries(entries)) {
          if (/^[$#*]/.test(key)) continue;
          const id = fullId(key, pack);
          const before = shelf.entries.get(id) ?? [];
          if (before.some((entry) => entry.pack === pack)) continue;
          shelf.entries.set(id, [...before, { pack, file, key, written }]);
          if (packOf(id) === pack) (source === this.pack ? shelf.ids : foreign).push(id);
        }
      }
    }
    shelf.ids = shelf.ids.concat(foreign);
    this.#shelves.set(kind, shelf);
    return shelf;
  }
}
