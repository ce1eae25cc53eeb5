import { isPlainTile, type JsonEdit, type Point } from '@lairsmith/packs';
import type { Definition, Library } from '../definitions/library.ts';
import { fullId } from '../definitions/names.ts';
import { asFields, asString } from '../definitions/plain.ts';
import { areaWithin } from './areas.ts';
import { plainTile } from './legend.ts';
import { carriedSteps, markersOf, moveMarker, type Marker, type Thing } from './markers.ts';
import { boundsOf, cellAt, contains, tileIn, withEdits } from './layout.ts';
import type { Cell, Layout } from './layout.ts';
import { paint, type PaintedCell } from './paint.ts';

const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

const isSolid = (layout: Layout, cell: Cell, library: Library): boolean =>
  library.get(layout.roles.tiles, tileIn(layout, cell) ?? '')?.inGame.solid === true;

/** The floor that most of a layout has, which is what erasing leaves. */
export function floorOf(layout: Layout, library: Library): string {
  const tiles = layout.rows.join('');
  const floors = Object.entries(layout.legend).flatMap(([glyph, id]) => {
    const tile = library.get(layout.roles.tiles, id);
    const count =
      tile && !tile.inGame.solid && isPlainTile(tile.kind.schema, tile.inGame)
        ? tiles.split(glyph).length - 1
        : 0;
    return count > 0 ? { id, count } : [];
  });
  return floors.toSorted((a, b) => b.count - a.count)[0]?.id ?? plainTile(layout, false, library);
}

/** The floor that goes under those things which open the wall that they are put in. */
export const doorways = (
  layout: Layout,
  things: readonly (Thing & Point)[],
  library: Library,
): PaintedCell[] =>
  things
    .filter(({ role }) => role.opensWall)
    .map((thing) => cellAt(layout, thing))
    .filter((cell) => isSolid(layout, cell, library))
    .map((cell) => ({ ...cell, tile: floorOf(layout, library) }));

/** The wall that would close a cell, if that is a gap of one tile in the outer wall. */
function wallAround(layout: Layout, { x, y }: Cell, library: Library): string | undefined {
  const around = SIDES.map((side) => ({ x: x + side.x, y: y + side.y }));
  const onLayout = around.filter((cell) => contains(boundsOf(layout), cell));
  const walls = onLayout.filter((cell) => isSolid(layout, cell, library));
  const isGap = onLayout.length < around.length && walls.length >= 2;
  return isGap && walls[0] ? tileIn(layout, walls[0]) : undefined;
}

/** The edits that move a marker, no further than the layout's edge. One that opens a wall takes its gap along, and a thing its paths. */
export function relocate(layout: Layout, marker: Marker, wish: Point, library: Library): JsonEdit[] {
  if (marker.role.sort === 'area') return moveMarker(marker, areaWithin(layout, marker, wish));
  const within = (value: number, tiles: number) =>
    value >= 0 && value < tiles * layout.tileSize ? value : (value < 0 ? 0.5 : tiles - 0.5) * layout.tileSize;
  const to = { x: within(wish.x, layout.width), y: within(wish.y, layout.height) };
  const old = cellAt(layout, marker);
  const isInOld = (point: Point) => cellAt(layout, point).x === old.x && cellAt(layout, point).y === old.y;
  const isLeft = marker.role.opensWall && !isInOld(to) && markersOf(layout).filter(isInOld).length === 1;
  const wall = isLeft && !isSolid(layout, old, library) ? wallAround(layout, old, library) : undefined;
  const opened = doorways(layout, [{ ...marker, ...to }], library);
  // What stood in the gap, such as a door, goes along.
  const cells = wall
    ? [
        { ...old, tile: wall },
        ...opened.map((painted) => ({ ...painted, tile: tileIn(layout, old) ?? painted.tile })),
      ]
    : opened;
  const carried = carriedSteps(layout, marker).flatMap((step) =>
    relocate(layout, step, { x: step.x + to.x - marker.x, y: step.y + to.y - marker.y }, library),
  );
  return [...moveMarker(marker, to), ...carried, ...(cells.length > 0 ? paint(layout, cells, library) : [])];
}

/** Adds the edits that take out of a patched legend what others leave unused, so that unpainting leaves no trace. */
export function withTidyLegend(
  definition: Definition,
  before: Layout,
  edits: readonly JsonEdit[],
  library: Library,
): JsonEdit[] {
  const { legend } = before.roles.grid;
  const inherited = asFields(definition.inherited[legend]);
  if (Object.keys(inherited).length === 0) return [...edits];
  const [old, next] = [before.rows.join(''), withEdits(before, edits).rows.join('')];
  const spare = Object.keys(before.legend).filter(
    (glyph) => !Object.hasOwn(inherited, glyph) && old.includes(glyph) && !next.includes(glyph),
  );
  const isParent = () =>
    library.usable(definition.kind.name).some(({ origin }) => {
      const parent = asString(asFields(origin.written).extends);
      return parent !== undefined && fullId(parent, origin.pack) === definition.id;
    });
  if (spare.length === 0 || isParent()) return [...edits];
  return [...edits, ...spare.map((glyph): JsonEdit => ({ op: 'remove', path: [legend, glyph] }))];
}
