import type { Path } from '@lairsmith/packs';
import {
  buildTerrain,
  checkLayout,
  nearest,
  routeThrough,
  type Layout,
  type Point,
  type TileSet,
} from '@lairsmith/sim';

/** What a layout comes to by the game's own rules. */
export interface Survey {
  /** For each entrance, the way through its waypoints to the nearest crystal, if there is one. */
  routes: ({ points: Point[]; length: number } | undefined)[];
  /** `paths` lead to the values involved. */
  faults: { code: string; message: string; paths: Path[] }[];
}

/** Finds a layout's routes and faults. */
export function survey(layout: Layout, tiles: TileSet): Survey {
  const faults = [...checkLayout(layout, tiles)].map(({ code, message, path, involves = [] }) => ({
    code,
    message,
    paths: [path, ...involves.map((other) => other.path)],
  }));
  if (faults.some(({ code }) => code === 'too-large')) return { routes: [], faults };
  const terrain = buildTerrain(layout, tiles);
  const routes = layout.entrances.map((entrance) => {
    const crystal = nearest(entrance.waypoints.at(-1) ?? entrance, layout.crystalPositions);
    return crystal && routeThrough(terrain, [entrance, ...entrance.waypoints, crystal]);
  });
  return { routes, faults };
}
