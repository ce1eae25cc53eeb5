import { expect, test } from 'vitest';
import { layoutRolesOf } from '@lairsmith/packs';
import { edited } from '../../definitions/plain.ts';
import { OpenPack } from '../../definitions/testing/open.ts';
import { paint } from '../paint.ts';
import { ToolState, type Tool } from '../tool.ts';
import { relocate, withTidyLegend } from '../ground.ts';
import { markersOf } from '../markers.ts';
import { clearRegion, copyRegion } from '../regions.ts';
import { resize } from '../resize.ts';
import { layoutOf as read, type Layout } from '../layout.ts';
import { place, select, stamp } from './arranging.ts';
import { brush, erase, fill, line, pick, rectangle } from './painting.ts';

const { library } = new OpenPack();
const roles = layoutRolesOf(library.kind('layouts'))!;
const role = (name: string) => roles.markers.find((one) => one.name === name)!;
/** A layout, with its fields at hand. */
const layoutOf = (value: object) => ({ ...value, ...read(roles, value) });
const legend = { '#': 'base:wall', '.': 'base:floor' };
const layout = (picture: string, more = {}) =>
  layoutOf({ legend, tileSize: 10, rows: picture.split(' '), crystalPositions: [], placements: [], ...more });
const picture = ({ rows }: Layout) => rows.join(' ');
const EMPTY = layout('..... ..... .....');

/** Drags a tool through the middles of some cells. */
function use(tool: Tool, on: Layout, cells: number[][], state = new ToolState(), shiftKey = false): Layout {
  const touches = cells.map(([x = 0, y = 0]) => ({ x: x * 10 + 5, y: y * 10 + 5, shiftKey }));
  const stroke = tool.begin({ layout: on, state, library }, touches[0]!);
  return layoutOf(edited(on.value, touches.map(stroke).at(-1)!));
}

const stateWith = (settings: Partial<ToolState>) => Object.assign(new ToolState(), settings);

test('a fast brush leaves no gaps, and what is outside is passed over', () => {
  expect(
    picture(
      use(brush, EMPTY, [
        [0, 0],
        [9, 0],
        [4, 2],
      ]),
    ),
  ).toBe('##### ..... ....#');
});

test('a line and a rectangle go from the press to where the pointer ends', () => {
  expect(
    picture(
      use(line, EMPTY, [
        [0, 0],
        [4, 0],
        [2, 2],
      ]),
    ),
  ).toBe('#.... .#... ..#..');
  expect(
    picture(
      use(
        rectangle,
        EMPTY,
        [
          [3, 2],
          [1, 0],
        ],
        new ToolState(),
        true,
      ),
    ),
  ).toBe('.###. .#.#. .###.');
});

test('a fill does not leak through a corner', () => {
  expect(picture(use(fill, layout('..#.. .#... #....'), [[0, 0]]))).toBe('###.. ##... #....');
});

test('mirrors paint every image, and place a thing on the axis once', () => {
  const state = stateWith({ mirror: { x: true, y: true } });
  expect(picture(use(brush, EMPTY, [[1, 0]], state))).toBe('.#.#. ..... .#.#.');
  expect(use(place, EMPTY, [[2, 0]], state).crystalPositions).toEqual([
    { x: 25, y: 5 },
    { x: 25, y: 25 },
  ]);
});

test('a tile that the legend lacks gets a character, and can be picked up again', () => {
  const painted = use(brush, EMPTY, [[0, 0]], stateWith({ tile: 'base:door' }));
  expect(painted.legend[painted.rows[0]![0]!]).toBe('base:door');
  const state = new ToolState();
  use(pick, painted, [[0, 0]], state);
  expect(state.tile).toBe('base:door');
});

test('erasing takes a thing before the tile under it', () => {
  const once = use(erase, layout('##', { crystalPositions: [{ x: 5, y: 5 }] }), [[0, 0]]);
  expect([picture(once), once.crystalPositions, picture(use(erase, once, [[0, 0]]))]).toEqual([
    '##',
    [],
    '.#',
  ]);
});

test('positions snap to middles and edges, or to whole pixels with snapping off', () => {
  expect(use(place, EMPTY, [[1.2, 0.45]]).crystalPositions).toEqual([{ x: 15, y: 10 }]);
  expect(use(place, EMPTY, [[1.2, 0.33]], stateWith({ snaps: false })).crystalPositions).toEqual([
    { x: 17, y: 8 },
  ]);
});

const ROOM = layout('#.... ##... .....', { entrances: [{ id: 'north', x: 15, y: 5, waypoints: [] }] });
const CORNER = { left: 0, top: 0, right: 1, bottom: 1 };

