import { defineGame, loadContent, sprites, tiles } from '@lairsmith/core';
import { decodeText, defineKind, field } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { importMap, readMap } from '../index.ts';
import { cellsOf, points, tiled, tileLayer, tmx } from '../testing/maps.ts';
import { bytesOf } from '../testing/pack.ts';

const point = { x: field.integer(), y: field.integer() };
const size = { width: field.integer(), height: field.integer() };
const arenas = defineKind({
  name: 'arenas',
  description: '',
  fields: {
    key: field.record(field.reference('tiles')),
    map: field.list(field.string()),
    playerStart: field.object(point),
    gates: field.list(
      field.object({
        id: field.id(),
        ...point,
        rate: field.number({ default: 1 }),
        route: field.list(field.object(point), { default: [] }),
        drops: field.optional(field.reference('prizes')),
        side: field.optional(field.choice(['red-team', 'blue-team'])),
        glow: field.optional(field.color()),
        isOpen: field.optional(field.boolean()),
        sign: field.optional(field.text()),
      }),
    ),
    patrol: field.list(field.object(point), { default: [] }),
    zones: field.list(field.object({ ...point, ...size }), { default: [] }),
    loot: field.list(field.object({ prize: field.reference('prizes'), ...point }), { default: [] }),
    music: field.choice(['calm', 'loud']),
    sky: field.color(),
  },
  roles: {
    grid: { rows: 'map', legend: 'key', tileSize: 10 },
    points: ['playerStart', 'gates'],
    paths: ['patrol', 'gates.route'],
    areas: ['zones'],
    things: ['loot'],
  },
});
const kinds = [sprites, tiles, defineKind({ name: 'prizes', description: '', fields: {} }), arenas];
const load = (sources) => loadContent(defineGame({ kinds, packs: [] }), sources);

const ROOM = '##### #...# #...# #####';
const at = (column, row) => ({ x: 10 * column + 5, y: 10 * row + 5 });
const mapOf = (objects) => tiled(ROOM, [tileLayer('Walls', ROOM), objects]);

async function bring(file, { written = {}, options = {} } = {}) {
  const all = {
    'pack.json': { format: 1, id: 'core', version: '1.0.0', name: 'Core' },
    'tiles.json': { sand: {}, rock: { solid: true } },
    'prizes.json': { 'health-pack': {} },
    ...written,
  };
  const files = new Map(Object.entries(all).map(([name, value]) => [name, bytesOf(value)]));
  const target = { game: await load([{ label: 'core', files }]), pack: 'core', load };
  const { map } = readMap({ name: 'pit.tmj', bytes: bytesOf(file), beside: () => undefined });
  const result = await importMap(map, { kinds, ...options }, target);
  const bytes = result.files.get('arenas/pit.json');
  return { ...result, pit: bytes && JSON.parse(decodeText(bytes)).pit };
}

test("a map's objects take the roles that they are named for", async () => {
  const objects = points(['Player_Start', 1, 1], ['gate A', 3, 1], ['Health Pack', 2, 2], ['gateway', 1, 2]);
  const line = [0, 16].map((x) => ({ x, y: 0 }));
  objects.objects.push(
    { name: 'zone', x: 0, y: 16, width: 48, height: 32 },
    { name: 'patrol', x: 24, y: 40, polyline: line },
  );
  const { pit, notes } = await bring(mapOf(objects));
  expect(pit).toMatchObject({
    key: { '#': 'core:rock', '.': 'core:sand' },
    map: ROOM.split(' '),
    playerStart: at(1, 1),
    gates: [{ id: 'gate-a', ...at(3, 1) }],
    patrol: [at(1, 2), at(2, 2)],
    zones: [{ x: 0, y: 10, width: 30, height: 20 }],
    loot: [{ prize: 'core:health-pack', ...at(2, 2) }],
  });
  expect(notes).toContain('  Left out 1 object "gateway".');
  expect(notes.join('\n')).toMatch(/taken if it is named for "playerStart", or "gate", or "route"/);
});

