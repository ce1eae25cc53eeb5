import { packOf } from '../merge/names.ts';
import { keyOf, spotOf, type Layer, type Mention } from '../merge/writing.ts';
import type { Pack } from '../packs/open.ts';
import type { Fault, Problem, Spot } from '../problems.ts';
import { dependsOn, type Scope } from '../scope.ts';
import { didYouMean } from '../suggest.ts';
import { own, quote } from '../values.ts';
import { writesAt } from './blame.ts';
import { trace, type Built } from './build.ts';
import { conflict } from './conflicts.ts';
import { referencesIn } from './inspect.ts';
import { extendsOf } from './lineage.ts';
import type { Table } from './table.ts';

/** Each kind's table, by its name. */
export type Tables = ReadonlyMap<string, Table>;

/** The kinds that a reference may name; none, for what is no reference. */
export const kindsNamedBy = ({ shape: { role } }: Pick<Mention, 'shape'>): string[] =>
  role?.is === 'reference' ? [role.kind, ...(role.orKinds ?? [])] : [];

/** The kind that a reference names: of several, the first that has its id. */
export function kindNamedBy(use: Pick<Mention, 'shape' | 'value'>, tables: Tables): string | undefined {
  const { role } = use.shape;
  if (role?.is !== 'reference') return undefined;
  return (
    (role.orKinds && kindsNamedBy(use).find((kind) => tables.get(kind)?.built.has(use.value))) ?? role.kind
  );
}

/** Whether a definition is meant for the result. */
export const isKept = ({ define }: Built, table: Table) =>
  define.action === 'define' && !table.removals.has(define.id);

function unknownId(
  id: string,
  kind: string,
  tables: Tables,
  kinds = [kind],
  byTag = false,
): Fault | undefined {
  const searched = kinds.flatMap((name) => tables.get(name) ?? []);
  if (searched.some(({ unread }) => unread.has(packOf(id)))) return undefined;
  const hint = () => {
    if (/\.\w+$/.test(id))
      return `This field takes an id, not a file. Define one in ${kind}.json that names the file.`;
    const name = id.slice(id.indexOf(':') + 1);
    const hasTag = ({ value }: Built) => [own(value, 'tags')].flat().includes(name);
    if (byTag && searched.some(({ built }) => [...built.values()].some(hasTag)))
      return `Did you mean the tag "#${name}"?`;
    const elsewhere = [...tables].find(([, other]) => other.built.has(id))?.[0];
    return (
      didYouMean(
        id,
        searched.flatMap(({ built }) => [...built.keys()]),
      ) ??
      (elsewhere && `It is one of ${elsewhere}.`)
    );
  };
  return {
    code: 'unknown-reference',
    message: `There is no ${quote(id)} among ${kinds.join(' or ')}.`,
    hint,
    values: { kind, id },
  };
}

/** What is wrong with naming this id in a field. A removed one is judged elsewhere, by whether it is still used. */
export function referenceFault(mention: Mention, tables: Tables): Fault | undefined {
  const [id, kind] = [mention.value, kindNamedBy(mention, tables)];
  if (kind === undefined || id.startsWith('#')) return undefined;
  const target = tables.get(kind)?.built.get(id);
  const { role } = mention.shape;
  if (!target)
    return unknownId(id, kind, tables, kindsNamedBy(mention), role?.is === 'reference' && role.byTag);
  if (target.define.action !== 'template') return undefined;
  return { code: 'unknown-reference', message: `${quote(id)} is a template, which can only be extended.` };
}

/** Names that lead nowhere. */
export function unknownReferences(tables: Tables): Problem[] {
  const problems: Problem[] = [];
  for (const [ownKind, table] of tables) {
    for (const mention of table.mentions) {
      const fault = !mention.isLoose && referenceFault(mention, tables);
      if (fault) problems.push({ ...fault, spot: spotOf(mention) });
    }
    for (const { layer, id } of table.missingTargets) {
      const fault = unknownId(id, ownKind, tables);
      const isOwn = layer.id === id && packOf(id) === layer.file.pack;
      const hint = isOwn
        ? 'A full id patches. To define something, leave the pack out of its key.'
        : fault?.hint;
      if (fault) problems.push({ ...fault, hint, spot: layer.id === id ? keyOf(layer) : extendsOf(layer) });
    }
  }
  return problems;
}

/** Renames that do not lead from an id that is gone to one that is there. */
export function badRenames({ id: pack, manifest, manifestFile: file }: Pack, tables: Tables): Problem[] {
  const problems: Problem[] = [];
  for (const [kind, renames] of Object.entries(manifest.renamed))
    for (const [old, next] of Object.entries(renames)) {
      const at = ['renamed', kind, old];
      const fault =
        Object.hasOwn(renames, next) || tables.get(kind)!.built.has(`${pack}:${next}`)
          ? undefined
          : unknownId(`${pack}:${next}`, kind, tables);
      if (fault) problems.push({ ...fault, spot: { file, at } });
      if (tables.get(kind)!.built.has(`${pack}:${old}`))
        problems.push({
          code: 'invalid-value',
          message: `"${old}" is listed as renamed, but is still defined.`,
          spot: { file, at, onKey: true },
        });
    }
  return problems;
}

function* usesOfRemoved(tables: Tables, scope: Scope): Generator<{ removals: readonly Layer[]; spot: Spot }> {
  for (const table of tables.values())
    for (const built of table.built.values()) {
      if (table.removals.has(built.define.id)) continue;
      const ofParent = built.parent && table.removals.get(built.parent.define.id);
      if (ofParent) yield { removals: ofParent, spot: extendsOf(built.define) };
      for (const use of isKept(built, table) ? referencesIn(built.value, table.context.shape, scope) : []) {
        const removals = tables.get(kindNamedBy(use, tables)!)?.removals.get(use.value);
        if (removals)
          yield { removals, spot: writesAt(trace(built).origin, use.path)[0]?.spot ?? keyOf(built.define) };
      }
    }
}

/** Removals of what is still in use, and patches that a removal makes void. */
export function* removalProblems(tables: Tables, scope: Scope): Generator<Problem> {
  if (![...tables.values()].some(({ removals }) => removals.size > 0)) return;
  const code = 'unknown-reference';
  const uses = new Map<Layer, Spot[]>();
  for (const { removals, spot } of usesOfRemoved(tables, scope)) {
    const known = removals.find(
      ({ file }) => file.pack !== spot.file.pack && dependsOn(scope, spot.file.pack, file.pack),
    );
    if (known)
      yield {
        code,
        message: `"${known.file.pack}" has removed ${quote(known.id)}.`,
        spot,
        related: [keyOf(known)],
      };
    else
      for (const removal of removals)
        uses
          .set(removal, uses.get(removal) ?? [])
          .get(removal)!
          .push(spot);
  }
  for (const [removal, related] of uses) {
    const hint = 'Patch the places that use it too, or keep it from being picked with "weight": 0.';
    yield {
      code,
      message: `${quote(removal.id)} cannot be removed, because it is still in use.`,
      hint,
      spot: keyOf(removal),
      related,
    };
  }
  for (const [kind, table] of tables)
    for (const removal of [...table.removals.values()].flat())
      for (const patch of table.built.get(removal.id)?.patches ?? []) {
        const [remover, patcher] = [removal.file.pack, patch.file.pack];
        if (remover !== patcher && !dependsOn(scope, remover, patcher))
          yield conflict(
            keyOf(removal),
            keyOf(patch),
            `"${remover}" removes ${kind}/${removal.id}, which "${patcher}" patches.`,
          );
      }
}
