// What becomes of a selected region. Among tiles it is all that is there; in decoration, only the active layer.
import type { JsonEdit } from '@lairsmith/packs';
import { activeLayer, isEditable, stackOf, type PlacedLayer } from './decoration/layers.ts';
import { clearLayer, copyLayer, moveLayerRegion, pasteLayer } from './decoration/regions.ts';
import type { Cell, Region } from './layout.ts';
import { clearRegion, copyRegion, moveRegion, pasteClip, type Clip } from './regions.ts';
import type { ToolContext } from './tool.ts';

const layersIn = (editing: ToolContext): PlacedLayer[] =>
  (editing.state.isDecorating ? [activeLayer(editing)] : stackOf(editing.layout)).filter(isEditable);

/** What is in a region. */
export function copySelection(editing: ToolContext, region: Region): Clip {
  const { layout, state } = editing;
  const layers = layersIn(editing).map((placed) => copyLayer(layout, placed, region));
  return { ...(state.isDecorating ? { cells: [], things: [] } : copyRegion(layout, region)), layers };
}

/** The edits that empty a region. */
export function clearSelection(editing: ToolContext, region: Region, isCut: boolean): JsonEdit[] {
  const { layout, state, library } = editing;
  const tiles = state.isDecorating ? [] : clearRegion(layout, region, library, isCut);
  return [...tiles, ...layersIn(editing).flatMap((placed) => clearLayer(layout, placed, region))];
}

/** The edits that move a region by some tiles. */
export function moveSelection(editing: ToolContext, region: Region, by: Cell): JsonEdit[] {
  const { layout, state, library } = editing;
  const tiles = state.isDecorating ? [] : moveRegion(layout, region, by, library);
  return [...tiles, ...layersIn(editing).flatMap((placed) => moveLayerRegion(layout, placed, region, by))];
}

/** The edits that put a clip down. A piece of one layer alone goes on the active layer, and others on those of their names. */
export function pasteSelection(editing: ToolContext, clip: Clip, at: Cell): JsonEdit[] {
  const { layout, library } = editing;
  const { cells, things, layers = [] } = clip;
  const active = activeLayer(editing);
  if (cells.length + things.length === 0)
    return layers[0] && isEditable(active) ? pasteLayer(layout, active, layers[0], at) : [];
  const decoration = stackOf(layout)
    .filter(isEditable)
    .flatMap((placed) =>
      layers.filter(({ id }) => id === placed.layer.id).flatMap((one) => pasteLayer(layout, placed, one, at)),
    );
  return [...pasteClip(layout, clip, at, library), ...decoration];
}
