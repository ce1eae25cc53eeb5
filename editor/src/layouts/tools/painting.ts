import type { Board, Stroke, Tool, Touch } from '../bench.ts';
import { floorOf } from '../ground.ts';
import { heldBy, markerAt, markersOf, removeMarkers, type Marker } from '../markers.ts';
import { cellsOf, floodFrom, lineBetween, mirrored, mirroredAreas } from '../shapes.ts';
import { areaBetween, cellAt, extentOf, paint, paintAreas, plainTile, tileIn, type Cell } from '../sheet.ts';

/** The tile that the painting tools put down. */
export const tileInHand = ({ sheet, bench, library }: Board): string =>
  bench.tile !== undefined && library.get('tiles', bench.tile)
    ? bench.tile
    : plainTile(library, true, sheet.legend);

function paintCells(board: Board, cells: readonly Cell[], tile = tileInHand(board)) {
  const { sheet, bench, library } = board;
  const dabs = cells.map(({ x, y }) => ({ x, y, tile }));
  return paint(sheet, mirrored(dabs, bench.mirror, { x: sheet.width - 1, y: sheet.height - 1 }), library);
}

function freehand(board: Board, start: Touch, tile?: string): Stroke {
  const { sheet, bench } = board;
  const cells: Cell[] = [];
  let last = (start.shiftKey && bench.lastCell) || cellAt(sheet, start);
  return (touch) => {
    const cell = cellAt(sheet, touch);
    cells.push(...lineBetween(last, cell));
    bench.lastCell = last = cell;
    return paintCells(board, cells, tile);
  };
}

/** Paints wherever the pointer goes. */
export const brush: Tool = {
  id: 'brush',
  label: 'Brush',
  icon: 'brush',
  keys: ['b'],
  hint: 'Shift draws a line from the last stroke. The right button erases.',
  begin: (board, start) => freehand(board, start),
};

/** Paints a straight line. */
export const line: Tool = {
  id: 'line',
  label: 'Line',
  icon: 'line',
  keys: ['l'],
  hint: 'Shift keeps it level or upright.',
  begin: (board, start) => (touch) => {
    const [from, to] = [cellAt(board.sheet, start), cellAt(board.sheet, touch)];
    const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
    const end = touch.shiftKey ? { x: isLevel ? to.x : from.x, y: isLevel ? from.y : to.y } : to;
    return paintCells(board, lineBetween(from, end));
  },
};

/** Paints a rectangle. */
export const rectangle: Tool = {
  id: 'rectangle',
  label: 'Rectangle',
  icon: 'rectangle',
  keys: ['r', 'p'],
  hint: 'Shift leaves it hollow.',
  begin: (board, start) => (touch) => {
    const { sheet, bench, library } = board;
    const [from, to] = [cellAt(sheet, start), cellAt(sheet, touch)];
    if (touch.shiftKey) return paintCells(board, cellsOf(sheet, areaBetween(from, to), true));
    const areas = mirroredAreas(areaBetween(from, to), bench.mirror, sheet);
    return paintAreas(sheet, areas, tileInHand(board), library);
  },
};

/** Paints all that joins a tile and is like it. */
export const fill: Tool = {
  id: 'fill',
  label: 'Fill',
  icon: 'fill',
  keys: ['f'],
  hint: 'Fills all the like tiles that join the one clicked.',
  begin(board, start) {
    const edits = paintCells(board, floodFrom(board.sheet, cellAt(board.sheet, start)));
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
  begin(board, start) {
    const { sheet, bench, library } = board;
    const marker = markerAt(sheet, start);
    if (!marker) return freehand(board, start, floorOf(sheet, library));
    bench.select();
    const isLike = (other: Marker) => other.is === marker.is && heldBy(other)?.id === heldBy(marker)?.id;
    const paths = mirrored([marker], bench.mirror, extentOf(sheet)).map((image) =>
      (image === marker ? marker : markerAt(sheet, image, isLike))?.path.join(),
    );
    return () => removeMarkers(markersOf(sheet).filter(({ path }) => paths.includes(path.join())));
  },
};

/** Takes a tile or a thing in hand. */
export const pick: Tool = {
  id: 'pick',
  label: 'Pick',
  icon: 'pick',
  keys: ['i'],
  hint: 'Takes what is clicked in hand. Alt does so with any tool.',
  begin({ sheet, bench }, start) {
    const marker = markerAt(sheet, start);
    if (marker) bench.thing = { is: marker.is, fields: { ...marker.fields, id: undefined } };
    else bench.tile = tileIn(sheet, cellAt(sheet, start)) ?? bench.tile;
    if (marker) bench.tool = 'place';
    else if (![line, rectangle, fill].some(({ id }) => id === bench.tool)) bench.tool = brush.id;
    return () => [];
  },
};
