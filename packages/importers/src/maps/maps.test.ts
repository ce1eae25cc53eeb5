import { kinds } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importMap, readMap } from '../index.ts';
import { base64, cellsOf, ldtkLevel, points, tiled, tileLayer, tmx } from '../testing/maps.ts';
import { bytesOf, packOf } from '../testing/pack.ts';

const ROOM = '#.### #...# ##..# #####';
const empty = await packOf();
const at = (column, row) => ({ x: 25 * column + 12.5, y: 25 * row + 12.5 });

async function bring(file, { into = empty, walls, beside = {} } = {}) {
  const read = readMap({
    name: 'My Crypt.map',
    bytes: bytesOf(file),
    beside: (path) => beside[path] && bytesOf(beside[path]),
  });
  return read.map
    ? importMap(read.map, { kinds, walls }, into)
    : { files: new Map(), problems: [read.problem] };
}

const layoutsAfter = async (file, options) =>
  (await (options?.into ?? empty).after(await bring(file, options))).game.content.layouts;
const layer = (data) => `<group name="G"><layer name="Walls" width="5" height="4">${data}</layer></group>`;
const packed = (compression) => [
  [
    `JSON in base64 ${compression}`,
    tiled(ROOM, [
      {
        ...tileLayer('Walls', ROOM),
        encoding: 'base64',
        compression,
        data: base64(cellsOf(ROOM), compression),
      },
    ]),
  ],
  [
    `TMX in base64 ${compression}`,
    tmx(
      ROOM,
      layer(
        `<data encoding="base64" compression="${compression}">\n ${base64(cellsOf(ROOM), compression)}\n</data>`,
      ),
    ),
  ],
];

test.each([
  ['JSON', tiled(ROOM)],
  [
    'TMX in CSV, with a BOM and CRLF',
    `\uFEFF${tmx(ROOM, layer(`<data encoding="csv">\r\n${cellsOf(ROOM).join(',\r\n')}\r\n</data>`))}`,
  ],
  [
    'TMX in elements',
    tmx(
      ROOM,
      layer(
        `<data>${cellsOf(ROOM)
          .map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>'))
          .join('')}</data>`,
      ),
    ),
  ],
  ...['', 'zlib', 'gzip', 'zstd'].flatMap(packed),
])('a Tiled map imports wall for wall: %s', async (_, file) => {
  expect((await layoutsAfter(file))['mod:my-crypt']).toMatchObject({
    rows: ROOM.split(' '),
    legend: { '#': 'base:wall', '.': 'base:floor' },
  });
});

const infinite = (chunks, ...more) =>
  tiled(
    '.',
    [
      {
        type: 'tilelayer',
        name: 'Walls',
        chunks: chunks.map(([x, y, picture]) => ({ ...tileLayer('', picture), x, y })),
      },
      ...more,
    ],
    { infinite: true },
  );

test('an infinite map is cut to what is painted, negative chunks included', async () => {
  const layouts = await layoutsAfter(
    infinite(
      [
        [-2, -2, '.. .#'],
        [0, 0, '.# ..'],
      ],
      points(['keeper', 0, -1]),
    ),
  );
  expect(layouts['mod:my-crypt']).toMatchObject({ rows: ['#..', '..#'], keeperStart: at(1, 0) });
});

test('objects become crystals, entrances and the start, and the rest is named as left out', async () => {
  const things = points(
    ['Crystal', 3, 2],
    ['entrance north', 1, 0],
    ['Keeper', 0, 1],
    ['chest', 2, 1],
    ['crystalline moss', 2, 1],
  );
  things.objects.push({ type: 'Entrance', gid: 3, x: 32, y: 32, width: 16, height: 16 });
  const result = await bring(
    tiled(ROOM, [
      tileLayer('Floor', ROOM),
      tileLayer('Solid', ROOM),
      things,
      { type: 'imagelayer', name: 'Sky' },
    ]),
  );
  expect((await empty.after(result)).game.content.layouts['mod:my-crypt']).toMatchObject({
    crystalPositions: [at(3, 2)],
    keeperStart: at(1, 1),
    entrances: [
      { id: 'entrance-north', ...at(1, 0) },
      { id: 'entrance', ...at(2, 1) },
    ],
  });
  expect(result.notes.join('\n')).toMatch(
    /Moved the Keeper's start[^]*layer "Floor".*image layer "Sky".*"chest".*"crystalline moss"/,
  );
});

test('an LDtk project gives a layout for each level of each world, also from separate files', async () => {
  const crystal = { __identifier: 'Crystal', px: [16, 16], __pivot: [0.5, 1], width: 8, height: 8 };
  const project = {
    levels: [],
    worlds: [
      { identifier: 'Over', levels: [ldtkLevel('Level_0', ROOM, [crystal])] },
      {
        identifier: 'Under',
        levels: [{ identifier: 'Level_0', layerInstances: null, externalRelPath: 'p/0.ldtkl' }],
      },
    ],
  };
  const layouts = await layoutsAfter(project, { beside: { 'p/0.ldtkl': ldtkLevel('Level_0', '#. .#') } });
  expect(layouts['mod:over-level-0']).toMatchObject({
    rows: ROOM.split(' '),
    crystalPositions: [{ x: 50, y: 37.5 }],
  });
  expect(layouts['mod:under-level-0'].rows).toEqual(['#.', '.#']);
});

