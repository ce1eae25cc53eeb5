// A cell of a layer, and how it becomes a stamp that can give light.
import { tileFrameOf } from '@lairsmith/core';
import { EMPTY_CELL, type DecorationStamp, type JsonEdit, type Path } from '@lairsmith/packs';
import { art } from '../art.ts';
import type { Cell, Layout } from '../layout.ts';
import type { ToolContext } from '../tool.ts';
import { stampOf, type CellPicture } from './brush.ts';
import { LayerDraft } from './layer-draft.ts';
import { activeLayer, isEditable, isImported, layerPath, stackOf, type PlacedLayer } from './layers.ts';
import { addStamps } from './stamps.ts';

/** A cell that shows something, by its place in its layer. */
export interface PlacedCell {
  placed: PlacedLayer;
  at: Cell;
  picture: CellPicture;
}

/** The topmost cell that the tools may change in the middle of a tile. */
export function cellOn(layout: Layout, { x, y }: Cell): PlacedCell | undefined {
  for (const placed of stackOf(layout).filter(isEditable)) {
    const draft = new LayerDraft(layout, placed);
    const at = draft.cellAt({ x: (x + 0.5) * layout.tileSize, y: (y + 0.5) * layout.tileSize });
    const picture = draft.pictureAt(at);
    if (picture) return { placed, at, picture };
  }
  return undefined;
}

/** The cell on the selection, if that is one tile of decoration. */
export function selectedCell({
  layout,
  state: { region, isDecorating },
}: ToolContext): PlacedCell | undefined {
  const isOne = isDecorating && region && region.left === region.right && region.top === region.bottom;
  return isOne ? cellOn(layout, { x: region.left, y: region.top }) : undefined;
}

/** A cell's picture with the frame that its sprite's tiling picks there, since a stamp has no neighbors. */
function asShown(draft: LayerDraft, { at, picture }: PlacedCell): CellPicture {
  const sprite = art.sprite(picture.sprite);
  if (!sprite || sprite.tiling === 'single' || (picture.frame ?? picture.animation) !== undefined)
    return picture;
  const { width } = draft;
  const hasIt = (cell: number) =>
    draft.pictureAt({ x: cell % width, y: Math.floor(cell / width) })?.sprite === picture.sprite;
  return { ...picture, frame: tileFrameOf(sprite, draft, at.y * width + at.x, hasIt) };
}

/** The edits that make a cell a stamp with a light, and that stamp's path. A map's cell is copied to a layer of one's own. */
export function lightCell(editing: ToolContext, cell: PlacedCell): { edits: JsonEdit[]; path: Path } {
  const [{ layout }, { placed, at, picture }] = [editing, cell];
  const draft = new LayerDraft(layout, placed);
  const target = isImported(layout, placed) ? activeLayer(editing) : placed;
  const sheet = art.sheet(picture.sprite);
  const width = draft.cellSize * (sheet?.sprite.scale ?? 1);
  const sides = [width, width * (sheet?.aspect ?? 1)] as const;
  const [across, down] = picture.diagonal ? [sides[1], sides[0]] : sides;
  const shift = (axis: 'x' | 'y') => placed.layer.offset[axis] - target.layer.offset[axis];
  const stamp = stampOf(asShown(draft, cell), {
    x: at.x * draft.cellSize + across / 2 + shift('x'),
    y: (at.y + 1) * draft.cellSize - down / 2 + shift('y'),
  });
  const isResized = (target.layer.cellSize ?? layout.tileSize) !== draft.cellSize;
  // Its radius and color are left to their defaults.
  const light = {} as DecorationStamp['light'];
  const added = addStamps(layout, target, [{ ...stamp, ...(isResized && { width }), light }]);
  if (added.length > 0 && target.index === placed.index) draft.put(at, EMPTY_CELL);
  return {
    edits: [...draft.edits(), ...added],
    path: layerPath(target.index, 'stamps', target.layer.stamps.length),
  };
}
