import { counted } from '@lairsmith/core';
import { DECORATION_LIMITS, type DecorationLayer, type DecorationStamp, type Point } from '@lairsmith/packs';
import type { ArtLayer, Piece, Sheet } from './art.ts';
import type { GridLayer, Level, MapObject } from './map.ts';
import { freeId, importedId, wordsIn } from './names.ts';
import type { FloorPlan } from './plan.ts';
import type { MapSprites, Shown } from './sprites.ts';
import { Stack } from './stacking.ts';

/** A layer as a file has it. */
export type WrittenLayer = Partial<DecorationLayer> & { id: string };

/** What became of a level's pictures. */
export interface Decoration {
  layers: WrittenLayer[];
  /** The map's layers and objects that are seen in them. */
  shown: Set<ArtLayer | MapObject>;
  notes: string[];
}

/** How a level lies on its layout. */
export interface Placement {
  plan: FloorPlan;
  walls: GridLayer;
  tileSize: number;
  /** Whether a tile of the layout is other than plain floor. */
  isFeature(tile: string | undefined): boolean;
  /** How many layers may be made, and the ids that they cannot have. */
  room: number;
  takenIds: readonly string[];
}

const OVER_WORDS = /^(above|over|overlay|overhead|foreground|fg|roof|roofs|canopy)$/;
/** More would make a file larger than a pack's may be. */
const MOST_STAMPS = 2 ** 15;
const LARGEST_STAMP = 8192;
const CELL_SIZES = { least: 1, most: 1024 };

const rounded = (number: number) => Number(number.toFixed(3)) + 0;
const isWhole = (number: number) => Math.abs(number - Math.round(number)) < 1e-6;

/** The sheets that a layer draws from. */
function sheetsOf(layer: ArtLayer): Set<Sheet> {
  const sheets = new Set(layer.backdrop ? [layer.backdrop.sheet] : []);
  for (const { sheet } of layer.pieces()) sheets.add(sheet);
  return sheets;
}

/** An image layer's picture, repeated over an area of the layer if it is set to be. */
function* backdropPieces(
  { backdrop }: ArtLayer,
  sprites: MapSprites,
  from: Point,
  to: Point,
): Generator<Piece> {
  const size = backdrop && sprites.sizeOf(backdrop.sheet);
  if (!backdrop || !size) return;
  const { width, height } = size;
  const span = (repeats: boolean, start: number, end: number, side: number) =>
    repeats ? ([Math.floor(start / side), Math.ceil(end / side)] as const) : ([0, 1] as const);
  const [[left, right], [top, bottom]] = [
    span(backdrop.repeatsX, from.x, to.x, width),
    span(backdrop.repeatsY, from.y, to.y, height),
  ];
  for (let row = top; row < bottom; row++)
    for (let column = left; column < right; column++)
      yield {
        sheet: backdrop.sheet,
        frame: 0,
        x: (column + 0.5) * width,
        y: (row + 0.5) * height,
        width,
        height,
      };
}

/** A piece as a stamp, and how far it reaches from its middle. A stamp is never transposed, but turned and flipped. */
function stampOf(
  piece: Piece,
  shown: Shown,
  at: Point,
  scale: Point,
): { stamp: DecorationStamp; reach: Point } {
  const { isTransposed, flipX, flipY } = piece;
  const rotation = rounded(((piece.rotation ?? 0) + (isTransposed ? 90 : 0)) % 360);
  const [sin, cos] = [
    Math.abs(Math.sin((rotation * Math.PI) / 180)),
    Math.abs(Math.cos((rotation * Math.PI) / 180)),
  ];
  const [across, down] = sin > cos ? [scale.y, scale.x] : [scale.x, scale.y];
  const [width, height] = [rounded(Math.abs(piece.width) * across), rounded(Math.abs(piece.height) * down)];
  const stamp = {
    ...shown,
    x: rounded(at.x),
    y: rounded(at.y),
    width,
    height,
    ...((isTransposed ? flipY : flipX) && { flipX: true }),
    ...((isTransposed ? !flipX : flipY) && { flipY: true }),
    ...(rotation !== 0 && { rotation }),
  };
  return {
    stamp,
    reach: { x: rounded((width * cos + height * sin) / 2), y: rounded((width * sin + height * cos) / 2) },
  };
}