test('a polyline in TMX is a path', async () => {
  const walls = `<layer name="Walls" width="5" height="4"><data encoding="csv">${cellsOf(ROOM).join()}</data></layer>`;
  const line =
    '<objectgroup><object name="patrol" x="24" y="24"><polyline points="0,0 32,16"/></object></objectgroup>';
  expect((await bring(tmx(ROOM, walls + line))).pit.patrol).toEqual([at(1, 1), at(3, 2)]);
});

const spot = (name, column, row, more = {}) => ({ name, x: 16 * column + 8, y: 16 * row + 8, ...more });
const objectsMap = (...objects) => mapOf({ type: 'objectgroup', name: 'Objects', objects });
const DOWN = { polyline: [0, 16].map((y) => ({ x: 0, y })) };
const propertiesOf = (values) => ({
  properties: Object.entries(values).map(([name, value]) => ({ name, value })),
});
const leftOutOf = (notes) => notes.filter((note) => note.includes('Left out'));

test.each([
  ['drawn as a line', [spot('gate', 3, 1, DOWN)], [at(3, 2)]],
  [
    'nearest to the start of a line',
    [spot('route', 2, 1, DOWN), spot('gate', 3, 1), spot('gate', 0, 3)],
    [at(2, 1), at(2, 2)],
  ],
  [
    'alone with loose steps',
    [spot('gate', 3, 1), spot('route 1', 1, 1), spot('route 2', 1, 2)],
    [at(1, 1), at(1, 2)],
  ],
  [
    'linked to a line',
    [
      spot('gate', 3, 1, { properties: [{ name: 'Route', type: 'object', value: 7 }] }),
      spot('', 1, 1, { id: 7, ...DOWN }),
    ],
    [at(1, 1), at(1, 2)],
  ],
])('a point that is %s gets the path inside it', async (_, objects, route) => {
  const { pit, notes } = await bring(objectsMap(...objects));
  expect(pit.gates[0]).toEqual({ id: 'gate', ...at(3, 1), route });
  expect(leftOutOf(notes)).toEqual([]);
});

test.each([
  [/no "gates"/, [spot('route', 1, 1, DOWN)]],
  [/only a line tells which/, [spot('gate', 1, 1), spot('gate', 3, 1), spot('route', 2, 2)]],
  [/"gate" has its route already/, [spot('gate', 1, 1, DOWN), spot('route', 2, 1, DOWN)]],
  [/"speed" of "gate": there is no field/, [spot('gate', 1, 1, propertiesOf({ speed: 2 }))]],
  [/"rate" of "gate": .* must be a number/, [spot('gate', 1, 1, propertiesOf({ rate: 'fast' }))]],
  [
    /"drops" of "gate": none of the prizes is named "gem"/,
    [spot('gate', 1, 1, propertiesOf({ drops: 'gem' }))],
  ],
  [/"x" of "gate": the import decides/, [spot('gate', 1, 1, propertiesOf({ x: 3 }))]],
])('what is left out has its reason: %s', async (words, objects) => {
  expect(leftOutOf((await bring(objectsMap(...objects))).notes)).toEqual([expect.stringMatching(words)]);
});

test('custom properties set the fields of their names, again and again', async () => {
  const given = {
    Rate: '2.5',
    drops: 'Health Pack',
    side: 'Red_Team',
    glow: '#ff102030',
    is_open: true,
    sign: 'In',
  };
  const mapWith = (values) => ({
    ...objectsMap(spot('gate', 1, 1, { ...DOWN, ...propertiesOf(values) })),
    ...propertiesOf({ music: 'Loud' }),
  });
  const { pit } = await bring(mapWith(given));
  const gate = {
    drops: 'core:health-pack',
    side: 'red-team',
    glow: '#102030',
    isOpen: true,
    sign: { en: 'In' },
  };
  expect(pit).toMatchObject({ music: 'loud', gates: [{ ...gate, rate: 2.5 }] });
  const written = { 'arenas/pit.json': { pit } };
  expect((await bring(mapWith(given), { written })).files.size).toBe(0);
  pit.gates[0].route = [at(3, 2), at(2, 2)];
  expect((await bring(mapWith({ rate: 4 }), { written })).pit.gates).toEqual([
    { id: 'gate', ...at(1, 1), ...gate, rate: 4, route: [at(1, 2)] },
  ]);
});

