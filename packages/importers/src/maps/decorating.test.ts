import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { imported, withLayoutEdited } from '../testing/importing.ts';
import { ldtkLevel, tiled, tmx } from '../testing/maps.ts';
import { packOf } from '../testing/pack.ts';
import { png } from '../testing/pictures.ts';

const [H, V, D] = [0x80000000, 0x40000000, 0x20000000];
const stone = { firstgid: 1, name: 'Stone', image: 'art/stone.png', tilewidth: 16, tileheight: 16 };
const pictures = { 'art/stone.png': png(32, 32) };
const layer = (name, data, more = {}) => ({ type: 'tilelayer', name, data, ...more });
const walls = layer('Walls', [1, 0, 0, 0]);
const mapOf = (layers, tilesets = [stone], more = {}) => tiled('.. ..', layers, { tilesets, ...more });
const copied = ({ files }) => [...files.keys()].filter((file) => file.startsWith('assets/'));

test('tile layers come in with their flips, opacity, offset and visibility, over the same walls', async () => {
  const roof = layer('Roof', [0, 0, 0, 4], {
    opacity: 0.5,
    offsetx: 8,
    visible: false,
    tintcolor: '#ff0000',
  });
  const group = { type: 'group', name: 'Top', opacity: 0.5, layers: [roof] };
  const { layout, sprites, report, pack } = await imported(
    mapOf([layer('Floor', [2, 2 + H, 3 + V, 3 + D + H]), walls, group]),
    pictures,
  );
  expect(layout.rows).toEqual(['#.', '..']);
  expect(layout.decoration).toMatchObject([
    { id: 'floor', over: false, sprites: { a: 'mod:stone' }, rows: ['a1 a1/h', 'a2/v a2/hd'] },
    { id: 'walls', rows: ['a0'] },
    {
      id: 'top-roof',
      over: true,
      hidden: true,
      opacity: 0.25,
      offset: { x: 12.5, y: 0 },
      rows: ['', '. a3'],
    },
  ]);
  expect(sprites['mod:stone']).toMatchObject({ columns: 2, rows: 2, pixelated: true });
  expect(report).toContain('Of the layer "Top/Roof", left out the tint.');
  expect(pack.game.diagnostics).toEqual([]);
});

test("a tileset's margin, spacing, animations and transparent color come along, from another folder", async () => {
  const beside = {
    '../sets/stone.tsx': `<tileset tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="..\\art\\stone.png" trans="ff00ff"/>
      <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="0" duration="300"/></animation></tile></tileset>`,
    '../art/stone.png': png(36, 18, (x) => (x === 0 ? [255, 0, 255, 255] : [9, 9, 9, 255])),
  };
  const body =
    '<tileset firstgid="1" source="../sets/stone.tsx"/><layer name="Walls"><data encoding="csv">1,2</data></layer>';
  const { layout, sprites, files, pack } = await imported(tmx('..', body), beside);
  expect(layout.decoration[0].rows).toEqual(['a0 a:tile-1']);
  expect(sprites['mod:stone']).toMatchObject({
    columns: 2,
    margin: 1,
    spacing: 2,
    animations: { 'tile-1': { frames: [1, 0], durations: [0.1, 0.3] } },
  });
  expect(Array.from(decode(files.get('assets/stone.png')).data).slice(0, 8)).toEqual([
    0, 0, 0, 0, 9, 9, 9, 255,
  ]);
  expect(pack.game.diagnostics).toEqual([]);
});

test('tile objects, tall tiles of a collection and image layers become stamps', async () => {
  const trees = { firstgid: 10, tiles: [{ id: 3, image: 'tree.png', imagewidth: 16, imageheight: 32 }] };
  const objects = [
    { gid: 2 + H, x: 16, y: 16, width: 32, height: 16, rotation: 90 },
    { gid: 3, name: 'crystal', x: 16, y: 32 },
    { gid: 3, x: 0, y: 32, visible: false },
  ];
  const layers = [
    { type: 'imagelayer', name: 'Sky', image: 'sky.png', repeatx: true },
    walls,
    layer('Trees', [0, 0, 13, 13 + D]),
    { type: 'objectgroup', name: 'Things', objects },
  ];
  const { layout } = await imported(mapOf(layers, [stone, trees]), {
    ...pictures,
    'tree.png': png(16, 32),
    'sky.png': png(16, 8),
  });
  expect(layout.decoration.map(({ stamps }) => stamps)).toEqual([
    [12.5, 37.5].map((x) => ({ sprite: 'mod:sky', frame: 0, x, y: 6.25, width: 25, height: 12.5 })),
    [],
    [
      { sprite: 'mod:tree', frame: 0, x: 12.5, y: 25, width: 25, height: 50 },
      { sprite: 'mod:tree', frame: 0, x: 50, y: 37.5, width: 25, height: 50, rotation: 90, flipY: true },
    ],
    [{ sprite: 'mod:stone', frame: 1, x: 37.5, y: 50, width: 50, height: 25, rotation: 90, flipX: true }],
  ]);
});

function ldtk(autoLayerTiles, gridTiles = []) {
  const level = { ...ldtkLevel('Crypt', '#. ..'), __bgColor: '#102030' };
  const [entities, ground, decor] = level.layerInstances;
  level.layerInstances = [
    entities,
    { ...ground, __tilesetDefUid: 5, autoLayerTiles },
    { ...decor, __tilesetDefUid: 5, gridTiles },
  ];
  return { defs: { tilesets: [{ uid: 5, relPath: 'art/stone.png', tileGridSize: 8 }] }, levels: [level] };
}

