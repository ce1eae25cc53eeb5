import { bareName } from '@lairsmith/core';
import { idFrom, type Kind, type Layer, type PluginDeclaration } from '@lairsmith/packs';
import type { FileRef } from '../workspace/storage.ts';
import type { Pack } from '../workspace/workspace.ts';
import { draftKind, type ListedDraft } from './drafts.ts';
import { singular, wordsIn } from './names.ts';
import { asFields, asString, freeName, valueAt, type Fields } from './plain.ts';
import { draftPackOf, filesOfKind, idOfPack, manifestOf } from './source-files.ts';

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
  /** What edits start from: the value up to the open pack's own entry. */
  value: Fields;
  /** What the game gets: `value` after later packs' patches, and those to `*` and `#tag`. It is never edited. */
  readonly inGame: Fields;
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

interface KindIndex extends ListedDraft {
  broken: FileRef[];
  definitions: Map<string, Definition | undefined>;
}

const isUsable = (definition: Definition | undefined): definition is Definition =>
  definition !== undefined && !definition.isTemplate && !definition.isRemoved;

/** The definitions in one state of the workspace, as seen from the open pack. Each is worked out on demand. */
export class Library {
  /** The open pack's id. */
  readonly packId: string;
  #packsById = new Map<string, Pack>();
  #indexes = new Map<string, KindIndex>();

  constructor(
    readonly kinds: readonly Kind[],
    readonly packs: readonly Pack[],
    readonly pack: Pack,
    readonly plugins: readonly PluginDeclaration[],
    /** The labels of the packs that the game does without. */
    private readonly leftOut: readonly string[] = [],
  ) {
    this.packId = idOfPack(pack);
    for (const source of packs) {
      const id = idOfPack(source);
      // Another pack with the open one's id would hide its entries, and edits would then write over them.
      if (id === this.packId ? source === pack : !this.#packsById.has(id)) this.#packsById.set(id, source);
    }
  }

  /** The library that other files would give. */
  withPacks(packs: readonly Pack[], pack: Pack): Library {
    return new Library(this.kinds, packs, pack, this.plugins, this.leftOut);
  }

  /** A kind by its name. */
  kind(name: string): Kind {
    const kind = this.kinds.find((candidate) => candidate.name === name);
    if (!kind) throw new RangeError(`There is no kind "${name}".`);
    return kind;
  }

  /** The full ids of a kind, the open pack's first. */
  ids(kind: string): readonly string[] {
    return this.#index(kind).ids;
  }

  /** The full id of a kind's first definition that is part of the game. */
  firstId(kind: string): string | undefined {
    return this.ids(kind).find((id) => isUsable(this.get(kind, id)));
  }

  /** The definitions of a kind that are part of the game. */
  usable(kind: string): Definition[] {
    return this.ids(kind)
      .map((id) => this.get(kind, id))
      .filter(isUsable);
  }

  /** The open pack's files of a kind that do not parse. While there is one, the kind cannot be edited. */
  brokenFiles(kind: string): readonly FileRef[] {
    return this.#index(kind).broken;
  }

  /** Whether the open pack has a definition by a bare name. */
  defines(kind: string, name: string): boolean {
    return this.#index(kind).draft.entriesOf(`${this.packId}:${name}`) !== undefined;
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
    const { define, patches = [] } = this.#index(kind).draft.entriesOf(id) ?? {};
    const names = [define, ...patches].map(
      (layer) => asString(asFields(layer?.body).name) ?? asString(valueAt(layer?.body, ['name', 'en'])),
    );
    return names.findLast(Boolean) ?? bareName(id);
  }

  get(kind: string, id: string): Definition | undefined {
    const { definitions } = this.#index(kind);
    if (!definitions.has(id)) definitions.set(id, this.#build(this.kind(kind), id));
    return definitions.get(id);
  }

  #build(kind: Kind, id: string): Definition | undefined {
    const draft = this.#index(kind.name).draft.get(id);
    if (!draft) return undefined;
    const { define, own, value, inherited, removals } = draft;
    let inGame: Fields | undefined;
    return {
      kind,
      id,
      name: wordsIn(value.name) || bareName(id),
      value,
      get inGame() {
        return (inGame ??= draft.resolve());
      },
      inherited,
      own: own && this.#entryOf(own),
      origin: this.#entryOf(define),
      isForeign: own !== define,
      isTemplate: define.action === 'template',
      isRemoved: removals.length > 0,
    };
  }

  #entryOf({ file: { pack, name }, key, body }: Layer): Entry {
    return { pack, file: { pack: this.#packsById.get(pack)?.key ?? '', path: name }, key, written: body };
  }

  #index(kind: string): KindIndex {
    const known = this.#indexes.get(kind);
    if (known) return known;
    const packs = [...this.#packsById.values()].map((pack) => ({
      ...draftPackOf(pack, kind),
      isLeftOut: pack !== this.pack && this.leftOut.includes(pack.label),
    }));
    const index: KindIndex = {
      ...draftKind(this.kind(kind), packs, this.plugins, this.packId),
      broken: filesOfKind(this.pack, kind).flatMap(({ file, broken }) => (broken ? file : [])),
      definitions: new Map(),
    };
    this.#indexes.set(kind, index);
    return index;
  }
}
