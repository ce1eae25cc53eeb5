import { blankLayer, layoutRolesOf, type DecorationLayer, type JsonEdit } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { rename } from '../../definitions/life-cycle.ts';
import { OpenPack } from '../../definitions/testing/open.ts';
import {
  brushOf,
  picturesOf,
  stampOf,
  turned,
  turnedStamp,
  type Brush,
  type Turn,
} from '../decoration/brush.ts';
import { withTidyLetters } from '../decoration/layer-draft.ts';
import { layersOf, moveLayer, panelRowsOf, stackOf } from '../decoration/layers.ts';
import { lightCell, selectedCell } from '../decoration/lifting.ts';
import { layoutOf, withEdits, type Layout } from '../layout.ts';
import { resize } from '../resize.ts';
import { clearSelection, copySelection, moveSelection, pasteSelection } from '../selection.ts';
import { ToolState } from '../tool.ts';
import { toolOf } from './index.ts';

const { library } = new OpenPack();
const roles = layoutRolesOf(library.kind('layouts'))!;
/** It has eight frames across. */
const sprite = 'base:dressing';
const BLOCK: Brush = { sprite, frame: 1, columns: 2, rows: 2 };

const room = (...layers: Partial<DecorationLayer>[]) =>
  layoutOf(roles, {
    legend: { '.': 'base:floor' },
    tileSize: 10,
    rows: ['.....', '.....', '.....'],
    decoration: layers.map((layer, index) => ({
      ...blankLayer(`layer-${index}`),
      sprites: { a: sprite },
      ...layer,
    })),
  });

const editingOf = (layout: Layout, settings: Partial<ToolState> = {}) => ({
  layout,
  library,
  state: Object.assign(new ToolState(), { isDecorating: true, brush: { sprite, frame: 3 } }, settings),
});

/** The edits of a tool that is dragged through the middles of some tiles. */
function editsOf(editing: ReturnType<typeof editingOf>, tool: string, ...tiles: number[][]): JsonEdit[] {
  const touches = tiles.map(([x = 0, y = 0]) => ({ x: x * 10 + 5, y: y * 10 + 5, shiftKey: false }));
  return withTidyLetters(
    editing.layout,
    touches.map(toolOf(editing, tool).begin(editing, touches[0]!)).at(-1)!,
  );
}

const use = (editing: ReturnType<typeof editingOf>, tool: string, ...tiles: number[][]) =>
  layersOf(withEdits(editing.layout, editsOf(editing, tool, ...tiles)));

test('the first prop starts a layer, and leaves the tile under it as it was', () => {
  const editing = editingOf(room());
  const after = withEdits(editing.layout, editsOf(editing, 'brush', [1, 1], [3, 1]));
  expect(layersOf(after)).toMatchObject([{ id: 'props', sprites: { a: sprite }, rows: ['', '. a3 a3 a3'] }]);
  expect(after.rows).toEqual(editing.layout.rows);
});

test('a block is laid side by side, by the brush, the rectangle and the fill', () => {
  const editing = editingOf(room({ rows: ['. . . a0', '. . . a0', '. . . a0'] }), { brush: BLOCK });
  expect(use(editing, 'brush', [0, 0], [2, 0])[0]!.rows).toEqual([
    'a1 a2 a1 a2',
    'a9 a10 a9 a10',
    '. . . a0',
  ]);
  expect(use(editing, 'rectangle', [0, 0], [2, 0])[0]!.rows[0]).toBe('a1 a2 a1 a0');
  expect(use(editing, 'fill', [0, 0])[0]!.rows).toEqual(['a1 a2 a1 a0', 'a9 a10 a9 a0', 'a1 a2 a1 a0']);
});

test.each<[Turn, string[]]>([
  ['flipX', ['a2/h a1/h', 'a10/h a9/h']],
  ['flipY', ['a9/v a10/v', 'a1/v a2/v']],
  ['clockwise', ['a9/hd a1/hd', 'a10/hd a2/hd']],
  ['counterclockwise', ['a2/vd a10/vd', 'a1/vd a9/vd']],
])('%s moves the frames of a block, and turns each', (turn, rows) => {
  expect(use(editingOf(room({}), { brush: turned(BLOCK, turn) }), 'brush', [0, 0])[0]!.rows).toEqual(rows);
});

