import { expect, test } from 'vitest';
import { edited } from '../../definitions/plain.ts';
import { OpenPack } from '../../definitions/testing/open.ts';
import { Bench, type Tool } from '../bench.ts';
import { relocate, withTidyLegend } from '../ground.ts';
import { markersOf } from '../markers.ts';
import { clearArea, copyArea } from '../regions.ts';
import { resize } from '../resize.ts';
import { paint, sheetOf, type Sheet } from '../sheet.ts';
import { place, select, stamp } from './arranging.ts';
import { brush, erase, fill, line, pick, rectangle } from './painting.ts';

const { library } = new OpenPack();
const legend = { '#': 'base:wall', '.': 'base:floor' };
const sheet = (picture: string, more = {}) =>
  sheetOf({ legend, tileSize: 10, rows: picture.split(' '), ...more });
const picture = ({ rows }: Sheet) => rows.join(' ');
const EMPTY = sheet('..... ..... .....');

/** Drags a tool through the middles of some cells. */
function use(tool: Tool, on: Sheet, cells: number[][], bench = new Bench(), shiftKey = false): Sheet {
  const touches = cells.map(([x = 0, y = 0]) => ({ x: x * 10 + 5, y: y * 10 + 5, shiftKey }));
  const stroke = tool.begin({ sheet: on, bench, library }, touches[0]!);
  return sheetOf(edited(on, touches.map(stroke).at(-1)!));
}

const benchWith = (settings: Partial<Bench>) => Object.assign(new Bench(), settings);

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
        new Bench(),
        true,
      ),
    ),
  ).toBe('.###. .#.#. .###.');
});

test('a fill does not leak through a corner', () => {
  expect(picture(use(fill, sheet('..#.. .#... #....'), [[0, 0]]))).toBe('###.. ##... #....');
});

test('mirrors paint every image, and place a thing on the axis once', () => {
  const bench = benchWith({ mirror: { x: true, y: true } });
  expect(picture(use(brush, EMPTY, [[1, 0]], bench))).toBe('.#.#. ..... .#.#.');
  expect(use(place, EMPTY, [[2, 0]], bench).crystalPositions).toEqual([
    { x: 25, y: 5 },
    { x: 25, y: 25 },
  ]);
});

test('a tile that the legend lacks gets a character, and can be picked up again', () => {
  const painted = use(brush, EMPTY, [[0, 0]], benchWith({ tile: 'base:door' }));
  expect(painted.legend[painted.rows[0]![0]!]).toBe('base:door');
  const bench = new Bench();
  use(pick, painted, [[0, 0]], bench);
  expect(bench.tile).toBe('base:door');
});

test('erasing takes a thing before the tile under it', () => {
  const once = use(erase, sheet('##', { crystalPositions: [{ x: 5, y: 5 }] }), [[0, 0]]);
  expect([picture(once), once.crystalPositions, picture(use(erase, once, [[0, 0]]))]).toEqual([
    '##',
    [],
    '.#',
  ]);
});

test('positions snap to middles and edges, or to whole pixels with snapping off', () => {
  expect(use(place, EMPTY, [[1.2, 0.45]]).crystalPositions).toEqual([{ x: 15, y: 10 }]);
  expect(use(place, EMPTY, [[1.2, 0.33]], benchWith({ snaps: false })).crystalPositions).toEqual([
    { x: 17, y: 8 },
  ]);
});

const ROOM = sheet('#.... ##... .....', { entrances: [{ id: 'north', x: 15, y: 5, waypoints: [] }] });
const CORNER = { left: 0, top: 0, right: 1, bottom: 1 };

test('a moved area takes its things along, leaves floor, and stops at the edge', () => {
  const moved = use(
    select,
    ROOM,
    [
      [0, 0],
      [7, 1],
    ],
    benchWith({ area: CORNER }),
  );
  expect([picture(moved), moved.entrances[0]]).toMatchObject(['..... ...#. ...##', { x: 45, y: 15 }]);
});

test('a pasted entrance gets an id of its own', () => {
  const pasted = use(stamp, ROOM, [[2, 0]], benchWith({ clip: copyArea(ROOM, CORNER) }));
  expect([picture(pasted), pasted.entrances.map(({ id }) => id)]).toEqual([
    '#.#.. ####. .....',
    ['north', 'north-2'],
  ]);
});

test('a resize keeps the anchored corner, and things move with their tiles', () => {
  const resized = sheetOf(edited(ROOM, resize(ROOM, { x: 6, y: 4 }, { x: 1, y: 1 }, library).edits));
  expect([picture(resized), resized.entrances[0]]).toMatchObject([
    '...... .#.... .##... ......',
    { x: 25, y: 15 },
  ]);
});

test('a filled rectangle is mirrored both ways, and stops at the edge', () => {
  const bench = benchWith({ mirror: { x: true, y: true } });
  expect(
    picture(
      use(
        rectangle,
        EMPTY,
        [
          [1, 0],
          [-3, -3],
        ],
        bench,
      ),
    ),
  ).toBe('##.## ..... ##.##');
});

