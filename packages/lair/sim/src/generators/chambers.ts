import { defineGenerator, field, type GeneratorContext, type Point } from '../plugins/index.ts';

/** A chamber's floor, in tiles, both ends included. */
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Random = GeneratorContext['random'];

const TILE_SIZE = 25;

const between = (random: Random, min: number, max: number) => min + random(max - min + 1);

const spotIn = (random: Random, box: Box): Point => ({
  x: between(random, box.left, box.right),
  y: between(random, box.top, box.bottom),
});

/** A stretch of floor in a cell, two tiles clear of its edges: one for the wall, one for corridors. */
function span(random: Random, cell: number, size: number, smallest: number): [number, number] {
  const length = between(random, Math.min(smallest, size - 4), size - 4);
  const start = cell * size + between(random, 2, size - 2 - length);
  return [start, start + length - 1];
}

/** Pairs of neighboring cells that join all of them, and a few more so that there are loops. */
function links(random: Random, columns: number, rows: number, loops: number): [number, number][] {
  const groups = Array.from({ length: columns * rows }, (_, cell) => cell);
  const pairs = groups.flatMap((cell): [number, number][] => [
    ...(cell % columns < columns - 1 ? [[cell, cell + 1] as [number, number]] : []),
    ...(cell + columns < groups.length ? [[cell, cell + columns] as [number, number]] : []),
  ]);
  const chosen: [number, number][] = [];
  while (pairs.length > 0) {
    const [pair] = pairs.splice(random(pairs.length), 1) as [[number, number]];
    const [from, to] = pair.map((cell) => groups[cell]) as [number, number];
    if (from === to && random(1000) >= loops * 1000) continue;
    chosen.push(pair);
    for (const [cell, group] of groups.entries()) if (group === from) groups[cell] = to;
  }
  return chosen;
}

/** Digs from one box to the next one on its right, with a door at each end. `put` may swap the axes. */
function dig(random: Random, from: Box, to: Box, put: (x: number, y: number, glyph: string) => void): void {
  const [startY, endY] = [between(random, from.top, from.bottom), between(random, to.top, to.bottom)];
  const bend = between(random, from.right + 2, to.left - 2);
  for (let x = from.right + 2; x <= to.left - 2; x++) put(x, x <= bend ? startY : endY, ',');
  for (let y = Math.min(startY, endY); y <= Math.max(startY, endY); y++) put(bend, y, ',');
  put(from.right + 1, startY, '+');
  put(to.left - 1, endY, '+');
}

const transposed = ({ left, top, right, bottom }: Box): Box => ({
  left: top,
  top: left,
  right: bottom,
  bottom: right,
});

const tile = (description: string) => field.reference('tiles', { description });
const cells = (fallback: number, description: string) =>
  field.integer({ default: fallback, min: 1, max: 8, description });
const cellSize = (fallback: number, description: string) =>
  field.integer({ default: fallback, min: 7, max: 32, unit: 'tiles', description });

/** Levels in the manner of the first Rogue-likes. */
export const chambers = defineGenerator({
  name: 'CHAMBERS',
  description: 'A grid of chambers joined by corridors and doors, with the exit far from the start.',
  params: {
    columns: cells(3, 'Chambers across.'),
    rows: cells(3, 'Chambers down.'),
    cellWidth: cellSize(13, 'The width that each chamber is given.'),
    cellHeight: cellSize(9, 'The height that each chamber is given.'),
    smallest: field.integer({
      default: 3,
      min: 3,
      max: 28,
      unit: 'tiles',
      description: 'The shortest side of a chamber, where its cell allows.',
    }),
    loops: field.chance({
      default: 0.25,
      description: 'How likely a corridor is to be dug where none is needed.',
    }),
    wall: tile('All that is not dug.'),
    floor: tile('The floor of chambers.'),
    corridor: tile('The floor of corridors.'),
    door: tile('Where a corridor meets a chamber.'),
    exit: tile('The way to the next level.'),
  },
  generate({ random }, { columns, rows, cellWidth, cellHeight, smallest, loops, ...tiles }) {
    const grid = Array.from({ length: rows * cellHeight }, () =>
      Array<string>(columns * cellWidth).fill('#'),
    );
    const put = (x: number, y: number, glyph: string) => grid[y]?.splice(x, 1, glyph);
    const boxes = Array.from({ length: columns * rows }, (_, cell): Box => {
      const [left, right] = span(random, cell % columns, cellWidth, smallest);
      const [top, bottom] = span(random, Math.floor(cell / columns), cellHeight, smallest);
      for (let y = top; y <= bottom; y++) grid[y]?.fill('.', left, right + 1);
      return { left, top, right, bottom };
    });
    for (const pair of links(random, columns, rows, loops)) {
      const [from, to] = pair.map((cell) => boxes[cell]) as [Box, Box];
      if (pair[1] - pair[0] === columns)
        dig(random, transposed(from), transposed(to), (y, x, glyph) => put(x, y, glyph));
      else dig(random, from, to, put);
    }

    const spots = boxes.map((box) => spotIn(random, box));
    const start = spots[random(spots.length)] as Point;
    const away = ({ x, y }: Point) => Math.abs(x - start.x) + Math.abs(y - start.y);
    const corners = boxes.flatMap((box) => [
      { x: box.left, y: box.top },
      { x: box.right, y: box.bottom },
    ]);
    const end = (spots.length > 1 ? spots : corners).reduce((far, spot) =>
      away(spot) > away(far) ? spot : far,
    );
    put(end.x, end.y, '>');
    return {
      tileSize: TILE_SIZE,
      legend: { '#': tiles.wall, '.': tiles.floor, ',': tiles.corridor, '+': tiles.door, '>': tiles.exit },
      rows: grid.map((row) => row.join('')),
      keeperStart: { x: (start.x + 0.5) * TILE_SIZE, y: (start.y + 0.5) * TILE_SIZE },
    };
  },
});
