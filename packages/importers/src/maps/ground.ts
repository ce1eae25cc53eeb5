import { isPlainTile, type FieldSchema, type LayoutRoles, type Point } from '@lairsmith/packs';
import { ImportError } from '../result.ts';

/** The tiles of a game, and the two that a map is made of. */
export interface Palette {
  wall: string;
  floor: string;
  isSolid(tile: string | undefined): boolean;
}

/** A layout's tiles. */
export interface Ground {
  legend: Record<string, string>;
  rows: string[];
}

/** The wall and the floor that the roles name, or else the plainest that the game has. */
export function paletteOf(
  { grid }: LayoutRoles,
  tiles: Readonly<Record<string, object>>,
  shape: FieldSchema,
): Palette {
  const isSolid = (id = '') => !tiles[id] || Reflect.get(tiles[id], 'solid') === true;
  const choose = (named: string | undefined, solid: boolean) => {
    if (named !== undefined && !tiles[named])
      throw new ImportError(
        `The pack must require "${named.split(':')[0]}", whose wall and floor a map is made of.`,
      );
    const suiting = Object.entries(tiles).filter(([id]) => isSolid(id) === solid);
    const tile = named ?? (suiting.find(([, value]) => isPlainTile(shape, value)) ?? suiting[0])?.[0];
    if (tile !== undefined) return tile;
    throw new ImportError(
      `A map is made of walls and floor, and there is no tile that is ${solid ? '' : 'not '}solid.`,
    );
  };
  return { wall: choose(grid.wall, true), floor: choose(grid.floor, false), isSolid };
}

/** Paints a map's walls over the old ground, which has moved by `shift` tiles. */
export function paint(
  walls: readonly boolean[][],
  old: Partial<Ground>,
  shift: Point,
  palette: Palette,
): Ground {
  const legend = { ...old.legend };
  const glyphFor = (tile: string, liked: string) => {
    const spare =
      Array.from(`${liked}WXYZwxyz0123456789█▓▒░`).find((glyph) => !Object.hasOwn(legend, glyph)) ?? liked;
    const glyph = Object.keys(legend).find((key) => legend[key] === tile) ?? spare;
    legend[glyph] = tile;
    return glyph;
  };
  const [wall, floor] = [glyphFor(palette.wall, '#'), glyphFor(palette.floor, '.')];
  const before = old.rows?.map((row) => Array.from(row)) ?? [];
  const glyphAt = (isWall: boolean, x: number, y: number) => {
    const was = before[y - shift.y]?.[x - shift.x];
    const tile = legend[was ?? ''];
    // What was painted here stays, as long as it agrees with the map on whether there is a wall.
    const stays = was !== undefined && (isWall ? palette.isSolid(tile) : tile !== palette.wall);
    return stays ? was : isWall ? wall : floor;
  };
  return { legend, rows: walls.map((row, y) => row.map((isWall, x) => glyphAt(isWall, x, y)).join('')) };
}

/** Gives a function from a position to itself if it is on floor, and else to the middle of the nearest floor. */
export function floorFinder(
  { rows, legend }: Ground,
  tileSize: number,
  palette: Palette,
): (from: Point) => Point {
  const isOpen = rows.map((row) => Array.from(row, (glyph) => !palette.isSolid(legend[glyph])));
  const middleOf = (x: number, y: number) => ({ x: (x + 0.5) * tileSize, y: (y + 0.5) * tileSize });
  return (from) => {
    const [column, row] = [Math.floor(from.x / tileSize), Math.floor(from.y / tileSize)];
    if (isOpen[row]?.[column]) return { x: from.x, y: from.y };
    let best = { point: middleOf(0, 0), distance: Infinity, ring: Infinity };
    for (const [y, cells] of isOpen.entries())
      for (let x = cells.indexOf(true); x >= 0; x = cells.indexOf(true, x + 1)) {
        const point = middleOf(x, y);
        const distance = (point.x - from.x) ** 2 + (point.y - from.y) ** 2;
        // Of two that are as near, the one fewer steps away wins.
        const ring = Math.max(Math.abs(x - column), Math.abs(y - row));
        if (distance < best.distance || (distance === best.distance && ring < best.ring))
          best = { point, distance, ring };
      }
    return best.point;
  };
}
