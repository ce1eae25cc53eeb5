import { counted } from '@lairsmith/core';
import type { Decoration } from './decorating.ts';
import type { GridLayer, Level } from './map.ts';
import type { FloorPlan } from './plan.ts';
import { EMPTY, valuesOf } from './values.ts';

/** What each value of the walls layer became, unless that goes without saying. */
function valueLines(layer: GridLayer, plan: FloorPlan, tiles: ReadonlyMap<string, string>): string[] {
  const counts = new Map<string, number>();
  for (const { value } of layer.filled) counts.set(value.name, (counts.get(value.name) ?? 0) + 1);
  const values = valuesOf([layer]).filter((value) => value !== EMPTY);
  if (plan.isPlain && values.every(({ name }) => name === 'filled')) return [];
  const became = values.map(
    ({ name }) => `"${name}" became ${tiles.get(name)} (${counted(counts.get(name) ?? 0, 'cell')})`,
  );
  return [`In "${layer.name}", ${[...became, `empty cells became ${tiles.get(EMPTY.name)}`].join(', ')}.`];
}

/** Sentences on all of a level that was merged or left out. */
export function reportOf(
  level: Level,
  walls: GridLayer,
  plan: FloorPlan,
  tiles: ReadonlyMap<string, string>,
  { shown, notes }: Decoration,
): string[] {
  const seen = new Set(level.art.filter((layer) => shown.has(layer)).map(({ name }) => name));
  const used = new Set([walls.name, ...(walls.mergedFrom ?? []), ...seen]);
  const layers = level.layers.filter(({ name, mergedFrom }) => !used.has(name) && !mergedFrom);
  const values = level.layers.filter((layer) => layer !== walls && layer.isLogical && seen.has(layer.name));
  const images = level.art.filter(
    (layer) => (layer.backdrop ?? layer.leftOut.has('the image')) && !shown.has(layer),
  );
  const groups = (isPicture: boolean) => {
    const counts = new Map<string, number>();
    for (const [object, why] of plan.refusals) {
      const words = `${object.names[0] ? `"${object.names[0]}"` : 'with no name'}${why}`;
      if (shown.has(object) === isPicture) counts.set(words, (counts.get(words) ?? 0) + 1);
    }
    return [...counts].map(([words, count]) => `${counted(count, 'object')} ${words}`);
  };
  const leftOut = [
    ...layers.map(({ name }) => `the layer "${name}"`),
    ...values.map(({ name }) => `the values of the layer "${name}"`),
    ...images.map(({ name }) => `the image layer "${name}"`),
    ...groups(false),
  ];
  const sentence = (start: string, parts: readonly string[]) =>
    parts.length > 0 ? [`${start} ${parts.join(', ')}.`] : [];
  return [
    ...sentence(
      'Merged into the walls the colliding tiles of',
      walls.mergedFrom?.map((name) => `"${name}"`) ?? [],
    ),
    ...valueLines(walls, plan, tiles),
    ...(walls.offset.x !== 0 || walls.offset.y !== 0
      ? [`The layer "${walls.name}" has an offset, so all else is moved by it to stay with the walls.`]
      : []),
    ...notes,
    ...sentence('Kept only the picture of', groups(true)),
    ...sentence('Left out', leftOut),
    ...plan.reasons,
  ];
}