/** The layers of decoration that one of a map's layers becomes. `budget` counts down the stamps that may be made. */
function convert(
  layer: ArtLayer,
  placement: Placement,
  sprites: MapSprites,
  keepsClear: boolean,
  budget: { stamps: number },
) {
  const { plan, walls, tileSize } = placement;
  const scale = { x: tileSize / walls.cell.x, y: tileSize / walls.cell.y };
  const extent = { x: (plan.tiles[0]?.length ?? 0) * tileSize, y: plan.tiles.length * tileSize };
  const origin = {
    x: (layer.offset.x - walls.offset.x) * scale.x - plan.left * tileSize,
    y: (layer.offset.y - walls.offset.y) * scale.y - plan.top * tileSize,
  };
  const ownSize = (layer.cell?.x ?? 0) * scale.x;
  const cellSize = ownSize >= CELL_SIZES.least && ownSize <= CELL_SIZES.most ? ownSize : tileSize;
  // Whole cells of the origin go into the rows, and only the rest is an offset.
  const rest = (along: number) => (layer.cell && !isWhole(along / cellSize) ? along % cellSize : 0);
  const offset = { x: rest(origin.x), y: rest(origin.y) };
  const cellsIn = (along: number) => Math.min(DECORATION_LIMITS.side, Math.ceil(along / cellSize));
  const cells = { x: cellsIn(extent.x - offset.x), y: cellsIn(extent.y - offset.y) };
  const stack = new Stack(cellSize, cells);
  const objects: MapObject[] = [];
  const missed = new Map<string, number>();

  function add(piece: Piece): string | undefined {
    const middle = { x: origin.x + piece.x * scale.x, y: origin.y + piece.y * scale.y };
    const at = { x: middle.x - offset.x, y: middle.y - offset.y };
    const { stamp, reach } = stampOf(piece, { sprite: '' }, at, scale);
    const isOutside = (axis: 'x' | 'y') =>
      middle[axis] + reach[axis] < 1e-6 || middle[axis] - reach[axis] > extent[axis] - 1e-6;
    if (isOutside('x') || isOutside('y')) return 'outside the map';
    if (
      keepsClear &&
      placement.isFeature(plan.tiles[Math.floor(middle.y / tileSize)]?.[Math.floor(middle.x / tileSize)])
    )
      return 'that would hide the walls';
    if (!(Math.max(stamp.width ?? 0, stamp.height ?? 0) <= LARGEST_STAMP)) return 'too large to draw';
    const shown = sprites.show(piece.sheet, piece.frame);
    if (!shown) return 'that the image lacks';
    const [column, row] = [at.x / cellSize - 0.5, at.y / cellSize - 0.5];
    const cell = { x: Math.round(column), y: Math.round(row) };
    const fillsCell =
      piece.width === piece.height && scale.x === scale.y && rounded(piece.width * scale.x - cellSize) === 0;
    const isOnGrid =
      isWhole(column) &&
      isWhole(row) &&
      Math.min(cell.x, cell.y) >= 0 &&
      cell.x < cells.x &&
      cell.y < cells.y;
    const opacity = piece.opacity ?? 1;
    if (layer.cell && fillsCell && isOnGrid)
      stack.addCell(
        cell,
        { ...shown, flipX: piece.flipX, flipY: piece.flipY, diagonal: piece.isTransposed },
        opacity,
      );
    else {
      budget.stamps--;
      stack.addStamp({ ...stamp, ...shown }, reach, opacity);
    }
    if (piece.object) objects.push(piece.object);
    return undefined;
  }

  const inLayer = (along: Point) => ({
    x: (along.x - origin.x) / scale.x,
    y: (along.y - origin.y) / scale.y,
  });
  let isCut = false;
  for (const piece of layer.backdrop
    ? backdropPieces(layer, sprites, inLayer({ x: 0, y: 0 }), inLayer(extent))
    : layer.pieces()) {
    // The game draws what took a role.
    if (!sprites.has(piece.sheet) || (piece.object && plan.taken.has(piece.object))) continue;
    if ((isCut = budget.stamps <= 0 || stack.isFull)) break;
    const why = add(piece);
    if (why) missed.set(why, (missed.get(why) ?? 0) + 1);
  }
  const layers = stack.layers().map(({ opacity, sprites: letters, rows, stamps }) => ({
    ...(layer.isHidden && { hidden: true }),
    ...(layer.isLocked && { locked: true }),
    ...(opacity * layer.opacity < 1 && { opacity: rounded(opacity * layer.opacity) }),
    ...((offset.x !== 0 || offset.y !== 0) && { offset: { x: rounded(offset.x), y: rounded(offset.y) } }),
    ...(rows.length > 0 && {
      ...(rounded(cellSize) !== tileSize && { cellSize: Number(cellSize.toFixed(6)) }),
      sprites: letters,
      rows,
    }),
    ...(stamps.length > 0 && { stamps }),
  }));
  const leftOut = [...missed].map(([why, count]) => `${counted(count, 'tile')} ${why}`);
  return {
    layers,
    objects,
    leftOut: [
      ...layer.leftOut,
      ...leftOut,
      ...(isCut ? ['the rest, which is more than a layout may have'] : []),
    ],
  };
}