test('a moved region takes its things along, leaves floor, and stops at the edge', () => {
  const moved = use(
    select,
    ROOM,
    [
      [0, 0],
      [7, 1],
    ],
    stateWith({ region: CORNER }),
  );
  expect([picture(moved), moved.entrances[0]]).toMatchObject(['..... ...#. ...##', { x: 45, y: 15 }]);
});

test('a pasted entrance gets an id of its own', () => {
  const pasted = use(stamp, ROOM, [[2, 0]], stateWith({ clip: copyRegion(ROOM, CORNER) }));
  expect([picture(pasted), pasted.entrances.map(({ id }) => id)]).toEqual([
    '#.#.. ####. .....',
    ['north', 'north-2'],
  ]);
});

test('a resize keeps the anchored corner, and things move with their tiles', () => {
  const resized = layoutOf(edited(ROOM.value, resize(ROOM, { x: 6, y: 4 }, { x: 1, y: 1 }, library).edits));
  expect([picture(resized), resized.entrances[0]]).toMatchObject([
    '...... .#.... .##... ......',
    { x: 25, y: 15 },
  ]);
});

test('a filled rectangle is mirrored both ways, and stops at the edge', () => {
  const state = stateWith({ mirror: { x: true, y: true } });
  expect(
    picture(
      use(
        rectangle,
        EMPTY,
        [
          [1, 0],
          [-3, -3],
        ],
        state,
      ),
    ),
  ).toBe('##.## ..... ##.##');
});

test('an entrance that is placed or dragged into a wall opens it, and a crystal does not', () => {
  const walled = layout('### ...');
  const placed = use(place, walled, [[0, 0]], stateWith({ thing: { role: role('entrance') } }));
  expect(picture(placed)).toBe('.## ...');
  expect(
    picture(
      use(select, placed, [
        [0, 0],
        [1, 0],
        [2, 0],
      ]),
    ),
  ).toBe('.#. ...');
  expect(picture(use(place, walled, [[0, 0]]))).toBe('### ...');
});

const at = (x: number, y: number) => ({ x: x * 10 + 5, y: y * 10 + 5 });
const ROUTES = layout('...... ...... ......', {
  entrances: [
    { id: 'gate', ...at(0, 0), waypoints: [at(1, 0), at(0, 1)] },
    { id: 'well', ...at(0, 2), waypoints: [at(5, 0), at(1, 1)] },
  ],
  keeperStart: at(1, 1),
});

test('a pasted entrance brings its own route, and the routes and the start that were there stay', () => {
  const pasted = use(stamp, ROUTES, [[4, 1]], stateWith({ clip: copyRegion(ROUTES, CORNER) }));
  expect(pasted.entrances).toEqual([
    ...ROUTES.entrances,
    { id: 'gate-2', ...at(4, 1), waypoints: [at(5, 1), at(4, 2)] },
  ]);
  expect(pasted.keeperStart).toEqual(ROUTES.keeperStart);
});

test('what is cut and pasted back keeps its ids and routes', () => {
  const cut = layoutOf(edited(ROUTES.value, clearRegion(ROUTES, CORNER, library, true)));
  const pasted = use(stamp, cut, [[0, 0]], stateWith({ clip: copyRegion(ROUTES, CORNER) }));
  expect(pasted.value).toEqual({ ...ROUTES.value, entrances: ROUTES.entrances.toReversed() });
});

test('shrinking brings what would be cut off to the nearest free floor', () => {
  const room = layout('..#.. ..#..', { crystalPositions: [at(1, 0), at(4, 0)] });
  const { edits, broughtIn } = resize(room, { x: 3, y: 2 }, { x: 0, y: 0 }, library);
  expect([layoutOf(edited(room.value, edits)).crystalPositions, broughtIn]).toEqual([
    [at(1, 0), at(1, 1)],
    1,
  ]);
});

test("erasing leaves the room's own floor", () => {
  const own = new OpenPack({ 'tiles.json': '{ "moss": { "name": "Moss", "scatter": false } }' }).library;
  const room = layout('#,,.', { legend: { ...legend, ',': 'mod:moss' } });
  const touch = { ...at(0, 0), shiftKey: false };
  const edits = erase.begin({ layout: room, state: new ToolState(), library: own }, touch)(touch);
  expect(picture(layoutOf(edited(room.value, edits)))).toBe(',,,.');
});