test('TMX has custom properties too', async () => {
  const layers = `<layer name="Walls" width="5" height="4"><data encoding="csv">${cellsOf(ROOM).join()}</data></layer>
    <objectgroup><object name="gate" x="24" y="24"><properties>
      <property name="rate" type="float" value="0.5"/><property name="isOpen" type="bool" value="false"/>
      <property name="sign">Keep out</property><property name="route" type="object" value="2"/>
    </properties></object><object id="2" x="40" y="24"><polyline points="0,0 16,16"/></object></objectgroup>`;
  expect((await bring(tmx(ROOM, layers))).pit.gates).toMatchObject([
    { rate: 0.5, isOpen: false, sign: { en: 'Keep out' }, route: [at(2, 1), at(3, 2)] },
  ]);
});

test("an LDtk entity's fields set its own, and its list of points is its path", async () => {
  const fieldInstances = [
    { __identifier: 'Name', __type: 'String', __value: 'North' },
    { __identifier: 'Rate', __type: 'Int', __value: 3 },
    { __identifier: 'Glow', __type: 'Color', __value: null },
    { __identifier: 'Route', __type: 'Array<Point>', __value: [{ cx: 3, cy: 2 }] },
  ];
  const grid = { __gridSize: 16, __cWid: 5, __cHei: 4 };
  const layerInstances = [
    { ...grid, __type: 'IntGrid', __identifier: 'Walls', intGridCsv: cellsOf(ROOM) },
    {
      ...grid,
      __type: 'Entities',
      entityInstances: [{ __identifier: 'Gate', px: [24, 24], fieldInstances }],
    },
  ];
  const { pit, notes } = await bring({ identifier: 'Pit', layerInstances });
  expect(pit.gates).toEqual([{ id: 'north', ...at(1, 1), rate: 3, route: [at(3, 2)] }]);
  expect(leftOutOf(notes)).toEqual([]);
});

test('what the kind requires and the map lacks is filled in, and said', async () => {
  const { pit, notes } = await bring(tiled(ROOM));
  expect(pit).toMatchObject({ playerStart: at(2, 2), gates: [], music: 'calm', sky: '#ffc83d' });
  expect(notes.join('\n')).toMatch(
    /no object named "playerStart"[^]*Filled in "music" with "calm", "sky" with "#ffc83d"/,
  );
});

test("importing again moves the map's own, and keeps what was added or set here", async () => {
  const { pit } = await bring(mapOf(points(['gate', 1, 1], ['health-pack', 1, 2])));
  pit.gates[0].rate = 3;
  pit.loot.push({ prize: 'core:health-pack', ...at(3, 2) });
  const moved = mapOf(points(['gate', 2, 1], ['health-pack', 2, 2]));
  const again = await bring(moved, { written: { 'arenas/pit.json': { pit } } });
  expect(again.pit).toMatchObject({
    gates: [{ id: 'gate', ...at(2, 1), rate: 3 }],
    loot: [at(2, 2), at(3, 2)],
  });
  const third = await bring(moved, { written: { 'arenas/pit.json': { pit: again.pit } } });
  expect([third.problems, third.files.size]).toEqual([[], 0]);
});

test.each([
  [/"prizes" has none/, { options: { kind: 'prizes' } }],
  [/this game has none/, { options: { kinds: [tiles] } }],
  [/no tile that is solid/, { written: { 'tiles.json': { sand: {} } } }],
])('a map is refused with %s', async (words, setup) => {
  expect((await bring(tiled(ROOM), setup)).problems).toEqual([expect.stringMatching(words)]);
});