test('a stamp and a brush that are turned alike look alike', () => {
  const turns: Turn[] = ['clockwise', 'flipX', 'clockwise', 'flipY', 'counterclockwise', 'flipX'];
  const looks = (brush: Brush) =>
    picturesOf(brush, library)
      .flat()
      .map((one) => [one.frame, !!one.flipX, !!one.flipY, !!one.diagonal]);
  let [brush, stamp] = [BLOCK, stampOf(BLOCK, { x: 0, y: 0 })];
  for (const turn of turns) {
    [brush, stamp] = [turned(brush, turn), turnedStamp(stamp, turn)];
    expect(looks(brushOf(stamp))).toEqual(looks(brush));
    expect(looks(brushOf(stampOf(brush, stamp)))).toEqual(looks(brush));
  }
});

test('mirrored painting flips what it paints, and a layer has cells of its own size and place', () => {
  expect(
    use(editingOf(room({}), { mirror: { x: true, y: false } }), 'brush', [0, 0], [2, 0])[0]!.rows,
  ).toEqual(['a3 a3 a3 a3/h a3/h']);
  expect(use(editingOf(room({ cellSize: 5, offset: { x: 7, y: 0 } })), 'brush', [2, 0])[0]!.rows).toEqual([
    '',
    '. . . a3',
  ]);
});

test('erasing takes a stamp before the cell under it, and a letter with its last cell', () => {
  const stamps = [{ sprite, frame: 0, x: 7, y: 7 }];
  const layout = room({ sprites: { a: sprite, b: 'base:torch' }, rows: ['a1 b'], stamps });
  expect(use(editingOf(layout), 'erase', [0, 0])).toMatchObject([{ rows: ['a1 b'], stamps: [] }]);
  const [layer] = use(editingOf(layout), 'erase', [1, 0]);
  expect([layer!.rows, layer!.sprites]).toEqual([['a1'], { a: sprite }]);
});

test('the eyedropper takes a cell or a stamp, and a stamp is dragged no further than the edge', () => {
  const stamps = [{ sprite: 'base:torch', x: 36, y: 14, light: { radius: 9, color: '#ffffff' } }];
  const editing = editingOf(room({ rows: ['a7/hd'] }, { stamps }));
  use(editing, 'pick', [0, 0]);
  expect(use(editing, 'brush', [1, 0])[1]!.rows).toEqual(['. a7/hd']);
  use(editing, 'pick', [3, 1]);
  expect(use(editing, editing.state.tool, [0, 2])[1]!.stamps[1]).toEqual({ ...stamps[0], x: 5, y: 25 });
  expect(use(editing, 'select', [3, 1], [9, 0])[1]!.stamps).toMatchObject([{ x: 50, y: 4 }]);
});

test('a region takes along the layers that are not locked, or in decoration only the active one', () => {
  const layer = { rows: ['a1 a2'], stamps: [{ sprite, x: 3, y: 3 }] };
  const [layout, region] = [
    room(layer, layer, { ...layer, locked: true }),
    { left: 0, top: 0, right: 0, bottom: 0 },
  ];
  const [all, one] = [editingOf(layout, { isDecorating: false }), editingOf(layout, { layer: 'layer-0' })];
  const moved = { rows: ['. a2', '. . a1'], stamps: [{ x: 23, y: 13 }] };
  const after = (edits: JsonEdit[]) => layersOf(withEdits(layout, edits));
  expect(after(moveSelection(all, region, { x: 2, y: 1 }))).toMatchObject([moved, moved, layer]);
  expect(after(clearSelection(one, region, false))).toMatchObject([
    { rows: ['. a2'], stamps: [] },
    layer,
    layer,
  ]);
  expect(after(pasteSelection(one, copySelection(one, region), { x: 3, y: 0 }))).toMatchObject([
    { rows: ['a1 a2 . a1'], stamps: [{ x: 3 }, { x: 33 }] },
    layer,
    layer,
  ]);
});

test('a resize keeps every layer on its tiles, and drops what is cut off', () => {
  const stamps = [
    { sprite, x: 3, y: 3 },
    { sprite, x: 45, y: 3 },
  ];
  const layout = room({ rows: ['a1 a2 a3'], stamps, locked: true }, { cellSize: 4, rows: ['. . . . . a1'] });
  const resized = (x: number, y: number) =>
    layersOf(withEdits(layout, resize(layout, { x, y }, { x: 1, y: 1 }, library).edits));
  expect(resized(4, 4)).toMatchObject([
    { rows: ['', 'a2 a3'], stamps: [{ x: 35, y: 13 }] },
    // Its cell was at 20, 0, and is at 10, 10.
    { rows: ['', '', '', '. . . a1'], offset: { x: -2, y: -2 } },
  ]);
});

