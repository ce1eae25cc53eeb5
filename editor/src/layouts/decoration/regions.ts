// Decoration goes along when a region is copied, cleared or moved, and when its layout is resized.
import {
  EMPTY_CELL,
  joinRow,
  splitRow,
  trimRows,
  type DecorationStamp,
  type JsonEdit,
  type Point,
} from '@lairsmith/packs';
import { cellAt, contains, type Cell, type Layout, type Region } from '../layout.ts';
import { cellsOf } from '../shapes.ts';
import type { CellPicture } from './brush.ts';
import { LayerDraft } from './layer-draft.ts';
import { addLayer, layerPath, stackOf, type PlacedLayer } from './layers.ts';
import {
  addStamps,
  isOnLayout,
  removeStamps,
  shapeOf,
  shiftStamp,
  stampsOf,
  type PlacedStamp,
} from './stamps.ts';

/** A piece of a layer. Its cells and its stamps' pixels count from its top left corner. */
export interface LayerClip {
  id: string;
  cells: (Cell & { picture: CellPicture })[];
  stamps: DecorationStamp[];
}

/** The first cell whose middle is not before a tile's top left corner. */
function cellFrom(draft: LayerDraft, { tileSize }: Layout, { x, y }: Cell): Cell {
  const half = draft.cellSize / 2 - 1e-6;
  return draft.cellAt({ x: x * tileSize + half, y: y * tileSize + half });
}

/** The cells whose middles are in a region of tiles. */
function cellsIn(draft: LayerDraft, layout: Layout, { left, top, right, bottom }: Region): Cell[] {
  const [first, end] = [
    cellFrom(draft, layout, { x: left, y: top }),
    cellFrom(draft, layout, { x: right + 1, y: bottom + 1 }),
  ];
  return cellsOf(draft, { left: first.x, top: first.y, right: end.x - 1, bottom: end.y - 1 });
}

const stampsIn = (layout: Layout, placed: PlacedLayer, region: Region): PlacedStamp[] =>
  stampsOf(placed).filter((stamp) => contains(region, cellAt(layout, shapeOf(layout, stamp))));

/** A tile's top left corner, as a layer's stamps count. */
const cornerOf = ({ tileSize }: Layout, { layer: { offset } }: PlacedLayer, { x, y }: Cell): Point => ({
  x: x * tileSize - offset.x,
  y: y * tileSize - offset.y,
});

/** What a layer has in a region. */
export function copyLayer(layout: Layout, placed: PlacedLayer, region: Region): LayerClip {
  const [draft, start] = [new LayerDraft(layout, placed), { x: region.left, y: region.top }];
  const [first, corner] = [cellFrom(draft, layout, start), cornerOf(layout, placed, start)];
  const cells = cellsIn(draft, layout, region).flatMap((cell) => {
    const picture = draft.pictureAt(cell);
    return picture ? { x: cell.x - first.x, y: cell.y - first.y, picture } : [];
  });
  const stamps = stampsIn(layout, placed, region).map(({ stamp }) => ({
    ...stamp,
    x: stamp.x - corner.x,
    y: stamp.y - corner.y,
  }));
  return { id: placed.layer.id, cells, stamps };
}

function putCells(draft: LayerDraft, layout: Layout, { cells }: LayerClip, at: Cell): void {
  const first = cellFrom(draft, layout, at);
  for (const { x, y, picture } of cells)
    draft.put({ x: first.x + x, y: first.y + y }, draft.wordFor(picture));
}

function clearedDraft(layout: Layout, placed: PlacedLayer, region: Region): LayerDraft {
  const draft = new LayerDraft(layout, placed);
  for (const cell of cellsIn(draft, layout, region)) draft.put(cell, EMPTY_CELL);
  return draft;
}

/** The edits that put a clip on a layer, with its top left corner in a tile. */
export function pasteLayer(layout: Layout, target: PlacedLayer, clip: LayerClip, at: Cell): JsonEdit[] {
  const placed = { ...target, isNew: false };
  const [draft, corner] = [new LayerDraft(layout, placed), cornerOf(layout, placed, at)];
  putCells(draft, layout, clip, at);
  const stamps = clip.stamps.map((stamp) => ({ ...stamp, x: stamp.x + corner.x, y: stamp.y + corner.y }));
  const edits = [...draft.edits(), ...addStamps(layout, placed, stamps)];
  return edits.length > 0 ? [...addLayer(target), ...edits] : [];
}

/** The edits that leave nothing of a layer in a region. */
export const clearLayer = (layout: Layout, placed: PlacedLayer, region: Region): JsonEdit[] => [
  ...clearedDraft(layout, placed, region).edits(),
  ...removeStamps(stampsIn(layout, placed, region)),
];

/** The edits that move what a layer has in a region by some tiles. */
export function moveLayerRegion(layout: Layout, placed: PlacedLayer, region: Region, by: Cell): JsonEdit[] {
  const draft = clearedDraft(layout, placed, region);
  putCells(draft, layout, copyLayer(layout, placed, region), { x: region.left + by.x, y: region.top + by.y });
  const pixels = { x: by.x * layout.tileSize, y: by.y * layout.tileSize };
  return [
    ...draft.edits(),
    ...stampsIn(layout, placed, region).flatMap((stamp) => shiftStamp(stamp, pixels)),
  ];
}

/** The edits that keep all layers on their tiles when those move by some, into a layout of another size. */
export const shiftDecoration = (layout: Layout, next: Layout, by: Cell): JsonEdit[] =>
  stackOf(layout).flatMap((placed) => {
    const { layer, index } = placed;
    const size = layer.cellSize ?? layout.tileSize;
    const cells = {
      x: Math.ceil((by.x * layout.tileSize) / size),
      y: Math.ceil((by.y * layout.tileSize) / size),
    };
    // Where a tile is no whole number of cells, the offset takes the rest.
    const rest = (axis: 'x' | 'y') => by[axis] * layout.tileSize - cells[axis] * size;
    const offset = { x: layer.offset.x + rest('x'), y: layer.offset.y + rest('y') };
    const moved = { index, layer: { ...layer, offset } };
    const { width, height } = new LayerDraft(next, moved);
    const rows = Array.from({ length: height }, (_, y) => {
      const words = splitRow(layer.rows[y - cells.y] ?? '');
      return joinRow(Array.from({ length: width }, (__, x) => words[x - cells.x]));
    });
    const step = { x: cells.x * size, y: cells.y * size };
    const isCutOff = ({ stamp }: PlacedStamp) =>
      isOnLayout(layout, placed, stamp) &&
      !isOnLayout(next, moved, { x: stamp.x + step.x, y: stamp.y + step.y });
    return [
      { op: 'set', path: layerPath(index, 'rows'), value: trimRows(rows) },
      { op: 'set', path: layerPath(index, 'offset'), value: offset },
      ...stampsOf(placed).flatMap((stamp) => shiftStamp(stamp, step)),
      ...removeStamps(stampsOf(placed).filter(isCutOff)),
    ];
  });
