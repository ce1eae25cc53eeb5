import { isFields, type Kind } from '@lairsmith/packs';
import { failedImport, ImportError, catchImportError, type Import } from '../result.ts';
import { addEdit, fileNamed, tryEdits, wordsOf, writtenOf, type Edits, type Target } from '../target.ts';
import { layoutKindOf, type Fields } from './layout-kind.ts';
import { merge } from './merging.ts';
import { freeId, importedId } from './names.ts';
import { planOf } from './plan.ts';
import { wallsLayerOf, type GameMap } from './reading.ts';
import { withRequired } from './required.ts';

/** An import of a map, and each layout that it makes, for a preview. */
export type MapImport = Import & { layouts?: { kind: string; id: string; value: Fields }[] };

/** What to make of a map. */
export interface MapOptions {
  /** All of the game's. */
  kinds: readonly Kind[];
  /** The one to write. Unset, the first that has a tile grid. */
  kind?: string;
  /** The layer whose filled cells are walls. Unset, the one that most likely is. */
  walls?: string;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** `next` as it should be written: what has not changed stays as the file has it, and nothing is said that goes without saying. */
function rewritten(written: unknown, old: unknown, next: unknown): unknown {
  if (same(old, next)) return written;
  if (Array.isArray(next)) {
    const isParallel = Array.isArray(written) && Array.isArray(old) && written.length === old.length;
    return next.map((item: unknown, index) =>
      isParallel ? rewritten(written[index], old[index], item) : rewritten(undefined, undefined, item),
    );
  }
  if (!isFields(next)) return next;
  const [was, had] = [isFields(old) ? old : {}, isFields(written) ? written : {}];
  const entries = Object.entries(next).map(
    ([key, value]) => [key, rewritten(had[key], was[key], value)] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined && !same(value, [])));
}

/** Makes a layout of each of a map's levels, or updates the one that an earlier import made. */
export function importMap(map: GameMap, options: MapOptions, target: Target): Promise<MapImport> {
  return catchImportError(async () => {
    const kind = layoutKindOf(options.kinds, options.kind, target.game);
    const { schema, roles, singulars } = kind;
    const layerName = wallsLayerOf(map, options.walls);
    const written = writtenOf(target, roles.kind);
    const taken = new Set(written.map(({ key }) => key));
    const [edits, notes, layouts]: [Edits, string[], NonNullable<MapImport['layouts']>] = [new Map(), [], []];
    const sources = new Set<string>();

    for (const level of map.levels) {
      const [layer, twin] = level.layers.filter(({ name }) => name === layerName);
      if (twin) throw new ImportError(`Several layers are named "${layerName}". Rename one of them.`);
      if (!layer) {
        notes.push(`Left out the level "${level.name}", which has no layer "${layerName}".`);
        continue;
      }
      const source = freeId(level.name ? `${map.name}/${level.name}` : map.name, (name) => sources.has(name));
      sources.add(source);
      const entry = written.find(({ value }) => isFields(value.imported) && value.imported.map === source);
      const old = entry && kind.definitions(roles.kind)[entry.id];
      const key = entry?.key ?? freeId(importedId(level.name || map.name, 'map'), (id) => taken.has(id));
      const file = entry?.file ?? fileNamed(target, `${roles.kind}/${key}.json`);
      taken.add(key);

      const plan = planOf(level, layer, kind);
      notes.push(
        `${old ? 'Updated' : 'Made'} "${key}" in ${file}: ${plan.walls[0]?.length} × ${plan.walls.length} tiles.`,
      );
      const merged = merge(plan, source, old, kind, (words) => notes.push(`  ${words}`));
      if (plan.leftOut.length > 0) notes.push(`  Left out ${plan.leftOut.join(', ')}.`);
      for (const reason of plan.reasons) notes.push(`  ${reason}`);
      layouts.push({ kind: roles.kind, id: key, value: merged });

      const filled = new Set<string>();
      if (!old) {
        const value = rewritten(undefined, undefined, { name: level.name || map.name, ...merged });
        addEdit(edits, file, [key], withRequired(schema, value, kind, filled));
      }
      for (const [name, value] of old ? Object.entries(merged) : []) {
        if (same(old?.[name], value)) continue;
        const next = rewritten(entry?.value[name], old?.[name], value);
        addEdit(edits, file, [key, name], withRequired(schema.properties?.[name] ?? {}, next, kind, filled));
        for (const [singular, plural] of Object.entries(singulars))
          if (plural === name) addEdit(edits, file, [key, singular], undefined);
      }
      if (filled.size > 0) notes.push(`  Filled in ${[...filled].join(', ')}, which the map does not give.`);
    }
    const { files, faults } = await tryEdits(target, edits);
    const problems = faults.map(
      (fault) => `The layout "${fault.path[0] ?? fault.file}" would be broken: ${wordsOf(fault)}`,
    );
    return { ...(problems.length > 0 ? failedImport(problems) : { files, notes, problems }), layouts };
  });
}
