import { checkRows, MAX_LAYOUT_SIDE } from '@lairsmith/packs';
import type { Finding, Path } from '@lairsmith/packs';
import type { Point } from '../geometry.ts';
import type { Layout, Placement, TileSet } from '../layouts/kinds.ts';
import { flowField } from './flooding.ts';
import { UNREACHABLE } from './steps.ts';
import { buildTerrain, flagsAt, SOLID, tileAt, type Terrain } from './terrain.ts';

export { MAX_LAYOUT_SIDE };

const PLACEABLE = ['monster', 'hero', 'trap', 'item', 'gold'] as const;

/** Faults in placements that need no terrain to be seen. */
export function* checkPlacements(placements: readonly Placement[]): Generator<Finding> {
  for (const [index, placement] of placements.entries()) {
    const held = PLACEABLE.filter((key) => placement[key] !== undefined);
    const path = ['placements', index];
    if (held.length !== 1)
      yield {
        code: held.length === 0 ? 'missing-field' : 'invalid-value',
        message: `A placement holds exactly one of ${PLACEABLE.join(', ')}; this has ${held.join(' and ') || 'none'}.`,
        path,
      };
    else if (placement.side && !placement.monster)
      yield { code: 'invalid-value', message: 'Only a monster has a "side".', path: [...path, 'side'] };
    else if (!placement.monster && !placement.hero)
      for (const key of (['with', 'waypoints'] as const).filter((name) => placement[name]))
        yield {
          code: 'invalid-value',
          message: `Only a monster or a hero has "${key}".`,
          path: [...path, key],
        };
  }
}

/** The fault of a position that is in a wall or outside the layout, if it is. */
export function blockedPosition(
  terrain: Terrain,
  { x, y }: Point,
  what: string,
  path: Path,
): Finding | undefined {
  if (!(flagsAt(terrain, x, y) & SOLID)) return undefined;
  const { tiles, width, height, tileSize } = terrain;
  const tile = tiles[tileAt(terrain, x, y)];
  const where = tile
    ? `in the solid tile "${tile}"`
    : `outside the layout, which is ${width * tileSize} × ${height * tileSize} px`;
  return {
    code: 'blocked-position',
    message: `${what} at ${x}, ${y} is ${where}.`,
    hint: 'Move it onto the floor.',
    path,
  };
}

function* positionsOf(layout: Layout): Generator<[Point, string, Path]> {
  for (const [index, crystal] of layout.crystalPositions.entries())
    yield [crystal, 'The crystal', ['crystalPositions', index]];
  if (layout.keeperStart) yield [layout.keeperStart, "The Keeper's start", ['keeperStart']];
  for (const [index, entrance] of layout.entrances.entries()) {
    yield [entrance, 'The entrance', ['entrances', index]];
    for (const [step, waypoint] of entrance.waypoints.entries())
      yield [waypoint, 'The waypoint', ['entrances', index, 'waypoints', step]];
  }
  for (const [index, placement] of layout.placements.entries()) {
    yield [placement, 'The placement', ['placements', index]];
    for (const [step, waypoint] of placement.waypoints?.entries() ?? [])
      yield [waypoint, 'The waypoint', ['placements', index, 'waypoints', step]];
  }
}

function* checkReach({ entrances, crystalPositions }: Layout, terrain: Terrain): Generator<Finding> {
  const isFree = ({ x, y }: Point) => !(flagsAt(terrain, x, y) & SOLID);
  for (const [index, entrance] of entrances.entries()) {
    if (!isFree(entrance)) continue;
    const costs = flowField(terrain, tileAt(terrain, entrance.x, entrance.y), SOLID);
    const isCutOff = (point: Point) =>
      isFree(point) && costs[tileAt(terrain, point.x, point.y)] === UNREACHABLE;
    const from = `The entrance ${entrance.id ? `"${entrance.id}"` : `at ${entrance.x}, ${entrance.y}`}`;
    const hint = 'Open a way of floor, doors or breakable tiles.';
    const crystal = crystalPositions.find(isCutOff);
    const waypoint = entrance.waypoints.find(isCutOff);
    if (crystal) {
      const message = `${from} cannot reach the crystal at ${crystal.x}, ${crystal.y}.`;
      const involves = [{ path: ['crystalPositions', crystalPositions.indexOf(crystal)] }];
      yield { code: 'unreachable-crystal', message, hint, path: ['entrances', index], involves };
    } else if (waypoint) {
      const message = `${from} cannot reach its waypoint at ${waypoint.x}, ${waypoint.y}.`;
      const path = ['entrances', index, 'waypoints', entrance.waypoints.indexOf(waypoint)];
      yield { code: 'unreachable-waypoint', message, hint, path };
    }
  }
}

/** All that is wrong with a layout. Positions are looked at only once its rows are sound. */
export function* checkLayout(layout: Layout, tiles: TileSet): Generator<Finding> {
  yield* checkPlacements(layout.placements);
  const faults = [...checkRows(layout.rows, layout.legend)];
  yield* faults;
  const used = Object.values(layout.legend);
  if (faults.length > 0 || !used.every((id) => Object.hasOwn(tiles, id))) return;

  const terrain = buildTerrain(layout, tiles);
  const ground = [
    ...['rows', 'legend', 'tileSize'].map((name) => ({ path: [name] })),
    ...used.flatMap((id) => ['solid', 'hp'].map((name) => ({ kind: 'tiles', id, path: [name] }))),
  ];
  const blocked = [...positionsOf(layout)].flatMap((position) => blockedPosition(terrain, ...position) ?? []);
  for (const finding of [...blocked, ...checkReach(layout, terrain)])
    yield { ...finding, involves: [...(finding.involves ?? []), ...ground] };
}
