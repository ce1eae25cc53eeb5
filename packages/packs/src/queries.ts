import type { Path } from './content.ts';
import { writesAt } from './definitions/blame.ts';
import { trace, type Built } from './definitions/build.ts';
import { extendsOf } from './definitions/lineage.ts';
import { kindNamedBy, type Tables } from './definitions/references.ts';
import type { Loaded, Use } from './loaded.ts';
import { originAt, type Origin } from './merge/origins.ts';
import { keyOf, spotOf, type Layer } from './merge/writing.ts';
import { identityOf, placeOf, type FileFinder, type Spot } from './problems.ts';

type Queries = Pick<Loaded, 'historyOf' | 'placeOf' | 'usesOf' | 'entriesOf'>;

const origins = new WeakMap<Built, Origin>();

function originOf(built: Built): Origin {
  const origin = origins.get(built) ?? trace(built).origin;
  origins.set(built, origin);
  return origin;
}

function usesOf(tables: Tables, kind: string, id: string, find: FileFinder): Use[] {
  const uses = new Map<string, Use>();
  const add = (holder: string, layer: Layer, spot: Spot) =>
    // A key and its value have one path, and both may name it.
    uses.set(identityOf({ spot, code: spot.onKey ? 'key' : '', message: '' }), {
      ...placeOf(spot, find),
      kind: holder,
      id: layer.id,
      path: (spot.at as Path).slice(1),
    });
  const table = tables.get(kind);
  for (const layer of [...(table?.built.get(id)?.patches ?? []), ...(table?.removals.get(id) ?? [])])
    add(kind, layer, keyOf(layer));
  for (const { parent, define } of table?.built.values() ?? [])
    if (parent?.define.id === id) add(kind, define, extendsOf(define));
  for (const [holder, other] of tables)
    for (const mention of other.mentions)
      if (mention.value === id && kindNamedBy(mention, tables) === kind)
        add(holder, mention.layer, spotOf(mention));
  return [...uses.values()];
}

/** Answers where things came from. Nothing is looked for until it is asked. */
export const createQueries = (tables: Tables, find: FileFinder): Queries => ({
  historyOf(kind, id, path) {
    const built = tables.get(kind)?.built.get(id);
    const found = built && originAt(originOf(built), path);
    return (found?.isExact ? found.origin.steps : [])
      .filter(({ operation }) => operation !== 'create')
      .map(({ layer, spot, operation, value, result }) => ({
        ...placeOf(spot, find),
        via: layer.id,
        operation,
        value,
        result,
      }));
  },
  placeOf(kind, id, path) {
    const built = tables.get(kind)?.built.get(id);
    if (!built || path.length === 0) return built && placeOf(keyOf(built.define), find);
    const [last] = originAt(originOf(built), path).isExact ? writesAt(originOf(built), path) : [];
    return last && placeOf(last.spot, find);
  },
  usesOf: (kind, id) => usesOf(tables, kind, id, find),
  entriesOf: (pack) =>
    [...tables].flatMap(([kind, { files }]) =>
      [...files]
        .flatMap(([{ file }, { layers }]) => (file.pack === pack ? layers : []))
        .map((layer) => ({ ...placeOf(keyOf(layer), find), kind, id: layer.id, action: layer.action })),
    ),
});
