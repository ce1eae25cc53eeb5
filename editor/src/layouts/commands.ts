import { type JsonEdit, type Point } from '@lairsmith/packs';
import { html, nothing } from 'lit';
import type { Command } from '../ui/command.ts';
import { ask } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { sizeFields, sizeIn } from './size-fields.ts';
import { stepOf, type ToolContext } from './tool.ts';
import { relocate } from './ground.ts';
import type { LayoutCanvas } from './layout-canvas.ts';
import { cannotRemove, carriedSteps, markerOf, removeMarkers, type Marker } from './markers.ts';
import { clearSelection, copySelection } from './selection.ts';
import { layerCommands, turnCommands } from './decoration/commands.ts';
import { moveStamp, removeStamps, selectedStamp } from './decoration/stamps.ts';
import { outerWallOf } from './outer-wall.ts';
import { resize } from './resize.ts';
import { boundsOf, type Cell } from './layout.ts';
import { shiftRegion } from './tools/arranging.ts';
import { toolOf, TOOLS } from './tools/index.ts';

/** What the layout view's commands act on. */
export interface LayoutHost {
  readonly editing: ToolContext;
  readonly canvas: LayoutCanvas | null;
  /** Whether its layouts have decoration, and the game has sprites for it. */
  readonly canDecorate: boolean;
  /** Edits that name the same gesture are one step of undo. */
  commit(label: string, edits: JsonEdit[], gesture?: string): void;
  /** Shows what has changed in the tools' state. */
  refresh(): void;
}

const ANCHORS = [
  'Top left',
  'Top',
  'Top right',
  'Left',
  'Middle',
  'Right',
  'Bottom left',
  'Bottom',
  'Bottom right',
];
const ARROWS = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };

async function askSize(host: LayoutHost): Promise<void> {
  const wall = outerWallOf(host.editing.layout, host.editing.library);
  const isWalled = [...wall.x, ...wall.y].some(Boolean);
  const body = html`${sizeFields(host.editing.layout, 1)}
    <fieldset class="anchors">
      <legend>Keep in place</legend>
      ${ANCHORS.map((label, index) => html`<input type="radio" name="anchor" value=${index} aria-label=${label} title=${label} ?checked=${index === 0} />`)}
    </fieldset>
    ${isWalled ? html`<label class="check"><input type="checkbox" name="keepsWall" checked /> Keep the outer wall at the edge</label>` : nothing}`;
  const answer = await ask({ title: 'Resize the layout', action: 'Resize', body });
  if (!answer) return;
  const { layout, library, state } = host.editing;
  const anchor = { x: (Number(answer.anchor) % 3) / 2, y: Math.floor(Number(answer.anchor) / 3) / 2 };
  const { width: x, height: y } = sizeIn(answer);
  state.select();
  host.canvas?.camera.fit();
  const { edits, broughtIn } = resize(layout, { x, y }, anchor, library, 'keepsWall' in answer);
  host.commit('Resize', edits);
  if (broughtIn > 0)
    tell(
      `Moved ${broughtIn} ${broughtIn === 1 ? 'thing' : 'things'} from the part cut off to the nearest floor.`,
    );
}

function copy(editing: ToolContext): void {
  const { layout, state } = editing;
  const [marker, selected] = [markerOf(layout, state.marker), selectedStamp(editing)];
  if (state.region) state.clip = copySelection(editing, state.region);
  else if (selected) {
    const stamps = [{ ...selected.stamp, x: layout.tileSize / 2, y: layout.tileSize / 2 }];
    state.clip = { cells: [], things: [], layers: [{ id: selected.layer.id, cells: [], stamps }] };
  } else if (marker) {
    const offset = marker.role.sort === 'area' ? 0 : 0.5;
    const near = (axis: 'x' | 'y', step: Marker) => offset + (step[axis] - marker[axis]) / layout.tileSize;
    const paths: Record<string, Point[]> = {};
    for (const step of carriedSteps(layout, marker))
      (paths[step.role.key] ??= []).push({ ...step.fields, x: near('x', step), y: near('y', step) });
    state.clip = { cells: [], things: [{ ...marker, x: offset, y: offset, paths }] };
  }
}

function erase(host: LayoutHost, isCut = false): void {
  const { editing } = host;
  const { layout, state } = editing;
  const [marker, stamp] = [markerOf(layout, state.marker), selectedStamp(editing)];
  if (marker?.role.isRequired) return tell(cannotRemove(marker));
  host.commit(
    isCut ? 'Cut' : 'Delete',
    state.region
      ? clearSelection(editing, state.region, isCut)
      : stamp
        ? removeStamps([stamp])
        : removeMarkers(marker ? [marker] : []),
  );
  state.select();
}

const middleOf = ({ layout }: ToolContext, { x, y }: Cell) => ({
  x: (x + 0.5) * layout.tileSize,
  y: (y + 0.5) * layout.tileSize,
  shiftKey: false,
});