test('a layer that is moved to a row of the panel is then in that row', () => {
  const layout = room({ over: true }, {}, {}, { over: true });
  const ids = (of: Layout) => panelRowsOf(of).map((row) => (row === 'units' ? row : row.layer.id));
  for (const placed of stackOf(layout))
    for (let row = 0; row < 5; row++) {
      const others = ids(layout).filter((id) => id !== placed.layer.id);
      expect(ids(withEdits(layout, moveLayer(layout, placed, row)))).toEqual(
        others.toSpliced(row, 0, placed.layer.id),
      );
    }
});

function paintIn(pack: OpenPack, id: string, brush: Brush, ...tiles: number[][]): void {
  const layout = { ...layoutOf(roles, pack.get('layouts', id).value) };
  const scale = layout.tileSize / 10;
  const editing = { ...editingOf(layout, { brush }), library: pack.library };
  pack.edit(
    'layouts',
    id,
    ...editsOf(editing, 'brush', ...tiles.map((tile) => tile.map((place) => place * scale))),
  );
}

test("a stroke changes one line of the file, and a sprite's new name follows", () => {
  const pack = new OpenPack({
    'sprites.json': '{ "rug": { "extends": "base:dressing" } }',
    'layouts.json': '{\n  "hall": { "extends": "base:empty", "decoration": [] }\n}',
  });
  paintIn(pack, 'mod:hall', { sprite: 'mod:rug', frame: 3 }, [1, 0], [1, 2]);
  const before = pack.text('layouts.json')!.split('\n');
  paintIn(pack, 'mod:hall', { sprite: 'mod:rug', frame: 4 }, [3, 1]);
  const changed = pack
    .text('layouts.json')!
    .split('\n')
    .filter((line, at) => line !== before[at]);
  expect(changed.map((line) => line.trim())).toEqual(['". a3 . a4",']);
  const uses = pack.load().usesOf('sprites', 'mod:rug');
  pack.workspace.transact('Rename', (change) =>
    rename(change, pack.library, pack.get('sprites', 'mod:rug'), 'mat', uses),
  );
  expect(pack.text('layouts.json')).toContain('{ "a": "mat" }');
});

test("a prop in another pack's room is a layer beside that room's own", () => {
  const pack = new OpenPack();
  paintIn(pack, 'base:empty', { sprite, frame: 3 }, [1, 0]);
  expect(JSON.parse(pack.text('layouts.json')!)).toEqual({
    'base:empty': { decoration: { $append: [{ id: 'props', sprites: { a: sprite }, rows: ['. a3'] }] } },
  });
});

test('what is wrong in the text is left out of the layers, and the rest is there', () => {
  const layer = {
    id: 'odd',
    opacity: 'half',
    offset: 3,
    sprites: [],
    rows: ['a1'],
    stamps: [{ x: 'left', light: 1 }],
  };
  const pack = new OpenPack({
    'layouts.json': JSON.stringify({ 'base:empty': { decoration: [layer, { rows: [7] }] } }),
  });
  expect(layersOf(layoutOf(roles, pack.get('layouts', 'base:empty').value))).toEqual([
    { ...blankLayer('odd'), rows: ['a1'], stamps: [{ sprite: '', x: 0, y: 0 }] },
    blankLayer(''),
  ]);
});

test("the first stroke on an imported map starts a layer of one's own", () => {
  const imported = layoutOf(roles, { ...room({}).value, imported: { decoration: ['layer-0'] } });
  const painted = withEdits(imported, editsOf(editingOf(imported), 'brush', [0, 0]));
  expect(use(editingOf(painted), 'brush', [1, 0])).toMatchObject([
    { id: 'layer-0', rows: [] },
    { id: 'props', rows: ['a3 a3'] },
  ]);
});

test('a click selects a cell, and light lifts it into a stamp where it stood', () => {
  const editing = editingOf(room({ rows: ['', 'a1 a2/h'] }, {}));
  editsOf(editing, 'select', [1, 1]);
  const { edits, path } = lightCell(editing, selectedCell(editing)!);
  expect([editing.state.layer, path]).toEqual(['layer-0', ['decoration', 0, 'stamps', 0]]);
  expect(layersOf(withEdits(editing.layout, edits))[0]).toMatchObject({
    rows: ['', 'a1'],
    stamps: [{ sprite, frame: 2, flipX: true, x: 15, y: 15, light: {} }],
  });
});