/** Makes decoration of all of a level's layers whose pictures are at hand. */
export async function decorate(level: Level, placement: Placement, sprites: MapSprites): Promise<Decoration> {
  const { plan, walls, tileSize, room } = placement;
  const sheets = new Map(level.art.map((layer) => [layer, [...sheetsOf(layer)]]));
  for (const sheet of [...sheets.values()].flat()) await sprites.load(sheet);
  const decoration: Decoration = { layers: [], shown: new Set(), notes: [] };
  const { layers, shown, notes } = decoration;
  const idFor = (name: string) =>
    freeId(
      importedId(name, 'layer'),
      (id) => placement.takenIds.includes(id) || layers.some((other) => other.id === id),
    );

  // Where the walls' own look does not come along, the layers below must not cover the game's.
  const lastUndrawn = level.art.findLastIndex((layer) => {
    const own = sheets.get(layer) ?? [];
    const isWalls = (walls.mergedFrom ?? [walls.name]).includes(layer.name) && layer.cell !== undefined;
    return isWalls && !layer.isHidden && (own.length === 0 || !own.every((sheet) => sprites.has(sheet)));
  });
  const isDrawnAbove = level.art.slice(lastUndrawn + 1).some(({ source }) => source === walls.name);
  const budget = { stamps: MOST_STAMPS };
  let isOver = false;
  for (const [index, layer] of level.art.entries()) {
    const made = convert(layer, placement, sprites, index < lastUndrawn && !isDrawnAbove, budget);
    const fitting = made.layers.slice(0, Math.max(0, room - layers.length));
    if (fitting.length < made.layers.length)
      made.leftOut.push(
        `${counted(made.layers.length - fitting.length, 'layer')} past the ${DECORATION_LIMITS.layers} that a layout may have`,
      );
    if (made.leftOut.length > 0 && (made.layers.length > 0 || made.leftOut.length > layer.leftOut.size))
      notes.push(`Of the layer "${layer.name}", left out ${made.leftOut.join(', ')}.`);
    if (fitting.length === 0) continue;
    // What lies on a layer that is over the units is over them too.
    isOver =
      layer.isOver ??
      (isOver || (layers.length > 0 && wordsIn(layer.name).some((word) => OVER_WORDS.test(word))));
    for (const fields of fitting)
      layers.push({ id: idFor(layer.name), ...(isOver && { over: true }), ...fields });
    if (fitting.length > 1)
      notes.push(
        `Split the layer "${layer.name}" into ${fitting.length}, to keep its tiles stacked as they are.`,
      );
    for (const one of [layer, ...made.objects]) shown.add(one);
  }

  const [width, height] = [(plan.tiles[0]?.length ?? 0) * tileSize, plan.tiles.length * tileSize];
  const showsAll =
    (lastUndrawn < 0 || isDrawnAbove) && [...sheets.values()].flat().every((sheet) => sprites.has(sheet));
  if (level.background && layers.length > 0) {
    const stamp = { x: width / 2, y: height / 2, width, height };
    if (showsAll && layers.length < room && Math.max(width, height) <= LARGEST_STAMP)
      layers.unshift({
        id: idFor('background'),
        locked: true,
        stamps: [{ ...sprites.color(level.background), ...stamp }],
      });
    else notes.push('Left out the background color.');
  }
  const listed = layers.map(
    ({ id, over, hidden }) => `"${id}"${over ? ' (over the units)' : ''}${hidden ? ' (hidden)' : ''}`,
  );
  if (layers.length > 0) notes.unshift(`Its decoration is ${listed.join(', ')}.`);
  return decoration;
}
