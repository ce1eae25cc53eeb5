import { buildTerrain, freePoint, glyphsOf, type Definition, type Point, type TileSet } from '@lair/sim';
import { freeId, type FloorPlan } from './plan.ts';

type Layout = Definition<'layouts'>;

const [WALL, FLOOR] = ['base:wall', 'base:floor'];
const TILE_SIZE = 25;

/** A layout's fields after an import: those that it decides, finished. */
export type Merged = Pick<
  Layout,
  'legend' | 'rows' | 'crystalPositions' | 'keeperStart' | 'entrances' | 'placements' | 'imported'
>;

function paint(
  { walls }: FloorPlan,
  old: Layout | undefined,
  shift: Point,
  tiles: TileSet,
): Pick<Layout, 'legend' | 'rows'> {
  const legend = { ...old?.legend };
  const glyphFor = (tile: string, liked: string) => {
    const spare =
      glyphsOf(`${liked}WXYZwxyz0123456789█▓▒░`).find((glyph) => !Object.hasOwn(legend, glyph)) ?? liked;
    const glyph = Object.keys(legend).find((key) => legend[key] === tile) ?? spare;
    legend[glyph] = tile;
    return glyph;
  };
  const [wall, floor] = [glyphFor(WALL, '#'), glyphFor(FLOOR, '.')];
  const before = old?.rows.map(glyphsOf) ?? [];
  const glyphAt = (isWall: boolean, x: number, y: number) => {
    const was = before[y - shift.y]?.[x - shift.x];
    const tile = legend[was ?? ''] ?? '';
    // What was painted here stays, as long as it agrees with the map on whether there is a wall.
    const stays = was !== undefined && (isWall ? tiles[tile]?.solid : tile !== WALL);
    return stays ? was : isWall ? wall : floor;
  };
  return { legend, rows: walls.map((row, y) => row.map((isWall, x) => glyphAt(isWall, x, y)).join('')) };
}

/** Lays a floor plan over the layout of an earlier import, if there was one, keeping what was added to it. */
export function merge(
  plan: FloorPlan,
  map: string,
  old: Layout | undefined,
  tiles: TileSet,
  note: (words: string) => void,
): Merged {
  const tileSize = old?.tileSize ?? TILE_SIZE;
  const earlier = old?.imported;
  const shift = { x: (earlier?.left ?? plan.left) - plan.left, y: (earlier?.top ?? plan.top) - plan.top };
  const ground = paint(plan, old, shift, tiles);
  const terrain = buildTerrain({ ...ground, tileSize }, tiles);

  function settle<Thing extends Point>(thing: Thing, at: Point, what: string): Thing {
    const free = freePoint(terrain, at);
    if (free.x !== at.x || free.y !== at.y)
      note(`Moved ${what} out of a wall, from ${at.x}, ${at.y} to ${free.x}, ${free.y}.`);
    return { ...thing, ...free };
  }
  const pixels = (along: number) => Math.floor(along * tileSize * 2) / 2;
  const brought = <Thing extends Point>(thing: Thing, what: string) =>
    settle(thing, { x: pixels(thing.x), y: pixels(thing.y) }, what);
  const kept = <Thing extends Point>(thing: Thing, what: string) =>
    settle(thing, { x: thing.x + shift.x * tileSize, y: thing.y + shift.y * tileSize }, what);

  const crystals = plan.crystals.map((crystal) => brought(crystal, 'a crystal'));
  const ownCrystals = (old?.crystalPositions ?? []).filter(
    ({ x, y }) => !earlier?.crystals.some((other) => other.x === x && other.y === y),
  );
  const ownEntrances = (old?.entrances ?? []).filter(({ id = '' }) => !earlier?.entrances.includes(id));
  const waypointsOf = (entrance?: Layout['entrances'][number]) =>
    entrance?.waypoints.map((point) => kept(point, 'a waypoint')) ?? [];
  const entrances = plan.entrances.map((entrance) => {
    const id = freeId(entrance.id, (taken) => ownEntrances.some((own) => own.id === taken));
    return {
      ...brought(entrance, 'an entrance'),
      id,
      waypoints: waypointsOf(old?.entrances.find((other) => other.id === id)),
    };
  });
  return {
    ...ground,
    crystalPositions: [...crystals, ...ownCrystals.map((crystal) => kept(crystal, 'a crystal'))],
    keeperStart: plan.keeper
      ? brought(plan.keeper, "the Keeper's start")
      : old?.keeperStart && kept(old.keeperStart, "the Keeper's start"),
    entrances: [
      ...entrances,
      ...ownEntrances.map((own) => ({ ...kept(own, 'an entrance'), waypoints: waypointsOf(own) })),
    ],
    placements: old?.placements.map((placement) => kept(placement, 'a placement')) ?? [],
    imported: { map, left: plan.left, top: plan.top, crystals, entrances: entrances.map(({ id }) => id) },
  };
}