test('an entrance that is placed or dragged into a wall opens it, and a crystal does not', () => {
  const walled = sheet('### ...');
  const placed = use(place, walled, [[0, 0]], benchWith({ thing: { is: 'entrance' } }));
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
const ROUTES = sheet('...... ...... ......', {
  entrances: [
    { id: 'gate', ...at(0, 0), waypoints: [at(1, 0), at(0, 1)] },
    { id: 'well', ...at(0, 2), waypoints: [at(5, 0), at(1, 1)] },
  ],
  keeperStart: at(1, 1),
});

test('a pasted entrance brings its own route, and the routes and the start that were there stay', () => {
  const pasted = use(stamp, ROUTES, [[4, 1]], benchWith({ clip: copyArea(ROUTES, CORNER) }));
  expect(pasted.entrances).toEqual([
    ...ROUTES.entrances,
    { id: 'gate-2', ...at(4, 1), waypoints: [at(5, 1), at(4, 2)] },
  ]);
  expect(pasted.keeperStart).toEqual(ROUTES.keeperStart);
});

test('what is cut and pasted back keeps its ids and routes', () => {
  const cut = sheetOf(edited(ROUTES, clearArea(ROUTES, CORNER, library, true)));
  const pasted = use(stamp, cut, [[0, 0]], benchWith({ clip: copyArea(ROUTES, CORNER) }));
  expect(pasted).toEqual({ ...ROUTES, entrances: ROUTES.entrances.toReversed() });
});

test('shrinking brings what would be cut off to the nearest free floor', () => {
  const room = sheet('..#.. ..#..', { crystalPositions: [at(1, 0), at(4, 0)] });
  const { edits, broughtIn } = resize(room, { x: 3, y: 2 }, { x: 0, y: 0 }, library);
  expect([sheetOf(edited(room, edits)).crystalPositions, broughtIn]).toEqual([[at(1, 0), at(1, 1)], 1]);
});

test("erasing leaves the room's own floor", () => {
  const own = new OpenPack({ 'tiles.json': '{ "moss": { "name": "Moss", "scatter": false } }' }).library;
  const room = sheet('#,,.', { legend: { ...legend, ',': 'mod:moss' } });
  const touch = { ...at(0, 0), shiftKey: false };
  const edits = erase.begin({ sheet: room, bench: new Bench(), library: own }, touch)(touch);
  expect(picture(sheetOf(edited(room, edits)))).toBe(',,,.');
});

test('with a mirror on, erasing takes a thing and its like, but nothing else', () => {
  const placements = [at(0, 0), at(4, 0)].map((point) => ({ trap: 'base:spikes', ...point }));
  const room = { ...EMPTY, placements, crystalPositions: [at(0, 2)] };
  const erased = use(erase, room, [[0, 0]], benchWith({ mirror: { x: true, y: true } }));
  expect([erased.placements, erased.crystalPositions]).toEqual([[], [at(0, 2)]]);
});

test.each([
  ['along the wall', '#.## #..# ####', at(2, 0), '##.# #..# ####'],
  ['into the room', '#.## #..# ####', at(1, 1), '#### #..# ####'],
  ['off the sheet', '#.## #..# ####', at(1, -1), '#.## #..# ####'],
  ['out of a wide gap', '#..# #..# ####', at(1, 1), '#..# #..# ####'],
])('an entrance that is moved %s leaves the wall as it should be', (_, before, to, after) => {
  const room = sheet(before, { entrances: [at(1, 0)] });
  const moved = sheetOf(edited(room, relocate(room, markersOf(room)[0]!, to, library)));
  expect([picture(moved), moved.entrances[0]?.y]).toEqual([after, Math.max(5, to.y)]);
});

test('a waypoint goes on a trap, and a trap under a waypoint', () => {
  const trap = { is: 'placement', fields: { trap: 'base:spikes' } } as const;
  const trapped = use(place, ROUTES, [[1, 0]], benchWith({ thing: trap }));
  const room = { ...ROOM, placements: [{ trap: 'base:spikes', ...at(3, 1) }] };
  const routed = use(place, room, [[3, 1]], benchWith({ thing: { is: 'waypoint' } }));
  expect([trapped.placements.length, routed.entrances[0]?.waypoints]).toEqual([1, [at(3, 1)]]);
});

test("painting and unpainting another pack's layout leaves no patch", () => {
  const pack = new OpenPack({ 'tiles.json': '{ "moss": { "name": "Moss" } }' });
  const { id, value } = pack.library.usable('layouts')[0]!;
  const { rows, legend: known } = sheetOf(value);
  for (const tile of ['mod:moss', known[rows[0]![0]!]!]) {
    const layout = pack.get('layouts', id);
    const edits = paint(sheetOf(layout.value), [{ x: 0, y: 0, tile }], pack.library);
    pack.edit('layouts', id, ...withTidyLegend(layout, edits, pack.library));
  }
  expect(pack.text('layouts.json')?.trim()).toBe('{}');
});
