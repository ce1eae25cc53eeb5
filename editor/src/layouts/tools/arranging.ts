import { tell } from '../../ui/toast.ts';
import { snapped, type Board, type Stroke, type Tool, type Touch } from '../bench.ts';
import { doorways, relocate } from '../ground.ts';
import { addMarkers, markerAt, type Marker } from '../markers.ts';
import { moveArea, pasteClip } from '../regions.ts';
import { mirrored } from '../shapes.ts';
import { areaBetween, boundsOf, cellAt, contains, extentOf, paint, type Area, type Cell } from '../sheet.ts';

/** A press that strays less than this share of a tile is a click, and moves nothing. */
const SLACK = 0.2;

const hasStrayed = ({ sheet }: Board, start: Touch, touch: Touch) =>
  Math.hypot(touch.x - start.x, touch.y - start.y) > SLACK * sheet.tileSize;

function dragMarker(board: Board, marker: Marker, start: Touch): Stroke {
  board.bench.select({ marker: marker.path });
  let isMoving = false;
  return (touch) => {
    isMoving ||= hasStrayed(board, start, touch);
    const to = snapped(board, { x: marker.x + touch.x - start.x, y: marker.y + touch.y - start.y });
    return isMoving ? relocate(board.sheet, marker, to, board.library) : [];
  };
}

/** Moves the selected area by some tiles, as far as the sheet allows, and the selection with it. */
export function shiftArea({ sheet, bench, library }: Board, area: Area, wish: Cell) {
  const x = Math.max(-area.left, Math.min(sheet.width - 1 - area.right, wish.x));
  const y = Math.max(-area.top, Math.min(sheet.height - 1 - area.bottom, wish.y));
  bench.area = { left: area.left + x, top: area.top + y, right: area.right + x, bottom: area.bottom + y };
  return x === 0 && y === 0 ? [] : moveArea(sheet, area, { x, y }, library);
}

/** Selects and moves a thing or an area. */
export const select: Tool = {
  id: 'select',
  label: 'Select and move',
  icon: 'select',
  keys: ['v', 's', 'm'],
  hint: 'Drag a thing, or drag out an area and then drag that. Arrows nudge.',
  begin(board, start) {
    const { sheet, bench } = board;
    const [{ area }, from, marker] = [bench, cellAt(sheet, start), markerAt(sheet, start)];
    if (area && contains(area, from)) {
      return (touch) => {
        const to = cellAt(sheet, touch);
        return shiftArea(board, area, { x: to.x - from.x, y: to.y - from.y });
      };
    }
    if (marker) return dragMarker(board, marker, start);
    const { right, bottom } = boundsOf(sheet);
    const within = ({ x, y }: Cell) => ({
      x: Math.max(0, Math.min(right, x)),
      y: Math.max(0, Math.min(bottom, y)),
    });
    return (touch) => {
      bench.select(
        hasStrayed(board, start, touch)
          ? { area: areaBetween(within(from), within(cellAt(sheet, touch))) }
          : {},
      );
      return [];
    };
  },
};

/** Puts the thing in hand on the layout. */
export const place: Tool = {
  id: 'place',
  label: 'Place',
  icon: 'place',
  keys: ['o'],
  hint: 'Click to place what is in hand, or drag what is there.',
  begin(board, start) {
    const { sheet, bench, library } = board;
    const { is, fields } = bench.thing;
    // A route may lead over anything, so its points neither block things nor are blocked by them.
    const isInTheWay = (other: Marker) =>
      other.is === 'entrance' || (other.is === 'waypoint') === (is === 'waypoint');
    const marker = markerAt(sheet, start, isInTheWay);
    if (marker) return dragMarker(board, marker, start);
    if (is === 'waypoint' && sheet.entrances.length === 0)
      tell('Place an entrance first: waypoints lead from one.');
    const [list, index] = bench.marker ?? [];
    const entrance =
      list === 'entrances' && Number(index) < sheet.entrances.length ? Number(index) : undefined;
    const mirror = is === 'keeper' || is === 'waypoint' ? { x: false, y: false } : bench.mirror;
    return (touch) => {
      const isOnSheet = contains(boundsOf(sheet), cellAt(sheet, touch));
      const things = isOnSheet
        ? mirrored([{ is, fields, ...snapped(board, touch) }], mirror, extentOf(sheet))
        : [];
      const edits = addMarkers(sheet, things, entrance);
      bench.select({ marker: edits[0]?.path });
      const opened = doorways(sheet, things, library);
      return opened.length > 0 ? [...edits, ...paint(sheet, opened, library)] : edits;
    };
  },
};

const pasted = ({ sheet, bench, library }: Board, touch: Touch) =>
  bench.clip ? pasteClip(sheet, bench.clip, cellAt(sheet, touch), library) : [];

/** Puts down what was copied, as often as wanted. */
export const stamp: Tool = {
  id: 'stamp',
  label: 'Paste',
  icon: 'paste',
  keys: [],
  hint: 'Click to put down what was copied with Ctrl+C. Escape ends it.',
  begin: (board) => (touch) => pasted(board, touch),
  preview: pasted,
};
