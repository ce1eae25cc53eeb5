// A layout's layers of decoration, and the edits that change the list.
import {
  blankLayer,
  EMPTY_CELL,
  splitRow,
  type DecorationLayer,
  type DecorationStamp,
  type JsonEdit,
  type Path,
} from '@lairsmith/packs';
import { asFields, asList, asNumber, asString, freeItemId } from '../../definitions/plain.ts';
import type { Layout } from '../layout.ts';
import type { ToolContext } from '../tool.ts';

/** A layer and its place in the list. A new one is not in the layout until something is put on it. */
export interface PlacedLayer {
  layer: DecorationLayer;
  index: number;
  isNew?: boolean;
}

/** Reads each value once, so that what an edit left alone stays the same object. */
function readOnce<Read>(read: (value: unknown) => Read): (value: unknown) => Read {
  const known = new WeakMap<object, Read>();
  return (value) =>
    typeof value === 'object' && value !== null
      ? known.set(value, known.get(value) ?? read(value)).get(value)!
      : read(value);
}

// A draft leaves out each value that is wrong, so only those that are required need a stand-in.
const readStamps = readOnce((list) =>
  asList(list).map((stamp): DecorationStamp => {
    const { sprite, x, y } = asFields(stamp);
    return { ...asFields(stamp), sprite: asString(sprite) ?? '', x: asNumber(x), y: asNumber(y) };
  }),
);
const readLayer = readOnce((layer): DecorationLayer => {
  const { id, stamps } = asFields(layer);
  return { ...blankLayer(''), ...asFields(layer), id: asString(id) ?? '', stamps: readStamps(stamps) };
});
const readLayers = readOnce((list) => asList(list).map(readLayer));

/** A layout's layers, lowest first, though it may be unfinished or wrong. */
export const layersOf = ({ roles, value }: Layout): readonly DecorationLayer[] =>
  readLayers(roles.hasDecoration ? value.decoration : undefined);

/** The path of a layer, or of something in it. */
export const layerPath = (index: number, ...inner: Path): Path => ['decoration', index, ...inner];

/** Whether the tools may change a layer. */
export const isEditable = ({ layer }: PlacedLayer): boolean => !layer.hidden && !layer.locked;

/** Whether a layer came from a map, so that the next import replaces it. */
export const isImported = ({ value }: Layout, { layer }: PlacedLayer): boolean =>
  asList(asFields(value.imported).decoration).includes(layer.id);

/** The layers as they are seen, the topmost first. */
export const stackOf = (layout: Layout): PlacedLayer[] =>
  layersOf(layout)
    .map((layer, index) => ({ layer, index }))
    .toSorted((a, b) => Number(b.layer.over) - Number(a.layer.over) || b.index - a.index);

/** A layer that the layout does not have yet, just above another, or else the topmost under the units. */
export function newLayer(layout: Layout, below?: PlacedLayer): PlacedLayer {
  const layers = layersOf(layout);
  const over = below?.layer.over ?? false;
  // At the end of the list where that looks the same, since a patch can then append it.
  const next = layers.findIndex((other, index) => below && index > below.index && other.over === over);
  return {
    layer: { ...blankLayer(freeItemId('props', layers)), over },
    index: next < 0 ? layers.length : next,
    isNew: true,
  };
}

/** The layer that the tools work on: the chosen one, or the topmost under the units if it takes anything and is no map's, or a new one. */
export function activeLayer({ layout, state }: Pick<ToolContext, 'layout' | 'state'>): PlacedLayer {
  const stack = stackOf(layout);
  const top = stack.find(({ layer }) => !layer.over);
  const takesAnything = top && isEditable(top) && top.layer.on === undefined && !isImported(layout, top);
  return stack.find(({ layer }) => layer.id === state.layer) ?? (takesAnything ? top : newLayer(layout));
}

/** The edit that adds a layer, if it is new. */
export const addLayer = ({ layer, index, isNew }: PlacedLayer): JsonEdit[] =>
  isNew ? [{ op: 'insert', path: layerPath(index), value: layer }] : [];

/** The edits that take a layer away. */
export const removeLayer = (layout: Layout, { index }: PlacedLayer): JsonEdit[] => [
  { op: 'remove', path: layersOf(layout).length === 1 ? ['decoration'] : layerPath(index) },
];

/** The rows of the layers panel: the layers from the top, with the units among them. */
export function panelRowsOf(layout: Layout): (PlacedLayer | 'units')[] {
  const stack = stackOf(layout);
  return [...stack.filter(({ layer }) => layer.over), 'units', ...stack.filter(({ layer }) => !layer.over)];
}

/** The edits that move a layer to a row of the panel, which may take it past the units. */
export function moveLayer(layout: Layout, { layer, index }: PlacedLayer, row: number): JsonEdit[] {
  const others = panelRowsOf(layout).filter((one) => one === 'units' || one.index !== index);
  if (row < 0 || row > others.length) return [];
  const over = row <= others.indexOf('units');
  const [above, below] = [others[row - 1], others[row]];
  const placeOf = (other: PlacedLayer) => other.index - Number(other.index > index);
  const to =
    typeof below === 'object' ? placeOf(below) + 1 : typeof above === 'object' ? placeOf(above) : index;
  const edits: JsonEdit[] =
    over === layer.over ? [] : [{ op: 'set', path: layerPath(index, 'over'), value: over }];
  return to === index ? edits : [...edits, { op: 'move', path: layerPath(index), to }];
}

const countCells = readOnce((rows) =>
  asList(rows).reduce<number>(
    (sum, row) => sum + splitRow(String(row)).filter((word) => word !== EMPTY_CELL).length,
    0,
  ),
);

/** Whether some layer has cells on most of a layout, so that painting its tiles would not show. */
export const hidesTiles = (layout: Layout): boolean =>
  layersOf(layout).some(
    ({ hidden, rows, cellSize = layout.tileSize }) =>
      !hidden && countCells(rows) * (cellSize / layout.tileSize) ** 2 > (layout.width * layout.height) / 2,
  );
