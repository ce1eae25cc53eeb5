import { createScope } from './create-scope.ts';
import { applyOwnLayers, applyWildcards, type KindContext, type Merged } from './definitions/build.ts';
import { finish } from './definitions/finish.ts';
import { readLayers, type FileLayers } from './definitions/layers.ts';
import { parentIdOf } from './definitions/lineage.ts';
import { sortLayers } from './definitions/table.ts';
import { mend, scopeOfKind } from './draft.ts';
import type { Kind, PluginDeclaration } from './kind.ts';
import { LIMITS } from './limits.ts';
import { createNotes, type Layer } from './merge/writing.ts';
import { sortPacks } from './packs/order.ts';
import type { FileName } from './problems.ts';
import type { PackScope, Scope } from './scope.ts';
import type { Fields } from './values.ts';

/** A pack as far as it can be read. */
export interface DraftPack {
  manifest: PackScope['manifest'];
  assets: readonly string[];
  /** Its parsed files of the kind, in the order of their paths. */
  files: readonly { name: string; value: Fields }[];
  /** The game does without it, so that its patches reach nothing. */
  isLeftOut: boolean;
}

/** The entries that make one definition. */
export interface DraftEntries {
  define: Layer;
  /** In load order. */
  patches: readonly Layer[];
  removals: readonly Layer[];
}

/** One definition, as seen from the pack that is being edited. Any field may be missing. */
export interface Draft extends DraftEntries {
  /** The entry of that pack which an edit goes into. */
  own: Layer | undefined;
  /** What lies beneath that entry. */
  inherited: Fields;
  /** What that entry makes of it. */
  value: Fields;
  /** What the game gets, after later packs and the `*` and `#tag` patches. */
  resolve(): Fields;
}

const EMPTY: Merged = { fields: {}, isPartial: false };

const lastRead = new WeakMap<Fields, { key: string; read: FileLayers }>();

/** A file's entries. Of a lenient scope they depend on the packs' `renames` alone, so most outlive an edit. */
function readOnce(file: FileName, value: Fields, kind: string, scope: Scope, renames: string): FileLayers {
  const key = [file.pack, file.name, kind, renames].join('\n');
  if (lastRead.get(value)?.key !== key)
    lastRead.set(value, { key, read: readLayers({ file, value, problems: [] }, kind, scope) });
  return lastRead.get(value)!.read;
}

/**
 * A kind's definitions for an editor: merged by the loader's own steps, but each on demand, and with a refused value
 * giving way to the one before it.
 */
export class KindDraft {
  readonly #layers: ReturnType<typeof sortLayers>;
  /** As the game reads the packs. */
  readonly #strict: KindContext;
  /** It keeps a name of an absent pack or file, since an edit must not lose it. */
  readonly #lenient: KindContext;
  readonly #inheritances = new Map<KindContext, Map<string, Merged>>();

  constructor(
    kind: Kind,
    packs: readonly DraftPack[],
    plugins: readonly PluginDeclaration[],
    /** The id of the pack that is being edited. */
    private readonly open: string,
  ) {
    const order = sortPacks(
      new Map(packs.map((pack) => [pack.manifest.id, { ...pack, id: pack.manifest.id }])),
    );
    const { packs: scoped } = createScope(
      order.map((pack) => ({ ...pack, plugins: [] })),
      [],
      [],
    );
    const scope = { ...scopeOfKind(kind, plugins), packs: scoped };
    const lenient = { ...scope, isLenient: true };
    const renames = JSON.stringify(order.map(({ id, manifest }) => [id, manifest.renamed]));
    const files = order.flatMap(({ id, files: parsed, isLeftOut }) =>
      parsed.map(({ name, value }) => {
        const read = readOnce({ pack: id, name }, value, kind.name, lenient, renames);
        const counts = ({ action }: Layer) => action === 'define' || action === 'template';
        return isLeftOut ? { ...read, layers: read.layers.filter(counts) } : read;
      }),
    );
    this.#layers = sortLayers(files, []);
    const { wildcards } = this.#layers;
    const shape = scope.shapes.get(kind.name)!;
    this.#strict = { kind: kind.name, scope, shape, validator: undefined, wildcards, mend };
    this.#lenient = { ...this.#strict, scope: lenient };
  }

  /** The full ids, in load order. */
  ids(): string[] {
    return [...this.#layers.defines.keys()];
  }

  /** What is written for a definition, without the cost of merging it. */
  entriesOf(id: string): DraftEntries | undefined {
    const { defines, patches, removals } = this.#layers;
    const define = defines.get(id);
    return define && { define, patches: patches.get(id) ?? [], removals: removals.get(id) ?? [] };
  }

  get(id: string): Draft | undefined {
    const entries = this.entriesOf(id);
    if (!entries) return undefined;
    const { define, patches, removals } = entries;
    const context = this.#lenient;
    const isOwn = ({ file }: Layer) => file.pack === this.open;
    const rankOf = (pack: string) => context.scope.packs.get(pack)!.rank;
    const own = isOwn(define) ? define : (removals.find(isOwn) ?? patches.findLast(isOwn));
    const earlier = patches.filter((patch) => patch !== own && rankOf(patch.file.pack) <= rankOf(this.open));
    const parent = this.#parentOf(define, context, 0);
    const beneath = own === define ? parent : merged({ define, patches: earlier }, parent, context);
    const inherited = finished(beneath, context);
    const value = own ? finished(merged({ define: own, patches: [] }, beneath, context), context) : inherited;
    return { ...entries, own, inherited, value, resolve: () => this.#resolve(entries) };
  }

  #resolve(entries: DraftEntries): Fields {
    const context = this.#strict;
    const state = merged(entries, this.#parentOf(entries.define, context, 0), context);
    return finished(applyWildcards(state, entries, context, createNotes()), context);
  }

  /** What a definition inherits. */
  #parentOf(child: Layer, context: KindContext, depth: number): Merged {
    const entries = this.entriesOf(parentIdOf(child, context, []) ?? '');
    if (!entries || depth >= LIMITS.nesting) return EMPTY;
    const { define } = entries;
    const known = this.#inheritances.get(context) ?? new Map<string, Merged>();
    if (!known.has(define.id)) {
      // Marking it first ends a cycle of `extends`.
      this.#inheritances.set(context, known.set(define.id, EMPTY));
      known.set(define.id, merged(entries, this.#parentOf(define, context, depth + 1), context));
    }
    return known.get(define.id)!;
  }
}

const merged = ({ define, patches }: Omit<DraftEntries, 'removals'>, beneath: Merged, context: KindContext) =>
  applyOwnLayers({ define, patches, isOrphan: false }, beneath, context, createNotes());

const finished = ({ fields }: Merged, { shape, scope }: KindContext) =>
  finish(fields, shape, scope).value as Fields;
