import { decorationOf, isFields, type DecorationLayer, type Point } from '@lairsmith/packs';
import type { WrittenLayer } from './decorating.ts';
import type { Fields } from './layout-kind.ts';

/** The layers of a layout that no import made. */
export const ownLayers = (old: Fields | undefined, earlier: readonly string[]): DecorationLayer[] =>
  decorationOf(old).filter(({ id }) => !earlier.includes(id));

/**
 * The layers of a layout after an import, as its file should have them. Each that was added here stays on top of
 * the one that it lay on, and moves by `shift` pixels along with the tiles.
 */
export function mergeLayers(
  fresh: readonly WrittenLayer[],
  old: Fields | undefined,
  written: unknown,
  earlier: readonly string[],
  shift: Point,
): WrittenLayer[] {
  const before = decorationOf(old);
  const merged = [...fresh];
  const lastImported = before.findLastIndex(({ id }) => earlier.includes(id));
  for (const layer of ownLayers(old, earlier)) {
    const index = before.indexOf(layer);
    const asWritten =
      Array.isArray(written) && isFields(written[index]) ? (written[index] as WrittenLayer) : layer;
    const offset = { x: layer.offset.x + shift.x, y: layer.offset.y + shift.y };
    const below =
      before
        .slice(0, index)
        .map(({ id }) => merged.findIndex((other) => other.id === id))
        .findLast((at) => at >= 0) ?? -1;
    merged.splice(
      index > lastImported ? merged.length : below + 1,
      0,
      shift.x === 0 && shift.y === 0 ? asWritten : { ...asWritten, offset },
    );
  }
  return merged;
}
