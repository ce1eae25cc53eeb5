import { describe, expect, test } from 'vitest';
import { imported, withLayoutEdited } from '../testing/importing.ts';
import { ldtkLevel, points, tiled, tileLayer, tmx } from '../testing/maps.ts';

const ROOM = '###### #....# #....# #....# ######';
const at = (column, row) => ({ x: 25 * column + 12.5, y: 25 * row + 12.5 });
const walls = tileLayer('Walls', ROOM);
const things = (...objects) => ({ type: 'objectgroup', name: 'Things', objects });
const flag = (name, value) => [{ name, type: 'bool', value }];

describe("Tiled's objects", () => {
  test("one takes what it lacks from its template, and its class from the template's tile", async () => {
    const beside = {
      'parts/gem.tx':
        '<template><tileset firstgid="7" source="../sets/gems.tsx"/><object gid="8"/></template>',
      'sets/gems.tsx': '<tileset tilewidth="16" tileheight="16"><tile id="1" class="Crystal"/></tileset>',
      'door.tj': { object: { name: 'entrance', width: 16, height: 16 } },
    };
    const objects = [
      { template: 'parts/gem.tx', x: 32, y: 48 },
      { template: 'door.tj', name: 'entrance west', x: 16, y: 16 },
      { template: 'lost.tx', x: 16, y: 16 },
    ];
    const { layout, report } = await imported(tiled(ROOM, [walls, things(...objects)]), beside);
    expect(layout).toMatchObject({
      crystalPositions: [at(2, 2)],
      entrances: [{ id: 'entrance-west', ...at(1, 1) }],
    });
    expect(report).toContain('The template "lost.tx" is missing');
  });

  test.each([
    ['unspecified', 0, { x: 62.5, y: 37.5 }],
    ['topleft', 0, { x: 62.5, y: 62.5 }],
    ['center', 0, { x: 50, y: 50 }],
    ['right', 0, { x: 37.5, y: 50 }],
    ['topleft', 90, { x: 37.5, y: 62.5 }],
    ['unspecified', 180, { x: 37.5, y: 62.5 }],
  ])(
    'a tile aligned %s and turned by %i stands where it is shown',
    async (objectalignment, rotation, place) => {
      const map = tiled(ROOM, [walls, things({ name: 'crystal', gid: 1, x: 32, y: 32, rotation })], {
        tilesets: [{ firstgid: 1, objectalignment }],
      });
      expect((await imported(map)).layout.crystalPositions).toEqual([place]);
    },
  );

  test('offsets of layers and groups add up, and count from that of the walls', async () => {
    const group = {
      type: 'group',
      name: 'G',
      offsetx: 16,
      layers: [{ ...points(['crystal', 1, 1]), offsetx: 32, offsety: 16 }],
    };
    const { layout } = await imported(tiled(ROOM, [{ ...walls, offsetx: 16 }, group]));
    expect(layout).toMatchObject({ rows: ROOM.split(' '), crystalPositions: [at(3, 2)] });
  });

  test.each(['EntranceNorth', 'entranceNorth', 'ENTRANCE_NORTH', 'entrance-north'])(
    '%s is an entrance',
    async (name) => {
      const { layout } = await imported(
        tiled(ROOM, [
          tileLayer('Floor', ROOM),
          tileLayer('WallLayer', ROOM),
          points([name, 1, 1], ['crystal', 3, 3]),
        ]),
      );
      expect(layout.entrances).toMatchObject([{ id: 'entrance-north' }]);
    },
  );

  test.each([
    ['', 24, [at(1, 1), at(1, 3)]],
    ['MainRoute', 56, [at(3, 1), at(3, 3)]],
    ['', 72, []],
    ['fence', 24, []],
  ])(
    'a turned polyline "%s" at %i is a route if it is called so, or starts at the entrance',
    async (name, x, waypoints) => {
      const line = `<object name="${name}" x="${x}" y="24" rotation="90"><polyline points="0,0 32,0"/></object>`;
      const body = `<layer name="Walls"><data encoding="csv">${walls.data.join()}</data></layer>
      <objectgroup name="Things">${line}<object name="entrance" x="24" y="24"/><object name="crystal" x="56" y="56"/></objectgroup>`;
      expect((await imported(tmx(ROOM, body))).layout.entrances[0].waypoints).toEqual(waypoints);
    },
  );
});

