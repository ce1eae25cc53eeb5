import type { Path } from '@lairsmith/packs';
import {
  buildTerrain,
  checkLayout,
  nearest,
  routeThrough,
  type Layout,
  type Point,
  type TileSet,
} from '@lair/sim';

/** What a layout comes to by the game's own rules. */
export interface Survey {
  /** For each entrance, the way through its waypoints to the nearest crystal, if there is one. */
  routes: ({ points: Point[]; length: number } | undefined)[];
  /** `paths` lead to the values involved. */
  faults: { code: string; message: string; paths: Path[] }[];
}

/** A long route has thousands of points, and all but its turns only cost time to send and to draw. */
function isTurn({ x, y }: Point, index: number, points: readonly Point[]): boolean {
  const [before, after] = [points[index - 1], points[index + 1]];
  return !before || !after || x - before.x !== after.x - x || y - before.y !== after.y - y;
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
    const route = crystal && routeThrough(terrain, [entrance, ...entrance.waypoints, crystal]);
    return route && { ...route, points: route.points.filter(isTurn) };
  });
  return { routes, faults };
}
