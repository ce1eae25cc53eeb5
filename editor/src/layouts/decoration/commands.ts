import { DECORATION_LIMITS, idFrom, type JsonEdit } from '@lairsmith/packs';
import type { Command } from '../../ui/command.ts';
import { askName } from '../../ui/dialog.ts';
import type { LayoutHost } from '../commands.ts';
import { brushInHand, turned, turnedStamp, type Turn } from './brush.ts';
import {
  activeLayer,
  addLayer,
  layerPath,
  layersOf,
  moveLayer,
  newLayer,
  panelRowsOf,
  removeLayer,
} from './layers.ts';
import { selectedStamp } from './stamps.ts';

const TURNS: readonly (Pick<Command, 'label' | 'icon' | 'keys'> & { turn: Turn })[] = [
  { turn: 'flipX', label: 'Flip left and right', icon: 'flipX', keys: ['X'] },
  { turn: 'flipY', label: 'Flip top and bottom', icon: 'flipY', keys: ['Y'] },
  { turn: 'counterclockwise', label: 'Turn left', icon: 'reset', keys: ['Shift+Z'] },
  { turn: 'clockwise', label: 'Turn right', icon: 'turn', keys: ['Z'] },
];

function turn(host: LayoutHost, how: Turn): void {
  const { editing } = host;
  const [selected, brush] = [editing.state.tool === 'select' && selectedStamp(editing), brushInHand(editing)];
  if (selected)
    host.commit('Turn a stamp', [
      { op: 'set', path: selected.path, value: turnedStamp(selected.stamp, how) },
    ]);
  else if (brush) editing.state.brush = turned(brush, how);
}

/** Flipping and turning: of the selected stamp while the tool is Select, and otherwise of the brush. */
export const turnCommands = (host: LayoutHost): Command[] =>
  TURNS.map(({ turn: how, ...command }) => ({ ...command, run: () => turn(host, how) }));

/** Changes the list of layers, and makes one the active layer. A selected stamp's place would no longer hold. */
export function changeLayers(host: LayoutHost, label: string, edits: JsonEdit[], active?: string): void {
  host.editing.state.select();
  host.editing.state.layer = active;
  host.commit(label, edits);
}

/** Asks for another name for the active layer. */
export async function renameLayer(host: LayoutHost): Promise<void> {
  const { id } = activeLayer(host.editing).layer;
  const objection = (words: string) => {
    const name = idFrom(words);
    if (!name) return 'Use some letters from a to z.';
    const isTaken = name !== id && layersOf(host.editing.layout).some((layer) => layer.id === name);
    return isTaken ? 'Another layer has that name.' : undefined;
  };
  const words = await askName({
    title: 'Rename the layer',
    action: 'Rename',
    label: 'Name',
    value: id,
    objection,
  });
  const index = layersOf(host.editing.layout).findIndex((layer) => layer.id === id);
  if (words === undefined || index < 0) return;
  const value = idFrom(words);
  changeLayers(host, 'Rename a layer', [{ op: 'set', path: layerPath(index, 'id'), value }], value);
}

/** What can be done to the list of layers, and to the active one. */
export function layerCommands(host: LayoutHost): Command[] {
  const { layout } = host.editing;
  const [active, rows] = [activeLayer(host.editing), panelRowsOf(layout)];
  const { isNew = false, layer } = active;
  const row = rows.findIndex((one) => one !== 'units' && one.index === active.index);
  const move = (by: number) =>
    changeLayers(host, 'Move a layer', moveLayer(layout, active, row + by), layer.id);
  const fresh = isNew ? active : newLayer(layout, active);
  return [
    {
      label: 'Add a layer',
      icon: 'add',
      disabled: layersOf(layout).length >= DECORATION_LIMITS.layers,
      run: () => changeLayers(host, 'Add a layer', addLayer(fresh), fresh.layer.id),
    },
    { label: 'Rename the layer', icon: 'rename', disabled: isNew, run: () => renameLayer(host) },
    { label: 'Raise the layer', icon: 'up', keys: ['PageUp'], disabled: isNew, run: () => move(-1) },
    { label: 'Lower the layer', icon: 'down', keys: ['PageDown'], disabled: isNew, run: () => move(1) },
    {
      label: 'Delete the layer',
      icon: 'delete',
      disabled: isNew,
      run: () => changeLayers(host, 'Delete a layer', removeLayer(layout, active)),
    },
  ];
}
