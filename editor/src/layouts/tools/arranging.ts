import { withArticle } from '@lairsmith/packs';
import { tell } from '../../ui/toast.ts';
import { gripAt, isOnEdge, rectangleBetween, resizeArea, type Grip } from '../areas.ts';
import { paint } from '../paint.ts';
import { snapped, stepOf, type ToolContext, type Stroke, type Tool, type Touch } from '../tool.ts';
import { doorways, relocate } from '../ground.ts';
import { addMarkers, markerAt, ownerOf, type Marker, type Thing } from '../markers.ts';
import { moveSelection, pasteSelection } from '../selection.ts';
import { mirrored } from '../shapes.ts';
import { regionBetween, boundsOf, cellAt, contains, extentOf, type Region, type Cell } from '../layout.ts';

/** A press that strays less than this share of a tile is a click, and moves nothing. */
const SLACK = 0.2;

/** Whether a press has become a drag. */
export const hasStrayed = ({ layout }: ToolContext, start: Touch, touch: Touch) =>
  Math.hypot(touch.x - start.x, touch.y - start.y) > SLACK * layout.tileSize;

function dragMarker(editing: ToolContext, marker: Marker, start: Touch): Stroke {
  editing.state.select({ marker: marker.path });
  let isMoving = false;
  return (touch) => {
    isMoving ||= hasStrayed(editing, start, touch);
    const to = snapped(editing, { x: marker.x + touch.x - start.x, y: marker.y + touch.y - start.y });
    return isMoving ? relocate(editing.layout, marker, to, editing.library) : [];
  };
}

/** Resizes an area that is held by an edge, and moves one that is held inside. */
function dragArea(editing: ToolContext, grip: Grip, start: Touch): Stroke {
  const { layout, state, library } = editing;
  const [{ area }, step] = [grip, stepOf(editing)];
  state.select({ marker: area.path });
  let isMoving = false;
  return (touch) => {
    isMoving ||= hasStrayed(editing, start, touch);
    if (!isMoving) return [];
    if (isOnEdge(grip)) return resizeArea(layout, grip, touch, step);
    const along = (axis: 'x' | 'y') => area[axis] + Math.round((touch[axis] - start[axis]) / step) * step;
    return relocate(layout, area, { x: along('x'), y: along('y') }, library);
  };
}

/** Moves the selected region by some tiles, as far as the layout allows, and the selection with it. */
export function shiftRegion(editing: ToolContext, region: Region, wish: Cell) {
  const { layout, state } = editing;
  const x = Math.max(-region.left, Math.min(layout.width - 1 - region.right, wish.x));
  const y = Math.max(-region.top, Math.min(layout.height - 1 - region.bottom, wish.y));
  state.region = {
    left: region.left + x,
    top: region.top + y,
    right: region.right + x,
    bottom: region.bottom + y,
  };
  return x === 0 && y === 0 ? [] : moveSelection(editing, region, { x, y });
}

/** Drags the selected region if it is pressed, and otherwise drags out another. */
export function selectRegion(editing: ToolContext, start: Touch): Stroke {
  const { layout, state } = editing;
  const [{ region }, from] = [state, cellAt(layout, start)];
  if (region && contains(region, from)) {
    return (touch) => {
      const to = cellAt(layout, touch);
      return shiftRegion(editing, region, { x: to.x - from.x, y: to.y - from.y });
    };
  }
  const { right, bottom } = boundsOf(layout);
  const within = ({ x, y }: Cell) => ({
    x: Math.max(0, Math.min(right, x)),
    y: Math.max(0, Math.min(bottom, y)),
  });
  return (touch) => {
    state.select(
      hasStrayed(editing, start, touch)
        ? { region: regionBetween(within(from), within(cellAt(layout, touch))) }
        : {},
    );
    return [];
  };
}

