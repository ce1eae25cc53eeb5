import { tell } from '../../ui/toast.ts';
import { plainTile } from '../legend.ts';
import { paint, paintRegions } from '../paint.ts';
import type { ToolContext, Stroke, Tool, Touch } from '../tool.ts';
import { gripAt, isOnEdge } from '../areas.ts';
import { floorOf } from '../ground.ts';
import { cannotRemove, heldBy, markerAt, markersOf, removeMarkers, type Marker } from '../markers.ts';
import { cellsOf, floodFrom, lineBetween, lineEnd, mirrored, mirroredRegions } from '../shapes.ts';
import { regionBetween, cellAt, extentOf, tileIn, type Cell } from '../layout.ts';

/** The tile that the painting tools put down. */
export const tileInHand = ({ layout, state, library }: ToolContext): string =>
  state.tile !== undefined && library.get(layout.roles.tiles, state.tile)
    ? state.tile
    : plainTile(layout, true, library);

function paintCells(editing: ToolContext, cells: readonly Cell[], tile = tileInHand(editing)) {
  const { layout, state, library } = editing;
  const painted = cells.map(({ x, y }) => ({ x, y, tile }));
  return paint(
    layout,
    mirrored(painted, state.mirror, { x: layout.width - 1, y: layout.height - 1 }),
    library,
  );
}

function freehand(editing: ToolContext, start: Touch, tile?: string): Stroke {
  const { layout, state } = editing;
  const cells: Cell[] = [];
  let last = (start.shiftKey && state.lastCell) || cellAt(layout, start);
  return (touch) => {
    const cell = cellAt(layout, touch);
    cells.push(...lineBetween(last, cell));
    state.lastCell = last = cell;
    return paintCells(editing, cells, tile);
  };
}

/** Paints wherever the pointer goes. */
export const brush: Tool = {
  id: 'brush',
  label: 'Brush',
  icon: 'brush',
  keys: ['b'],
  hint: 'Shift draws a line from the last stroke. The right button erases.',
  begin: (editing, start) => freehand(editing, start),
};

/** Paints a straight line. */
export const line: Tool = {
  id: 'line',
  label: 'Line',
  icon: 'line',
  keys: ['l'],
  hint: 'Shift keeps it level or upright.',
  begin: (editing, start) => (touch) => {
    const [from, to] = [cellAt(editing.layout, start), cellAt(editing.layout, touch)];
    return paintCells(editing, lineBetween(from, lineEnd(from, to, touch.shiftKey)));
  },
};

/** Paints a rectangle. */
export const rectangle: Tool = {
  id: 'rectangle',
  label: 'Rectangle',
  icon: 'rectangle',
  keys: ['r', 'p'],
  hint: 'Shift leaves it hollow.',
  begin: (editing, start) => (touch) => {
    const { layout, state, library } = editing;
    const [from, to] = [cellAt(layout, start), cellAt(layout, touch)];
    if (touch.shiftKey) return paintCells(editing, cellsOf(layout, regionBetween(from, to), true));
    const regions = mirroredRegions(regionBetween(from, to), state.mirror, layout);
    return paintRegions(layout, regions, tileInHand(editing), library);
  },
};

/** Paints all that joins a tile and is like it. */
export const fill: Tool = {
  id: 'fill',
  label: 'Fill',
  icon: 'fill',
  keys: ['f'],
  hint: 'Fills all the like tiles that join the one clicked.',
  begin(editing, start) {
    const edits = paintCells(editing, floodFrom(editing.layout, cellAt(editing.layout, start)));
    return () => edits;
  },
};

/** Takes a thing away, or paints floor. */
export const erase: Tool = {
  id: 'erase',
  label: 'Erase',
  icon: 'erase',
  keys: ['e'],
  hint: 'Removes the thing clicked, or paints floor.',
  begin(editing, start) {
    const { layout, state, library } = editing;
    const marker = markerAt(layout, start) ?? gripAt(layout, start, isOnEdge)?.area;
    if (!marker) return freehand(editing, start, floorOf(layout, library));
    state.select();
    if (marker.role.isRequired) tell(cannotRemove(marker));
    const isLike = (other: Marker) => other.role === marker.role && heldBy(other)?.id === heldBy(marker)?.id;
    const paths = mirrored([marker], state.mirror, extentOf(layout)).map((image) =>
      (image === marker ? marker : markerAt(layout, image, isLike))?.path.join(),
    );
    return () => removeMarkers(markersOf(layout).filter(({ path }) => paths.includes(path.join())));
  },
};

/** Takes a tile or a thing in hand. */
export const pick: Tool = {
  id: 'pick',
  label: 'Pick',
  icon: 'pick',
  keys: ['i'],
  hint: 'Takes what is clicked in hand. Alt does so with any tool.',
  begin({ layout, state }, start) {
    const marker = markerAt(layout, start) ?? gripAt(layout, start, isOnEdge)?.area;
    if (marker) state.thing = { role: marker.role, fields: { ...marker.fields, id: undefined } };
    else state.tile = tileIn(layout, cellAt(layout, start)) ?? state.tile;
    if (marker) state.tool = 'place';
    else if (![line, rectangle, fill].some(({ id }) => id === state.tool)) state.tool = brush.id;
    return () => [];
  },
};
