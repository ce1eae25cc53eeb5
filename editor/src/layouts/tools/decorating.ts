// What the tools do on a layer of decoration.
import { DECORATION_LIMITS, EMPTY_CELL, type JsonEdit, type Point } from '@lairsmith/packs';
import { tell } from '../../ui/toast.ts';
import {
  brushInHand,
  brushOf,
  picturesOf,
  stampOf,
  turned,
  turnedStamp,
  type Brush,
} from '../decoration/brush.ts';
import { LayerDraft } from '../decoration/layer-draft.ts';
import {
  activeLayer,
  isEditable,
  isImported,
  layerPath,
  layersOf,
  stackOf,
  type PlacedLayer,
} from '../decoration/layers.ts';
import { cellOn } from '../decoration/lifting.ts';
import { addStamps, moveStamp, removeStamps, stampAt, type PlacedStamp } from '../decoration/stamps.ts';
import { cellAt, contains, extentOf, regionBetween, type Cell } from '../layout.ts';
import { cellsOf, floodOf, lineBetween, lineEnd, type Mirror } from '../shapes.ts';
import type { Stroke, Tool, ToolContext, Touch } from '../tool.ts';
import { hasStrayed, place, select, selectRegion, stamp as paste } from './arranging.ts';
import { brush, erase, fill, line, pick, rectangle } from './painting.ts';

/** A stroke's start: the layer that it is on, and the brush. */
interface Work extends ToolContext {
  placed: PlacedLayer;
  brush: Brush;
}

/** The layer and the brush to work with, or why there is none. */
function workOf(editing: ToolContext): Work | string {
  const [placed, inHand] = [activeLayer(editing), brushInHand(editing)];
  const { layer, isNew } = placed;
  if (!isEditable(placed)) return `The layer "${layer.id}" is ${layer.locked ? 'locked' : 'hidden'}.`;
  if (isNew && layersOf(editing.layout).length >= DECORATION_LIMITS.layers) return 'Choose a layer first.';
  return inHand
    ? { ...editing, placed, brush: inHand }
    : 'There is no sprite to decorate with. Drop a picture on the editor.';
}

/** A tool's way of working on the active layer. With `previews`, the pointer shows what a click would do. */
function onLayer(
  begin: (work: Work, start: Touch) => Stroke,
  previews = true,
): Pick<Tool, 'begin' | 'preview'> {
  const preview = (editing: ToolContext, touch: Touch) => {
    const work = workOf(editing);
    return typeof work === 'string' ? [] : begin(work, touch)(touch);
  };
  return {
    preview: previews ? preview : undefined,
    begin(editing, start) {
      const work = workOf(editing);
      if (typeof work !== 'string') return begin(work, start);
      tell(work);
      return () => [];
    },
  };
}

/** The ways in which a stroke is made: as it is, and mirrored. */
const imagesOf = ({ x, y }: Mirror): Mirror[] =>
  (x ? [false, true] : [false]).flatMap((across) =>
    (y ? [false, true] : [false]).map((down) => ({ x: across, y: down })),
  );

const wrapped = (value: number, count: number) => ((value % count) + count) % count;

/** Paints a layer's cells with a pattern of the brush, which starts where the stroke does. With no brush, it erases. */
function painterOf({ layout, state, library, placed }: Work, start: Point, inHand?: Brush) {
  const draft = new LayerDraft(layout, placed);
  const pictures = inHand ? picturesOf(inHand, library) : [[undefined]];
  const size = { x: pictures[0]!.length, y: pictures.length };
  const pressed = draft.cellAt(start);
  const origin = { x: pressed.x - Math.floor((size.x - 1) / 2), y: pressed.y - Math.floor((size.y - 1) / 2) };
  const images = imagesOf(state.mirror)
    .toReversed()
    .map((mirror) => {
      const flips = [...(mirror.x ? (['flipX'] as const) : []), ...(mirror.y ? (['flipY'] as const) : [])];
      const words = pictures.map((row) =>
        row.map((one) => (one ? draft.wordFor(flips.reduce(turned, one)) : EMPTY_CELL)),
      );
      return { mirror, words };
    });
  const paint = (cells: readonly Cell[]): JsonEdit[] => {
    for (const { mirror, words } of images)
      for (const { x, y } of cells)
        draft.put(
          { x: mirror.x ? draft.width - 1 - x : x, y: mirror.y ? draft.height - 1 - y : y },
          words[wrapped(y - origin.y, size.y)]![wrapped(x - origin.x, size.x)]!,
        );
    return draft.edits();
  };
  /** The cells of the whole blocks that some cells are in. */
  const blocksOf = (cells: readonly Cell[]) =>
    cells.flatMap(({ x, y }) => {
      const [left, top] = [x - wrapped(x - origin.x, size.x), y - wrapped(y - origin.y, size.y)];
      return cellsOf(draft, { left, top, right: left + size.x - 1, bottom: top + size.y - 1 });
    });
  return { draft, pressed, paint, blocksOf };
}

function freehand(work: Work, start: Touch, inHand?: Brush): Stroke {
  const { draft, pressed, paint, blocksOf } = painterOf(work, start, inHand);
  let last = pressed;
  return (touch) => paint(blocksOf(lineBetween(last, (last = draft.cellAt(touch)))));
}

const drawLine =
  (work: Work, start: Touch): Stroke =>
  (touch) => {
    const { draft, pressed, paint, blocksOf } = painterOf(work, start, work.brush);
    return paint(blocksOf(lineBetween(pressed, lineEnd(pressed, draft.cellAt(touch), touch.shiftKey))));
  };

