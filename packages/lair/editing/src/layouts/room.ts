import {
  asString,
  markersOf,
  pathsInside,
  pointsOfPath,
  type Layout,
  type Library,
  type Marker,
} from '@lairsmith/editor/toolkit';
import type { Layout as Room, Point, TileSet } from '@lair/sim';

const pointOf = ({ x, y }: Point) => ({ x, y });

/** A layout as the rules take it, with every field of its type whatever the text holds. */
export function roomOf(layout: Layout): Room {
  const { rows, legend, tileSize, roles } = layout;
  const markers = markersOf(layout);
  const all = (field: string) => markers.filter(({ role }) => role.field === field);
  const waypointsOf = ({ role, path }: Marker) =>
    pathsInside(roles, role)
      .flatMap((inner) => pointsOfPath(layout, inner, path))
      .map(pointOf);
  return {
    rows: [...rows],
    legend,
    tileSize,
    crystalPositions: all('crystalPositions').map(pointOf),
    keeperStart: all('keeperStart').map(pointOf)[0],
    entrances: all('entrances').map((entrance) => ({
      id: asString(entrance.fields?.id),
      ...pointOf(entrance),
      waypoints: waypointsOf(entrance),
    })),
    placements: all('placements').map((placed) => {
      const waypoints = waypointsOf(placed);
      return {
        ...placed.fields,
        ...pointOf(placed),
        waypoints: waypoints.length > 0 ? waypoints : undefined,
      };
    }),
    areas: [],
    objectives: [],
    triggers: [],
  };
}

/** The tiles of a layout's legend, as the game gets them. */
export function tilesOf({ legend }: Layout, library: Library): TileSet {
  const known = Object.values(legend).flatMap((id) => library.get('tiles', id) ?? []);
  return Object.fromEntries(known.map(({ id, inGame }) => [id, inGame])) as TileSet;
}
