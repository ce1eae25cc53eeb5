import type { JsonEdit } from '@lairsmith/packs';
import type { Point } from '@lair/sim';
import type { Definition, Library } from '../definitions/library.ts';
import { fullId } from '../definitions/names.ts';
import { asFields, asString, edited } from '../definitions/plain.ts';
import { markersOf, moveMarker, type Marker, type Thing } from './markers.ts';
import { boundsOf, cellAt, contains, paint, plainTile, sheetOf, tileIn } from './sheet.ts';
import type { Cell, Dab, Sheet } from './sheet.ts';

const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

const isSolid = (sheet: Sheet, cell: Cell, library: Library): boolean =>
  library.get('tiles', tileIn(sheet, cell) ?? '')?.value.solid === true;

/** The floor that most of a layout has, which is what erasing leaves. */
export function floorOf(sheet: Sheet, library: Library): string {
  const tiles = sheet.rows.join('');
  const floors = Object.entries(sheet.legend).flatMap(([glyph, id]) => {
    const tile = library.get('tiles', id)?.value;
    const count = tile && !tile.solid && !tile.door && !tile.exit ? tiles.split(glyph).length - 1 : 0;
    return count > 0 ? { id, count } : [];
  });
  return floors.toSorted((a, b) => b.count - a.count)[0]?.id ?? plainTile(library, false, sheet.legend);
}

/** An entrance belongs in a wall, so one that is put there opens the wall. */
export const doorways = (sheet: Sheet, things: readonly (Thing & Point)[], library: Library): Dab[] =>
  things
    .filter(({ is }) => is === 'entrance')
    .map((thing) => cellAt(sheet, thing))
    .filter((cell) => isSolid(sheet, cell, library))
    .map((cell) => ({ ...cell, tile: floorOf(sheet, library) }));

/** The wall that would close a cell, if that is a gap of one tile in the outer wall. */
function wallAround(sheet: Sheet, { x, y }: Cell, library: Library): string | undefined {
  const around = SIDES.map((side) => ({ x: x + side.x, y: y + side.y }));
  const onSheet = around.filter((cell) => contains(boundsOf(sheet), cell));
  const walls = onSheet.filter((cell) => isSolid(sheet, cell, library));
  const isGap = onSheet.length < around.length && walls.length >= 2;
  return isGap && walls[0] ? tileIn(sheet, walls[0]) : undefined;
}

/** The edits that move a marker, no further than the sheet's edge. An entrance takes its gap in the wall along. */
export function relocate(sheet: Sheet, marker: Marker, wish: Point, library: Library): JsonEdit[] {
  const within = (value: number, tiles: number) =>
    value >= 0 && value < tiles * sheet.tileSize ? value : (value < 0 ? 0.5 : tiles - 0.5) * sheet.tileSize;
  const to = { x: within(wish.x, sheet.width), y: within(wish.y, sheet.height) };
  const old = cellAt(sheet, marker);
  const isInOld = (point: Point) => cellAt(sheet, point).x === old.x && cellAt(sheet, point).y === old.y;
  const isLeft = marker.is === 'entrance' && !isInOld(to) && markersOf(sheet).filter(isInOld).length === 1;
  const wall = isLeft && !isSolid(sheet, old, library) ? wallAround(sheet, old, library) : undefined;
  const opened = doorways(sheet, [{ ...marker, ...to }], library);
  // What stood in the gap, such as a door, goes along.
  const dabs = wall
    ? [{ ...old, tile: wall }, ...opened.map((dab) => ({ ...dab, tile: tileIn(sheet, old) ?? dab.tile }))]
    : opened;
  return [...moveMarker(marker, to), ...(dabs.length > 0 ? paint(sheet, dabs, library) : [])];
}

/** Adds the edits that take out of a patched legend what others leave unused, so that unpainting leaves no trace. */
export function withTidyLegend(layout: Definition, edits: readonly JsonEdit[], library: Library): JsonEdit[] {
  const inherited = asFields(layout.inherited.legend);
  if (Object.keys(inherited).length === 0) return [...edits];
  const before = sheetOf(layout.value);
  const [old, next] = [before.rows.join(''), sheetOf(edited(layout.value, edits)).rows.join('')];
  const spare = Object.keys(before.legend).filter(
    (glyph) => !Object.hasOwn(inherited, glyph) && old.includes(glyph) && !next.includes(glyph),
  );
  const isParent = () =>
    library.usable('layouts').some(({ origin }) => {
      const parent = asString(asFields(origin.written).extends);
      return parent !== undefined && fullId(parent, origin.pack) === layout.id;
    });
  if (spare.length === 0 || isParent()) return [...edits];
  return [...edits, ...spare.map((glyph): JsonEdit => ({ op: 'remove', path: ['legend', glyph] }))];
}
