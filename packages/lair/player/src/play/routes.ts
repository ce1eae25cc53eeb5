import { nearest, routeThrough, type Layout, type Point, type Terrain } from '@lair/sim';

/** The distance between the marks of a route. */
const ROUTE_STEP = 14;

const known = new WeakMap<Terrain, Point[][]>();

function spaced(points: readonly Point[]): Point[] {
  return points.flatMap((from, index) => {
    const to = points[index + 1] ?? from;
    const count = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / ROUTE_STEP));
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    }));
  });
}

/** The marks of the way from each entrance to the crystal. */
export function routesOf({ layout, terrain }: { layout: Layout; terrain: Terrain }): Point[][] {
  const routes =
    known.get(terrain) ??
    layout.entrances.map((entrance) => {
      const stops = [entrance, ...entrance.waypoints];
      const crystal = nearest(stops.at(-1) ?? entrance, layout.crystalPositions);
      return spaced(routeThrough(terrain, crystal ? [...stops, crystal] : stops)?.points ?? []);
    });
  known.set(terrain, routes);
  return routes;
}