test("an auto-layer's stacked, faint and shifted tiles keep their order", async () => {
  const tiles = [
    { px: [0, 0], src: [8, 8], f: 3 },
    { px: [0, 0], src: [0, 0] },
    { px: [8, 8], src: [8, 0] },
    { px: [4, 0], src: [16, 0] },
    { px: [8, 0], src: [24, 0], a: 0.5 },
  ];
  const { layout, report } = await imported(ldtk(tiles), pictures);
  expect(layout.decoration).toMatchObject([
    { id: 'background', stamps: [{ sprite: 'mod:color-102030', x: 25, y: 25, width: 50, height: 50 }] },
    { id: 'ground', rows: ['a5/hv', '. a1'] },
    { id: 'ground-2', rows: ['a0'], stamps: [{ frame: 2, x: 25, y: 12.5 }] },
    { id: 'ground-3', rows: ['. a3'], opacity: 0.5 },
  ]);
  expect(report).toContain('Split the layer "Ground" into 3');
});

test('a floor does not hide walls that the map has no picture for', async () => {
  const { layout } = await imported(
    ldtk(
      [],
      [0, 8].map((x) => ({ px: [x, 0], src: [0, 0] })),
    ),
    pictures,
  );
  expect(layout.decoration).toMatchObject([{ id: 'decor', rows: ['. a0'] }]);
});

test.each([
  ['art/stone.png', undefined, 'is missing'],
  ['art/stone.png', png(32, 32).slice(0, 60), 'is damaged'],
  ['art/stone.png', 'a secret', 'is not a PNG'],
  ['art/stone.png', png(4, 4), 'is 4 × 4 pixels'],
  ['../keys.txt', 'a secret', 'is not a PNG'],
])(
  'the image %s is named if it is of no use (%#), and the walls still come in',
  async (image, bytes, words) => {
    const result = await imported(mapOf([walls], [{ ...stone, image }]), { [image]: bytes });
    expect(result.report).toContain(`The image "${image}" ${words}`);
    expect([result.layout.rows, result.layout.decoration, copied(result)]).toEqual([
      ['#.', '..'],
      undefined,
      [],
    ]);
    expect(result.asked).not.toContain('../keys.txt');
  },
);

test('only the name of an absolute path is asked for, and no file of another sort', async () => {
  const tilesets = [
    { ...stone, image: '\\\\host\\share\\stone.png' },
    { firstgid: 9, source: '../.env' },
    { firstgid: 20, source: 'C:/sets/a.tsx' },
  ];
  expect((await imported(mapOf([walls], tilesets))).asked).toEqual(['a.tsx', 'stone.png']);
});

test('importing again replaces the imported layers and their picture, and keeps those added here', async () => {
  const first = await imported(
    mapOf([layer('Floor', [2, 2, 2, 2]), walls, layer('Old', [0, 3, 0, 0])]),
    pictures,
  );
  const into = await withLayoutEdited(first.pack, ({ decoration }) => {
    decoration.splice(1, 0, { id: 'moss', sprites: { a: 'stone' }, rows: ['a3'] });
    decoration.push({ id: 'new' });
  });
  const [map, redrawn] = [
    mapOf([layer('Floor', [3, 3, 0, 0]), walls, layer('New', [0, 4, 0, 0])]),
    { 'art/stone.png': png(32, 32, () => [1, 2, 3, 255]) },
  ];
  const second = await imported(map, redrawn, { into });
  expect(second.layout.decoration.map(({ id, rows }) => [id, ...rows].join())).toEqual([
    'floor,a2 a2',
    'moss,a3',
    'walls,a0',
    'new-2,. a3',
    'new',
  ]);
  expect(second.files.get('assets/stone.png')).toEqual(redrawn['art/stone.png']);
  expect((await imported(map, redrawn, { into: second.pack })).files.size).toBe(0);
  const alone = await imported(map, {}, { into: second.pack });
  expect([alone.files.size, alone.report]).toEqual([
    0,
    expect.stringContaining('"stone" stays as the last import made it'),
  ]);
});

test("a sprite of the same picture is shared, and another one's name and file are left alone", async () => {
  const packWith = (bytes) =>
    packOf({
      'assets/stone.png': bytes,
      'sprites.json': { stone: { image: 'assets/stone.png', columns: 2, rows: 2 } },
    });
  const shared = await imported(mapOf([walls]), pictures, { into: await packWith(png(32, 32)) });
  expect([shared.layout.decoration[0].sprites, copied(shared)]).toEqual([{ a: 'mod:stone' }, []]);
  const apart = await imported(mapOf([walls]), pictures, { into: await packWith(png(8, 8)) });
  expect([apart.layout.decoration[0].sprites, copied(apart)]).toEqual([
    { a: 'mod:stone-2' },
    ['assets/stone-2.png'],
  ]);
});

test('layers past the limit are named, and the rest comes in', async () => {
  const { layout, report } = await imported(
    mapOf([walls, ...Array.from({ length: 32 }, (_, n) => layer(`L${n}`, [0, 2, 0, 0]))]),
    pictures,
  );
  expect([layout.decoration.length, report]).toEqual([
    32,
    expect.stringContaining('"L31", left out 1 layer past the 32'),
  ]);
});

test('a tileset that is cut anew becomes another sprite, so that what names its old frames stays right', async () => {
  const map = mapOf([walls]);
  const first = await imported(map, pictures);
  const { sprites, layout } = await imported(map, { 'art/stone.png': png(64, 32) }, { into: first.pack });
  expect([sprites['mod:stone'].columns, sprites[layout.decoration[0].sprites.a].columns]).toEqual([2, 4]);
});
