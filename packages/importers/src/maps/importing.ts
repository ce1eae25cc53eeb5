import { isFields } from '@lairsmith/packs';
import type { Definition, GameContent } from '@lair/sim';
import { refused, Refusal, unlessRefused, type Import } from '../refusal.ts';
import { addEdit, fileNamed, tryEdits, wordsOf, writtenOf, type Edits, type Target } from '../target.ts';
import { merge, type Merged } from './merging.ts';
import { freeId, idOf, planOf } from './plan.ts';
import { wallsLayerOf, type GameMap } from './reading.ts';

/** An import of a map, and each layout that it makes, for a preview. */
export type MapImport = Import & { layouts?: (Merged & { id: string })[] };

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
export function importMap(map: GameMap, walls: string | undefined, target: Target): Promise<MapImport> {
  return unlessRefused(async () => {
    const content = target.game.content as GameContent;
    if (!content.tiles['base:wall'])
      throw new Refusal('The pack must require "base", whose wall and floor a map is made of.');
    const layerName = wallsLayerOf(map, walls);
    const written = writtenOf(target, 'layouts');
    const taken = new Set(written.map(({ key }) => key));
    const [edits, notes, layouts]: [Edits, string[], NonNullable<MapImport['layouts']>] = [new Map(), [], []];
    const sources = new Set<string>();

    for (const level of map.levels) {
      const [layer, twin] = level.layers.filter(({ name }) => name === layerName);
      if (twin) throw new Refusal(`Several layers are named "${layerName}". Rename one of them.`);
      if (!layer) {
        notes.push(`Left out the level "${level.name}", which has no layer "${layerName}".`);
        continue;
      }
      const source = freeId(level.name ? `${map.name}/${level.name}` : map.name, (name) => sources.has(name));
      sources.add(source);
      const entry = written.find(({ value }) => isFields(value.imported) && value.imported.map === source);
      const old: Definition<'layouts'> | undefined = entry && content.layouts[entry.id];
      const key = entry?.key ?? freeId(idOf(level.name || map.name, 'map'), (id) => taken.has(id));
      const file = entry?.file ?? fileNamed(target, `layouts/${key}.json`);
      taken.add(key);

      const plan = planOf(level, layer);
      notes.push(
        `${old ? 'Updated' : 'Made'} the layout "${key}" in ${file}: ${plan.walls[0]?.length} × ${plan.walls.length} tiles.`,
      );
      const merged = merge(plan, source, old, content.tiles, (words) => notes.push(`  ${words}`));
      if (plan.leftOut.length > 0) notes.push(`  Left out ${plan.leftOut.join(', ')}.`);
      layouts.push({ id: key, ...merged });

      if (!old)
        addEdit(
          edits,
          file,
          [key],
          rewritten(undefined, undefined, { name: level.name || map.name, ...merged }),
        );
      for (const [name, value] of old ? Object.entries(merged) : []) {
        const was = old?.[name as keyof Merged];
        if (same(was, value)) continue;
        addEdit(edits, file, [key, name], rewritten(entry?.value[name], was, value));
        if (name === 'crystalPositions') addEdit(edits, file, [key, 'crystalPosition'], undefined);
      }
    }
    const { files, faults } = await tryEdits(target, edits);
    const problems = faults.map(
      (fault) => `The layout "${fault.path[0] ?? fault.file}" would be broken: ${wordsOf(fault)}`,
    );
    return { ...(problems.length > 0 ? refused(problems) : { files, notes, problems }), layouts };
  });
}
