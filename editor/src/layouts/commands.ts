import type { JsonEdit } from '@lairsmith/packs';
import { MAX_LAYOUT_SIDE } from '@lair/sim';
import { html } from 'lit';
import type { Command } from '../ui/command.ts';
import { ask, textField } from '../ui/dialog.ts';
import { numberProblem, readNumber } from '../ui/number-box.ts';
import { tell } from '../ui/toast.ts';
import type { Board } from './bench.ts';
import { relocate } from './ground.ts';
import type { LayoutCanvas } from './layout-canvas.ts';
import { markerOf, removeMarkers } from './markers.ts';
import { clearArea, copyArea } from './regions.ts';
import { resize } from './resize.ts';
import { boundsOf, type Cell } from './sheet.ts';
import { shiftArea } from './tools/arranging.ts';
import { toolNamed, TOOLS } from './tools/index.ts';

/** What the layout view's commands act on. */
export interface Desk {
  readonly board: Board;
  readonly canvas: LayoutCanvas | null;
  commit(label: string, edits: JsonEdit[]): void;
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

async function askSize(desk: Desk): Promise<void> {
  const { width, height } = desk.board.sheet;
  const side = (label: string, name: string, value: number) =>
    textField(name, {
      label,
      value: String(value),
      objection: (text) => numberProblem(text, label, { min: 1, max: MAX_LAYOUT_SIDE, isWhole: true }),
    });
  const body = html`<div class="pair">
      ${side('Tiles across', 'x', width)}${side('Tiles down', 'y', height)}
    </div>
    <fieldset class="anchors">
      <legend>Keep in place</legend>
      ${ANCHORS.map((label, index) => html`<input type="radio" name="anchor" value=${index} aria-label=${label} title=${label} ?checked=${index === 0} />`)}
    </fieldset>`;
  const answer = await ask({ title: 'Resize the layout', action: 'Resize', body });
  if (!answer) return;
  const { sheet, library, bench } = desk.board;
  const anchor = { x: (Number(answer.anchor) % 3) / 2, y: Math.floor(Number(answer.anchor) / 3) / 2 };
  const [x = width, y = height] = [answer.x, answer.y].map((text = '') => readNumber(text));
  bench.select();
  desk.canvas?.camera.fit();
  const { edits, broughtIn } = resize(sheet, { x, y }, anchor, library);
  desk.commit('Resize', edits);
  if (broughtIn > 0)
    tell(
      `Moved ${broughtIn} ${broughtIn === 1 ? 'thing' : 'things'} from the part cut off to the nearest floor.`,
    );
}

function copy({ sheet, bench }: Board): void {
  const marker = markerOf(sheet, bench.marker);
  if (bench.area) bench.clip = copyArea(sheet, bench.area);
  else if (marker) bench.clip = { dabs: [], things: [{ ...marker, x: 0.5, y: 0.5 }] };
}

function erase(desk: Desk, isCut = false): void {
  const { sheet, bench, library } = desk.board;
  const marker = markerOf(sheet, bench.marker);
  desk.commit(
    isCut ? 'Cut' : 'Delete',
    bench.area ? clearArea(sheet, bench.area, library, isCut) : removeMarkers(marker ? [marker] : []),
  );
  bench.select();
}

const middleOf = ({ sheet }: Board, { x, y }: Cell) => ({
  x: (x + 0.5) * sheet.tileSize,
  y: (y + 0.5) * sheet.tileSize,
  shiftKey: false,
});

function nudge(desk: Desk, by: Cell): void {
  const { board, canvas } = desk;
  const { sheet, bench } = board;
  const marker = markerOf(sheet, bench.marker);
  const step = bench.snaps ? sheet.tileSize : 1;
  if (bench.area) return desk.commit('Move', shiftArea(board, bench.area, by));
  if (marker)
    return desk.commit(
      'Move',
      relocate(sheet, marker, { x: marker.x + by.x * step, y: marker.y + by.y * step }, board.library),
    );
  const { x, y } = canvas?.hover ?? { x: 0, y: 0 };
  const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
  canvas?.pointAt(middleOf(board, { x: within(x + by.x, sheet.width), y: within(y + by.y, sheet.height) }));
}

function useTool(desk: Desk): void {
  const { board, canvas } = desk;
  if (!canvas?.hover) return;
  const [tool, touch] = [toolNamed(board.bench.tool), middleOf(board, canvas.hover)];
  desk.commit(tool.label, tool.begin(board, touch)(touch));
}

/** What can be done in the layout view, by button, key or the palette. Those with an icon are in its bar. */
export function layoutCommands(desk: Desk): Command[] {
  const { bench, sheet } = desk.board;
  const { mirror } = bench;
  const hasSelection = bench.area !== undefined || bench.marker !== undefined;
  const isOnCanvas = document.activeElement?.tagName === 'CANVAS';
  const deselect = () => {
    if (bench.tool === 'stamp') bench.tool = 'select';
    bench.select();
  };
  const selectAll = () => {
    bench.tool = 'select';
    bench.select({ area: boundsOf(sheet) });
  };
  return [
    {
      label: 'Mirror left and right',
      icon: 'mirrorX',
      keys: ['X'],
      pressed: mirror.x,
      run: () => (mirror.x = !mirror.x),
    },
    {
      label: 'Mirror top and bottom',
      icon: 'mirrorY',
      keys: ['Y'],
      pressed: mirror.y,
      run: () => (mirror.y = !mirror.y),
    },
    {
      label: 'Snap to tiles',
      icon: 'snap',
      keys: ['N'],
      pressed: bench.snaps,
      run: () => (bench.snaps = !bench.snaps),
    },
    {
      label: 'Show the grid',
      icon: 'grid',
      keys: ['G'],
      pressed: bench.showsGrid,
      run: () => (bench.showsGrid = !bench.showsGrid),
    },
    {
      label: 'Show routes',
      icon: 'route',
      keys: ['T'],
      pressed: bench.showsRoutes,
      run: () => (bench.showsRoutes = !bench.showsRoutes),
    },
    { label: 'Resize the layout', icon: 'resize', run: () => askSize(desk) },
    { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => desk.canvas?.zoom(0.8) },
    { label: 'Zoom in', icon: 'add', keys: ['+', '='], run: () => desk.canvas?.zoom(1.25) },
    { label: 'Fit in view', icon: 'fit', keys: ['0'], run: () => desk.canvas?.camera.fit() },
    ...TOOLS.map((tool) => ({
      label: `Tool: ${tool.label}`,
      keys: tool.keys.map((key) => key.toUpperCase()),
      run: () => (bench.tool = tool.id),
    })),
    { label: 'Select all', keys: ['Ctrl+A'], run: selectAll },
    { label: 'Deselect', keys: ['Escape'], run: deselect },
    { label: 'Copy', keys: ['Ctrl+C'], disabled: !hasSelection, run: () => copy(desk.board) },
    {
      label: 'Cut',
      keys: ['Ctrl+X'],
      disabled: !hasSelection,
      run: () => (copy(desk.board), erase(desk, true)),
    },
    {
      label: 'Paste',
      keys: ['Ctrl+V'],
      disabled: !bench.clip,
      run: () => (bench.select(), (bench.tool = 'stamp')),
    },
    {
      label: 'Delete the selection',
      keys: ['Delete', 'Backspace'],
      disabled: !hasSelection,
      run: () => erase(desk),
    },
    { label: 'Use the tool at the cursor', keys: ['Enter'], disabled: !isOnCanvas, run: () => useTool(desk) },
    ...Object.entries(ARROWS).map(([name, by]) => ({
      label: `Nudge ${name.toLowerCase()}`,
      keys: [`Arrow${name}`],
      disabled: !isOnCanvas,
      run: () => nudge(desk, by),
    })),
  ];
}
