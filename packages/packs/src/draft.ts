import { createScope } from './create-scope.ts';
import { finish } from './definitions/finish.ts';
import { patchDefinition } from './definitions/patching.ts';
import type { Kind, PluginDeclaration } from './kind.ts';
import { merge, startWriting } from './merge/merge.ts';
import { createNotes, type Layer } from './merge/writing.ts';
import { isError } from './problems.ts';
import type { Scope } from './scope.ts';
import { BROKEN, isFields, own, type Fields } from './values.ts';

/** What a draft is read against. */
export interface DraftOptions {
  pack: string;
  plugins: readonly PluginDeclaration[];
  /** The finished parent, or the finished definition that the text patches. */
  inherited?: unknown;
  isPatch?: boolean;
}

/** Puts what was there before, or nothing, in the place of each refused value. */
export function mend(value: unknown, before: unknown): unknown {
  if (value === BROKEN) return before;
  if (Array.isArray(value))
    return value.map((item) => mend(item, undefined)).filter((item) => item !== undefined);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, part]) => [key, mend(part, own(before, key))]);
  return Object.fromEntries(entries.filter(([, part]) => part !== undefined));
}

// A table drafts thousands of definitions in a row, and laying out the shapes costs more than any one of them.
const scopes = new WeakMap<Kind, { plugins: DraftOptions['plugins']; scope: Scope }>();

/** A kind's scope, with no packs in it. */
export function scopeOfKind(kind: Kind, plugins: DraftOptions['plugins']): Scope {
  if (scopes.get(kind)?.plugins !== plugins)
    scopes.set(kind, { plugins, scope: createScope([], [kind], plugins) });
  return scopes.get(kind)!.scope;
}

/** Merges and finishes one definition whatever is wrong with it, for an editor to show. Any field may be missing. */
export function draftDefinition(
  kind: Kind,
  written: unknown,
  { pack, plugins, inherited, isPatch }: DraftOptions,
): Fields {
  const manifest = { id: pack, requires: {}, optional: {}, renamed: {} };
  const { packs } = createScope([{ manifest, assets: [], plugins: [] }], [], []);
  const scope = { ...scopeOfKind(kind, plugins), packs, isLenient: true };
  const shape = scope.shapes.get(kind.name)!;
  const layer: Layer = {
    file: { pack, name: '' },
    key: '',
    id: '',
    action: isPatch ? 'patch' : 'define',
    body: written,
  };
  const merged = merge(
    inherited,
    isFields(written) ? written : {},
    shape,
    startWriting(scope, layer, createNotes(), false),
  );
  return finish(mend(merged, inherited) ?? {}, shape, scope).value as Fields;
}

/** A finished definition with a patch field's value laid on it. A patch that does not fit changes nothing. */
export function applyPatch<Definition>(
  kind: Kind<Definition>,
  definition: Definition,
  patch: object,
  plugins: DraftOptions['plugins'],
): Definition {
  const scope = scopeOfKind(kind, plugins);
  const { value, findings } = patchDefinition(definition, patch, scope.shapes.get(kind.name)!, scope);
  return findings.some(isError) ? definition : (value as Definition);
}