/** Selects and moves a thing, an area or a region of tiles. */
export const select: Tool = {
  id: 'select',
  label: 'Select and move',
  icon: 'select',
  keys: ['v', 's', 'm'],
  hint: 'Drag a thing, or drag out some tiles and then drag those. Arrows nudge.',
  begin(editing, start) {
    const { layout, state } = editing;
    if (state.region && contains(state.region, cellAt(layout, start))) return selectRegion(editing, start);
    const marker = markerAt(layout, start);
    if (marker) return dragMarker(editing, marker, start);
    const grip = start.shiftKey ? undefined : gripAt(layout, start);
    return grip ? dragArea(editing, grip, start) : selectRegion(editing, start);
  },
};

/** What the tool Place puts down. */
export function thingInHand({ layout, state }: ToolContext): Thing | undefined {
  const role = layout.roles.markers.find(({ sort }) => sort !== 'thing');
  return state.thing ?? (role && { role });
}

function drawArea(editing: ToolContext, { role, fields }: Thing, start: Touch): Stroke {
  const { layout, state, library } = editing;
  // Areas may overlap, so only the selected one is in the way of a new one.
  const grip = gripAt(layout, start, ({ area }) => area.path.join() === state.marker?.join());
  if (grip) return dragArea(editing, grip, start);
  if (!contains(boundsOf(layout), cellAt(layout, start))) return () => [];
  return (touch) => {
    const { x, y, ...size } = rectangleBetween(layout, start, touch, stepOf(editing));
    // An area's corner and that of its mirror image add up to the layout's size less its own.
    const extent = { x: extentOf(layout).x - size.width, y: extentOf(layout).y - size.height };
    const area = { role, fields: { ...fields, ...size }, x, y };
    const edits = addMarkers(layout, role.isList ? mirrored([area], state.mirror, extent) : [area], library);
    state.select({ marker: edits[0]?.path });
    return edits;
  };
}

function putDown(editing: ToolContext, { role, fields }: Thing, start: Touch): Stroke {
  const { layout, state, library } = editing;
  const isStep = role.sort === 'path';
  const isOwner = (other: Marker) =>
    other.role.field === role.owner && (editing.usesField?.(other, role.key) ?? true);
  // A path may lead over anything but its own start, so its points neither block things nor are blocked by them.
  const marker = markerAt(layout, start, (other) =>
    isStep ? isOwner(other) || other.role === role : other.role.sort !== 'path',
  );
  if (marker) return dragMarker(editing, marker, start);
  const owner = layout.roles.markers.find(({ field }) => field === role.owner);
  const selected = ownerOf(layout, { role, ...start }, state.marker, isOwner);
  if (owner && !selected) {
    tell(
      owner.sort === 'thing'
        ? 'Place someone to walk this path first.'
        : `Place ${withArticle(owner)} first: this path leads from one.`,
    );
    return () => [];
  }
  return (touch) => {
    const thing = { role, fields, ...snapped(editing, touch) };
    const images = role.isList && !isStep ? mirrored([thing], state.mirror, extentOf(layout)) : [thing];
    const things = contains(boundsOf(layout), cellAt(layout, touch)) ? images : [];
    const edits = addMarkers(layout, things, library, selected);
    state.select({ marker: edits[0]?.path });
    const opened = doorways(layout, things, library);
    return opened.length > 0 ? [...edits, ...paint(layout, opened, library)] : edits;
  };
}

/** Puts the thing in hand on the layout. */
export const place: Tool = {
  id: 'place',
  label: 'Place',
  icon: 'place',
  keys: ['o'],
  hint: 'Click to place what is in hand, or drag what is there.',
  begin(editing, start) {
    const thing = thingInHand(editing);
    if (!thing) return () => [];
    return thing.role.sort === 'area' ? drawArea(editing, thing, start) : putDown(editing, thing, start);
  },
};

const pasted = (editing: ToolContext, touch: Touch) =>
  editing.state.clip ? pasteSelection(editing, editing.state.clip, cellAt(editing.layout, touch)) : [];

/** Puts down what was copied, as often as wanted. */
export const stamp: Tool = {
  id: 'stamp',
  label: 'Paste',
  icon: 'paste',
  keys: [],
  hint: 'Click to put down what was copied with Ctrl+C. Escape ends it.',
  begin: (editing) => (touch) => pasted(editing, touch),
  preview: pasted,
};