test('importing again updates the walls, and keeps what was added here', async () => {
  const first = await empty.after(
    await bring(tiled(ROOM, [tileLayer('Walls', ROOM), points(['crystal', 3, 2], ['entrance', 1, 0])])),
  );
  const [[file, text]] = [['layouts/my-crypt.json', first.text('layouts/my-crypt.json')]];
  const own = JSON.parse(text)['my-crypt'];
  Object.assign(own.legend, { '+': 'base:door' });
  own.rows[1] = '#.+.#';
  own.crystalPositions.push(at(3, 1));
  own.entrances[0].waypoints = [at(1, 1)];
  const edited = `// mine\n${JSON.stringify({ renamed: { ...own, tags: ['siege'], placements: [{ id: 'g', gold: 5, ...at(2, 2) }] } }, null, 2)}`;
  const into = await packOf({ [file]: edited });

  const wider = '#.#### #....# ##...# ######';
  const second = await into.after(
    await bring(tiled(wider, [tileLayer('Walls', wider), points(['crystal', 4, 2], ['entrance', 1, 0])]), {
      into,
    }),
  );
  expect(second.text(file)).toMatch(/^\/\/ mine/);
  expect(Object.keys(second.game.content.layouts).filter((id) => id.startsWith('mod:'))).toEqual([
    'mod:renamed',
  ]);
  expect(second.game.content.layouts['mod:renamed']).toMatchObject({
    rows: ['#.####', '#.+..#', '##...#', '######'],
    tags: ['siege'],
    crystalPositions: [at(4, 2), at(3, 1)],
    entrances: [{ waypoints: [at(1, 1)] }],
    placements: [{ gold: 5, ...at(2, 2) }],
  });
  const again = await bring(
    tiled(wider, [tileLayer('Walls', wider), points(['crystal', 4, 2], ['entrance', 1, 0])]),
    { into: second },
  );
  expect([again.problems, again.files.size]).toEqual([[], 0]);
});

test('what was added to an infinite map stays in place when the map grows to the left', async () => {
  const first = await empty.after(await bring(infinite([[0, 0, '#. .#']])));
  const layout = { ...JSON.parse(first.text('layouts/my-crypt.json'))['my-crypt'], keeperStart: at(1, 0) };
  const into = await packOf({ 'layouts.json': { layout } });
  expect((await layoutsAfter(infinite([[-2, 0, '#.#. ...#']]), { into }))['mod:layout'].keeperStart).toEqual(
    at(3, 0),
  );
});

test('a layout of the same name that was made here is left alone', async () => {
  const into = await packOf({
    'layouts.json': { 'my-crypt': { legend: { '.': 'base:floor' }, rows: ['.'] } },
  });
  const layouts = await layoutsAfter(tiled(ROOM), { into });
  expect([layouts['mod:my-crypt'].rows.length, layouts['mod:my-crypt-2'].rows.length]).toEqual([1, 4]);
});

const twoLayers = tiled(ROOM, [
  tileLayer('Rock', ROOM),
  { type: 'group', name: 'Top', layers: [tileLayer('Roof', ROOM)] },
]);
const external = (externalRelPath) => ({ levels: [{ identifier: 'A', externalRelPath }] });

test.each([
  [/is isometric/, tiled(ROOM, [], { orientation: 'isometric' })],
  [/is hexagonal/, tmx(ROOM, '').replace('orthogonal', 'hexagonal')],
  [/no layer "Rok".*"Rock".*"Top\/Roof"/, twoLayers, 'Rok'],
  [/Choose the layer.*"Rock", "Top\/Roof"/, twoLayers],
  [/damaged at line/, tmx(ROOM, '<layer>')],
  [/damaged/, JSON.stringify(tiled(ROOM)).slice(0, 80)],
  [/"Walls" should be 20 cells, not 2/, tiled(ROOM, [tileLayer('Walls', '##')])],
  [
    /20 cells/,
    tmx(
      ROOM,
      layer(`<data encoding="base64" compression="zlib">${base64(Array(1e6).fill(0), 'zlib')}</data>`),
    ),
  ],
  [/too large: 257/, tiled('#'.repeat(257))],
  [
    /too large: 1001/,
    infinite([
      [0, 0, '#'],
      [1000, 0, '#'],
    ]),
  ],
  [/"p\/0.ldtkl" is missing/, external('p/0.ldtkl')],
  [/outside the project/, external('../0.ldtkl')],
  [
    /cannot reach the crystal/,
    tiled('.#.', [tileLayer('Walls', '.#.'), points(['entrance', 0, 0], ['crystal', 2, 0])]),
  ],
])('a map is refused with %s, and nothing is written', async (words, file, walls) => {
  const { problems, files } = await bring(file, { walls });
  expect([problems, files.size]).toEqual([[expect.stringMatching(words)], 0]);
});

test('a map with anything in any place gives layouts that load, or a problem', async () => {
  const samples = [
    tiled(ROOM, [tileLayer('Walls', ROOM), points(['crystal', 1, 1])]),
    infinite([[-2, 0, '#. .#']]),
    { levels: [ldtkLevel('A', ROOM, [{ __identifier: 'Keeper', px: [8, 8] }])] },
    ...packed('zstd').map(([, file]) => file),
  ];
  const odd = fc
    .oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-1, 0, 0.5, 1e9, 1e300))
    .map((value) => JSON.stringify(value));
  const property = fc.asyncProperty(
    fc.constantFrom(...samples),
    fc.nat(),
    odd,
    async (sample, place, value) => {
      const tokens = (typeof sample === 'string' ? sample : JSON.stringify(sample)).split(/("[^"]*"|-?\d+)/);
      tokens[1 + 2 * (place % (tokens.length >> 1))] = value;
      const result = await bring(tokens.join(''));
      if (result.problems.length > 0) expect(result.files.size).toBe(0);
      else expect((await empty.after(result)).game.diagnostics).toEqual([]);
    },
  );
  await fc.assert(property);
}, 0);
