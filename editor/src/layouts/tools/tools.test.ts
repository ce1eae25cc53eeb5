import { expect, test } from 'vitest';
import { edited } from '../../definitions/plain.ts';
import { OpenPack } from '../../definitions/testing/open.ts';
import { Bench, type Tool } from '../bench.ts';
import { copyArea, resize } from '../regions.ts';
import { sheetOf, type Sheet } from '../sheet.ts';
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
  const resized = sheetOf(edited(ROOM, resize(ROOM, { x: 6, y: 4 }, { x: 1, y: 1 }, library)));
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