function nudge(host: LayoutHost, by: Cell): void {
  const { editing, canvas } = host;
  const { layout, state } = editing;
  const marker = markerOf(layout, state.marker);
  const step = stepOf(editing);
  if (state.region) return host.commit('Move', shiftRegion(editing, state.region, by));
  const stamp = selectedStamp(editing);
  if (stamp) return host.commit('Move', moveStamp(layout, stamp, by));
  if (marker)
    return host.commit(
      'Move',
      relocate(layout, marker, { x: marker.x + by.x * step, y: marker.y + by.y * step }, editing.library),
    );
  const { x, y } = canvas?.hover ?? { x: 0, y: 0 };
  const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
  canvas?.pointAt(
    middleOf(editing, { x: within(x + by.x, layout.width), y: within(y + by.y, layout.height) }),
  );
}

function useTool(host: LayoutHost): void {
  const { editing, canvas } = host;
  if (!canvas?.hover) return;
  const [tool, touch] = [toolOf(editing), middleOf(editing, canvas.hover)];
  host.commit(tool.label, tool.begin(editing, touch)(touch));
}

/** What can be done in the layout view, by button, key or the palette. Those with an icon are in its bar, the game's `options` among them. */
export function layoutCommands(host: LayoutHost, options: readonly Command[]): Command[] {
  const { state, layout } = host.editing;
  const { mirror, isDecorating } = state;
  const hasSelection = state.region !== undefined || state.marker !== undefined;
  const isOnCanvas = document.activeElement?.tagName === 'CANVAS';
  const deselect = () => {
    if (state.tool === 'stamp') state.tool = 'select';
    state.select();
  };
  const selectAll = () => {
    state.tool = 'select';
    state.select({ region: boundsOf(layout) });
  };
  return [
    {
      label: 'Mirror left and right',
      icon: 'mirrorX',
      keys: isDecorating ? [] : ['X'],
      pressed: mirror.x,
      run: () => (mirror.x = !mirror.x),
    },
    {
      label: 'Mirror top and bottom',
      icon: 'mirrorY',
      keys: isDecorating ? [] : ['Y'],
      pressed: mirror.y,
      run: () => (mirror.y = !mirror.y),
    },
    {
      label: 'Snap to tiles',
      icon: 'snap',
      keys: ['N'],
      pressed: state.snaps,
      run: () => (state.snaps = !state.snaps),
    },
    {
      label: 'Show the grid',
      icon: 'grid',
      keys: ['G'],
      pressed: state.showsGrid,
      run: () => (state.showsGrid = !state.showsGrid),
    },
    {
      label: 'Show solid tiles',
      icon: 'solid',
      keys: ['H'],
      pressed: state.showsSolid ?? false,
      run: () => (state.showsSolid = !state.showsSolid),
    },
    ...options,
    { label: 'Resize the layout', icon: 'resize', run: () => askSize(host) },
    { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => host.canvas?.zoom(0.8) },
    { label: 'Zoom in', icon: 'add', keys: ['+', '='], run: () => host.canvas?.zoom(1.25) },
    { label: 'Fit in view', icon: 'fit', keys: ['0'], run: () => host.canvas?.camera.fit() },
    ...TOOLS.map((tool) => ({
      label: `Tool: ${tool.label}`,
      keys: tool.keys.map((key) => key.toUpperCase()),
      run: () => (state.tool = tool.id),
    })),
    {
      label: isDecorating ? 'Paint tiles' : 'Decorate',
      keys: ['D'],
      disabled: !host.canDecorate,
      run: () => state.decorate(!isDecorating),
    },
    // Their buttons are in the palette.
    ...(isDecorating ? [...turnCommands(host), ...layerCommands(host)] : []).map((one) => ({
      ...one,
      icon: undefined,
    })),
    { label: 'Select all', keys: ['Ctrl+A'], run: selectAll },
    { label: 'Deselect', keys: ['Escape'], run: deselect },
    { label: 'Copy', keys: ['Ctrl+C'], disabled: !hasSelection, run: () => copy(host.editing) },
    {
      label: 'Cut',
      keys: ['Ctrl+X'],
      disabled: !hasSelection,
      run: () => (copy(host.editing), erase(host, true)),
    },
    {
      label: 'Paste',
      keys: ['Ctrl+V'],
      disabled: !state.clip,
      run: () => (state.select(), (state.tool = 'stamp')),
    },
    {
      label: 'Delete the selection',
      keys: ['Delete', 'Backspace'],
      disabled: !hasSelection,
      run: () => erase(host),
    },
    { label: 'Use the tool at the cursor', keys: ['Enter'], disabled: !isOnCanvas, run: () => useTool(host) },
    ...Object.entries(ARROWS).map(([name, by]) => ({
      label: `Nudge ${name.toLowerCase()}`,
      keys: [`Arrow${name}`],
      disabled: !isOnCanvas,
      run: () => nudge(host, by),
    })),
  ];
}