const drawRectangle =
  (work: Work, start: Touch): Stroke =>
  (touch) => {
    const { draft, pressed, paint } = painterOf(work, start, work.brush);
    return paint(cellsOf(draft, regionBetween(pressed, draft.cellAt(touch)), touch.shiftKey));
  };

function flood(work: Work, start: Touch): Stroke {
  const { draft, pressed, paint } = painterOf(work, start, work.brush);
  const grid = Array.from({ length: draft.height }, (_, y) =>
    Array.from({ length: draft.width }, (__, x) => draft.wordAt({ x, y })),
  );
  const edits = paint(floodOf(grid, pressed));
  return () => edits;
}

function rubOut(work: Work, start: Touch): Stroke {
  const hit = stampAt(work.layout, [work.placed], start);
  if (!hit) return freehand(work, start);
  work.state.select();
  return () => removeStamps([hit]);
}

/** A whole pixel, or with Shift the nearest middle or edge of a tile. */
function spotOf({ layout }: ToolContext, { x, y }: Point, isSnapped: boolean): Point {
  const step = isSnapped ? layout.tileSize / 2 : 1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

const putStamp =
  (work: Work): Stroke =>
  (touch) => {
    const { layout, state, placed } = work;
    const [{ x, y }, { offset }, extent] = [
      spotOf(work, touch, touch.shiftKey),
      placed.layer,
      extentOf(layout),
    ];
    const stamps = imagesOf(state.mirror).map((mirror) => {
      const at = { x: (mirror.x ? extent.x - x : x) - offset.x, y: (mirror.y ? extent.y - y : y) - offset.y };
      const across = mirror.x ? turnedStamp(stampOf(work.brush, at), 'flipX') : stampOf(work.brush, at);
      return mirror.y ? turnedStamp(across, 'flipY') : across;
    });
    return addStamps(layout, placed, stamps);
  };

function dragStamp(editing: ToolContext, hit: PlacedStamp, start: Touch): Stroke {
  const { layout, state } = editing;
  const from = { x: hit.stamp.x + hit.layer.offset.x, y: hit.stamp.y + hit.layer.offset.y };
  state.select({ marker: hit.path });
  if (!isImported(layout, hit)) state.layer = hit.layer.id;
  let isMoving = false;
  return (touch) => {
    isMoving ||= hasStrayed(editing, start, touch);
    const to = spotOf(
      editing,
      { x: from.x + touch.x - start.x, y: from.y + touch.y - start.y },
      touch.shiftKey,
    );
    return isMoving ? moveStamp(layout, hit, { x: to.x - from.x, y: to.y - from.y }) : [];
  };
}

/** A drag selects some cells, and a click the one that shows there. */
function selectCells(editing: ToolContext, start: Touch): Stroke {
  const { layout, state } = editing;
  const [stroke, tile, { layer }] = [selectRegion(editing, start), cellAt(layout, start), state];
  const hit = cellOn(layout, tile);
  return (touch) => {
    const edits = stroke(touch);
    const isClick = hit && !state.region;
    if (isClick) state.select({ region: regionBetween(tile, tile) });
    state.layer = isClick && !isImported(layout, hit.placed) ? hit.placed.layer.id : layer;
    return edits;
  };
}

/** Takes in hand what the active layer has at a point, or else the topmost layer that has something. */
function takeInHand(editing: ToolContext, start: Touch): Stroke {
  const { layout, state } = editing;
  for (const placed of [activeLayer(editing), ...stackOf(layout)].filter(({ layer }) => !layer.hidden)) {
    const [hit, draft] = [stampAt(layout, [placed], start), new LayerDraft(layout, placed)];
    const found = hit ? brushOf(hit.stamp) : draft.pictureAt(draft.cellAt(start));
    if (!found) continue;
    state.brush = found;
    if (hit) state.tool = place.id;
    else if (![line, rectangle, fill].some(({ id }) => id === state.tool)) state.tool = brush.id;
    break;
  }
  return () => [];
}

const stamping = onLayer(putStamp);

/** The tools as they work on decoration, under the ids that they have among tiles. */
export const DECORATING: readonly Tool[] = [
  {
    ...select,
    hint: 'Drag a stamp, click a cell, or drag out some cells. Arrows nudge.',
    begin(editing, start) {
      const { layout, state } = editing;
      const isInRegion = state.region && contains(state.region, cellAt(layout, start));
      const hit = isInRegion ? undefined : stampAt(layout, stackOf(layout).filter(isEditable), start);
      if (hit) return dragStamp(editing, hit, start);
      return isInRegion ? selectRegion(editing, start) : selectCells(editing, start);
    },
  },
  {
    ...brush,
    hint: 'X and Y flip, and Z turns. The right button erases.',
    ...onLayer((work, start) => freehand(work, start, work.brush)),
  },
  { ...line, ...onLayer(drawLine) },
  { ...rectangle, ...onLayer(drawRectangle) },
  { ...fill, hint: 'Fills all the like cells that join the one clicked.', ...onLayer(flood, false) },
  { ...erase, hint: 'Removes the stamp clicked, or the cells of this layer.', ...onLayer(rubOut, false) },
  { ...pick, begin: takeInHand },
  {
    ...place,
    hint: 'Click to stamp off the grid. Shift snaps. X and Y flip, and Z turns.',
    preview: (editing, touch) => stamping.preview?.(editing, touch) ?? [],
    begin(editing, start) {
      const [stroke, { layer, index }] = [stamping.begin(editing, start), activeLayer(editing)];
      return (touch) => {
        const edits = stroke(touch);
        editing.state.select(
          edits.length > 0 ? { marker: layerPath(index, 'stamps', layer.stamps.length) } : {},
        );
        return edits;
      };
    },
  },
  paste,
];