describe("Tiled's tiles", () => {
  const tiles = [
    { id: 0, properties: flag('Collides', true) },
    { id: 2, type: 'Door' },
    { id: 3, type: 'deep_water', properties: flag('solid', true) },
  ];
  const layer = (name, ...data) => ({ type: 'tilelayer', name, data });
  const mapOf = (...layers) => tiled('....', layers, { tilesets: [{ firstgid: 1, tiles }] });

  test('only colliding ones are walls, and a class names a tile', async () => {
    expect((await imported(mapOf(layer('Map', 1, 2, 3, 4)))).layout.rows).toEqual(['#.+~']);
  });

  test('a layer that is named as the walls keeps its unmarked tiles', async () => {
    expect((await imported(mapOf(layer('Walls', 1, 2, 0, 0)))).layout.rows).toEqual(['##..']);
  });

  test('the colliding ones of several layers are merged', async () => {
    const { layout, report } = await imported(mapOf(layer('Ground', 1, 2, 2, 2), layer('Trees', 0, 2, 1, 0)));
    expect(layout.rows).toEqual(['#.#.']);
    expect(report).toContain('Merged into the walls the colliding tiles of "Ground", "Trees".');
  });
});

describe("an IntGrid's values", () => {
  function project(intGridCsv, names = ['walls', 'DeepWater', 'ladder', 'lava', 'stone_floor', 'moss']) {
    const level = ldtkLevel('Crypt', '.'.repeat(intGridCsv.length));
    Object.assign(level.layerInstances[1], { intGridCsv, layerDefUid: 1 });
    const intGridValues = names.map((identifier, index) => ({ value: index + 1, identifier }));
    return { defs: { layers: [{ uid: 1, intGridValues }] }, levels: [level] };
  }
  const all = project([0, 1, 2, 3, 4, 5, 6, 7]);

  test('they are guessed from their names, and the report says so', async () => {
    const { layout, report } = await imported(all);
    expect(layout.rows).toEqual(['.#~._.##']);
    expect(report).toMatch(
      /"DeepWater" became base:water \(1 cell\), "ladder" became base:floor.*"7" became base:wall/,
    );
  });

  test('where only floor is painted, the rest is wall', async () => {
    expect((await imported(project([0, 1, 0], ['Floor']))).layout.rows).toEqual(['#.#']);
  });

  test('the choices of one import hold for the next, until others are made', async () => {
    const first = await imported(all, {}, { values: { LAVA: 'wall', 6: 'Pillar', empty: 'base:door' } });
    expect(first.layout.rows).toEqual(['+#~.#.O#']);
    expect((await imported(all, {}, { into: first.pack })).files.size).toBe(0);
    const { layout } = await imported(all, {}, { into: first.pack, values: { 'deep water': 'floor' } });
    expect(layout.rows).toEqual(['+#..#.O#']);
  });

  test('a layout that the first release imported keeps a wall for every value', async () => {
    const into = await withLayoutEdited((await imported(all)).pack, (layout) =>
      Object.assign(layout, { rows: ['.#######'], imported: { map: 'crypt/Crypt' } }),
    );
    expect((await imported(all, {}, { into })).layout.rows).toEqual(['.#######']);
  });

  test.each([
    [{ larva: 'wall' }, /no value "larva". Did you mean "lava"/],
    [{ lava: 'watr' }, /No tile is named "watr". Did you mean "water"/],
  ])('%j is refused', (values, words) => expect(imported(all, {}, { values })).rejects.toThrow(words));
});