test('with a mirror on, erasing takes a thing and its like, but nothing else', () => {
  const placements = [at(0, 0), at(4, 0)].map((point) => ({ trap: 'base:spikes', ...point }));
  const room = layoutOf({ ...EMPTY.value, placements, crystalPositions: [at(0, 2)] });
  const erased = use(erase, room, [[0, 0]], stateWith({ mirror: { x: true, y: true } }));
  expect([erased.placements, erased.crystalPositions]).toEqual([[], [at(0, 2)]]);
});

test.each([
  ['along the wall', '#.## #..# ####', at(2, 0), '##.# #..# ####'],
  ['into the room', '#.## #..# ####', at(1, 1), '#### #..# ####'],
  ['off the layout', '#.## #..# ####', at(1, -1), '#.## #..# ####'],
  ['out of a wide gap', '#..# #..# ####', at(1, 1), '#..# #..# ####'],
])('an entrance that is moved %s leaves the wall as it should be', (_, before, to, after) => {
  const room = layout(before, { entrances: [at(1, 0)] });
  const moved = layoutOf(edited(room.value, relocate(room, markersOf(room)[0]!, to, library)));
  expect([picture(moved), moved.entrances[0]?.y]).toEqual([after, Math.max(5, to.y)]);
});

test('a waypoint goes on a trap, and a trap under a waypoint', () => {
  const trap = { role: role('placement'), fields: { trap: 'base:spikes' } } as const;
  const trapped = use(place, ROUTES, [[1, 0]], stateWith({ thing: trap }));
  const room = layoutOf({ ...ROOM.value, placements: [{ trap: 'base:spikes', ...at(3, 1) }] });
  const routed = use(place, room, [[3, 1]], stateWith({ thing: { role: role('waypoint') } }));
  expect([trapped.placements.length, routed.entrances[0]?.waypoints]).toEqual([1, [at(3, 1)]]);
});

test("painting and unpainting another pack's layout leaves no patch", () => {
  const pack = new OpenPack({ 'tiles.json': '{ "moss": { "name": "Moss" } }' });
  const { id, value } = pack.library.usable('layouts')[0]!;
  const { rows, legend: known } = layoutOf(value);
  for (const tile of ['mod:moss', known[rows[0]![0]!]!]) {
    const layout = pack.get('layouts', id);
    const edits = paint(layoutOf(layout.value), [{ x: 0, y: 0, tile }], pack.library);
    pack.edit('layouts', id, ...withTidyLegend(layout, layoutOf(layout.value), edits, pack.library));
  }
  expect(pack.text('layouts.json')?.trim()).toBe('{}');
});

test('a patrol joins a thing that can walk it, and goes wherever that goes', () => {
  const [orc, spikes] = [
    { monster: 'base:orc', x: 5, y: 5 },
    { trap: 'base:spikes', x: 25, y: 5 },
  ];
  const before = layout('..... ..... .....', { placements: [orc, spikes] });
  const touch = { x: 25, y: 5, shiftKey: false };
  const state = stateWith({ thing: { role: role('patrol') } });
  const stroke = place.begin(
    { layout: before, state, library, usesField: ({ fields }) => !fields?.trap },
    touch,
  );
  const patrolled = layoutOf(edited(before.value, stroke(touch)));
  expect(patrolled.value.placements).toEqual([{ ...orc, waypoints: [{ x: 25, y: 5 }] }, spikes]);
  const dragged = use(select, patrolled, [
    [0, 0],
    [1, 2],
  ]);
  expect(dragged.value.placements).toEqual([{ ...orc, x: 15, y: 25, waypoints: [{ x: 35, y: 25 }] }, spikes]);
  const { edits } = resize(patrolled, { x: 6, y: 3 }, { x: 1, y: 0 }, library);
  expect(edited(patrolled.value, edits)).toMatchObject({
    placements: [{ x: 15, waypoints: [{ x: 35 }] }, { x: 35 }],
  });
});

test('a resize can keep the outer wall at the edge, with its gap and what stands in that', () => {
  const room = layout('#### #..# #..# #.##', {
    entrances: [{ id: 'south', ...at(1, 3) }],
    crystalPositions: [at(2, 2)],
  });
  const sized = (x: number, y: number) =>
    layoutOf(edited(room.value, resize(room, { x, y }, { x: 0, y: 0 }, library, true).edits));
  expect([picture(sized(6, 5)), sized(6, 5).entrances]).toMatchObject([
    '###### #....# #....# #....# #.####',
    [at(1, 4)],
  ]);
  expect([picture(sized(4, 3)), sized(4, 3).entrances, sized(4, 3).crystalPositions]).toMatchObject([
    '#### #..# #.##',
    [at(1, 2)],
    [at(2, 1)],
  ]);
});
