import { checkLayout } from './check.ts';
import type { Layout, TileSet } from '../layouts/kinds.ts';
import type { GeneratedLevel } from '../plugins/values.ts';

/** What a generator made, as a layout. It throws if that breaks a layout's rules. */
export function layoutOfLevel(
  made: GeneratedLevel,
  tiles: TileSet,
  generator: string,
  depth: number,
): Layout {
  const layout: Layout = {
    tileSize: made.tileSize ?? 25,
    legend: { ...made.legend },
    rows: [...made.rows],
    ...(made.keeperStart && { keeperStart: { x: made.keeperStart.x, y: made.keeperStart.y } }),
    crystalPositions: (made.crystalPositions ?? []).map(({ x, y }) => ({ x, y })),
    entrances: (made.entrances ?? []).map(({ x, y }) => ({ x, y, waypoints: [] })),
    placements: [],
    areas: [],
    objectives: [],
    triggers: [],
  };
  const missing = Object.values(layout.legend).find((id) => !Object.hasOwn(tiles, id));
  const [fault] = checkLayout(layout, tiles);
  // A start in a wall is mended on entry, as it is when a mod makes the floor's tile solid.
  const message = missing
    ? `No tile is named "${missing}".`
    : fault?.code === 'blocked-position'
      ? undefined
      : fault?.message;
  if (message) throw new Error(`The generator "${generator}" made a bad level at depth ${depth}. ${message}`);
  return layout;
}
