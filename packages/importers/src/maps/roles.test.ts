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
    gates: field.list(field.object({ id: field.id(), ...point, rate: field.number({ default: 1 }) })),
    patrol: field.list(field.object(point), { default: [] }),
    zones: field.list(field.object({ ...point, ...size }), { default: [] }),
    loot: field.list(field.object({ prize: field.reference('prizes'), ...point }), { default: [] }),
    music: field.choice(['calm', 'loud']),
    sky: field.color(),
  },
  roles: {
    grid: { rows: 'map', legend: 'key', tileSize: 10 },
    points: ['playerStart', 'gates'],
    paths: ['patrol'],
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
});

test('a polyline in TMX is a path', async () => {
  const walls = `<layer name="Walls" width="5" height="4"><data encoding="csv">${cellsOf(ROOM).join()}</data></layer>`;
  const line =
    '<objectgroup><object name="patrol" x="24" y="24"><polyline points="0,0 32,16"/></object></objectgroup>';
  expect((await bring(tmx(ROOM, walls + line))).pit.patrol).toEqual([at(1, 1), at(3, 2)]);
});

test('what the kind requires and the map lacks is filled in, and said', async () => {
  const { pit, notes } = await bring(tiled(ROOM));
  expect(pit).toMatchObject({ playerStart: at(2, 2), gates: [], music: 'calm', sky: '#808080' });
  expect(notes.join('\n')).toMatch(/no object named "playerStart"[^]*Filled in "music"/);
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
