import { isFields, type Point } from '@lairsmith/packs';
import type { ArtLayer } from '../art.ts';
import type { Fields } from '../layout-kind.ts';
import {
  countAt,
  filledOf,
  flagOf,
  listAt,
  numberAt,
  objectAt,
  opacityAt,
  sizeWithin,
  textOf,
  type CellValue,
  type GridLayer,
  type Level,
  type MapObject,
  type Property,
} from '../map.ts';
import { backgroundPiece, entityPiece, pairAt, sheetOf, tilePieces, type Definitions } from './pictures.ts';

const FILLED: CellValue = { name: 'filled' };

const objectsAt = (value: unknown, place: string) =>
  listAt(value, place).map((one) => objectAt(one, `each of ${place}`));

/** The fields of an entity or a level that are set. `grid` is the size of the cells that points are given in. */
const propertiesOf = (
  { fieldInstances }: Fields,
  place: string,
  grid = 1,
  offset: Point = { x: 0, y: 0 },
): Property[] =>
  listAt(fieldInstances, `the fields of ${place}`)
    .map((field) => objectAt(field, `each field of ${place}`))
    .filter(({ __value }) => [__value ?? []].flat().length > 0)
    .map(({ __identifier, __type, __value: value }) => {
      const name = textOf(__identifier);
      if (!/^(Array<)?Point>?$/.test(textOf(__type)))
        return { name, value, isLabel: /^(id|name)$/i.test(name) };
      const middle = (cell: unknown) => (numberAt(cell, `each point of "${name}" of ${place}`) + 0.5) * grid;
      const cells = [value].flat().filter(isFields);
      return {
        name,
        line: cells.map(({ cx, cy }) => ({ x: offset.x + middle(cx), y: offset.y + middle(cy) })),
      };
    });

function entityOf(entity: Fields, { name, offset }: ArtLayer, grid: number): MapObject {
  const place = `an entity of the layer "${name}"`;
  const [at, pivot] = [
    pairAt(entity.px, `"px" of ${place}`),
    pairAt(entity.__pivot, `the pivot of ${place}`),
  ];
  const properties = propertiesOf(entity, place, grid, offset);
  const labels = properties.filter(({ isLabel }) => isLabel);
  const size = {
    x: numberAt(entity.width, `the width of ${place}`, 0),
    y: numberAt(entity.height, `the height of ${place}`, 0),
  };
  return {
    names: [...labels.map((label) => label.value), entity.__identifier].map(textOf).filter(Boolean),
    x: offset.x + at.x + (0.5 - pivot.x) * size.x,
    y: offset.y + at.y + (0.5 - pivot.y) * size.y,
    size,
    line: [],
    layer: name,
    properties,
  };
}

/** Gives a function from an IntGrid's number to its value. */
function valueFinder(definition: Fields, place: string): (number: number) => CellValue {
  const declared = objectsAt(definition.intGridValues, `the values of ${place}`);
  const values = new Map<number, CellValue>();
  return (number) => {
    const known = values.get(number);
    if (known) return known;
    const label = textOf(declared.find(({ value }) => value === number)?.identifier) || undefined;
    const isShared = declared.filter(({ identifier }) => identifier === label).length > 1;
    const value = { name: label && !isShared ? label : String(number), label, number };
    values.set(number, value);
    return value;
  };
}

function gridOf(
  layer: Fields,
  { name, offset }: ArtLayer,
  tiles: readonly Fields[],
  definition: Fields,
  place: string,
): GridLayer {
  const grid = countAt(layer.__gridSize, `the grid size of ${place}`);
  const size = sizeWithin(
    countAt(layer.__cWid, `the width of ${place}`),
    countAt(layer.__cHei, `the height of ${place}`),
    `The layer "${name}"`,
  );
  const isLogical = layer.__type === 'IntGrid';
  const valueOf = valueFinder(definition, place);
  const filled = isLogical
    ? filledOf(
        listAt(layer.intGridCsv, place).map((cell) => numberAt(cell, `each cell of ${place}`)),
        size.width,
        size.height,
        place,
      ).map(({ x, y, number }) => ({ x, y, value: valueOf(number) }))
    : tiles
        .map(({ px }) => pairAt(px, `each tile of ${place}`))
        .map(({ x, y }) => ({ x: Math.floor(x / grid), y: Math.floor(y / grid), value: FILLED }));
  return { name, isLogical, size, cell: { x: grid, y: grid }, offset, filled };
}

function lookOf(layer: Fields, name: string, place: string): ArtLayer {
  const offset = (key: string) => numberAt(layer[key], `the offset of ${place}`, 0);
  return {
    name,
    opacity: opacityAt(layer.__opacity, place),
    isHidden: !flagOf(layer.visible, true),
    isLocked: false,
    offset: { x: offset('__pxTotalOffsetX'), y: offset('__pxTotalOffsetY') },
    pieces: () => [],
    leftOut: new Set(),
  };
}

function addLayer(level: Level, layer: Fields, definitions: Definitions): void {
  const place = `the layer "${textOf(layer.__identifier)}" of "${level.name}"`;
  const look = lookOf(layer, textOf(layer.__identifier), place);
  const definition = definitions.layers.get(layer.layerDefUid) ?? {};
  const grid = numberAt(layer.__gridSize, `the grid size of ${place}`, 1);
  if (definition.parallaxFactorX || definition.parallaxFactorY) look.leftOut.add('the parallax');
  if (layer.__type === 'Entities') {
    const pieces = objectsAt(layer.entityInstances, `the entities of ${place}`).flatMap((entity) => {
      const object = entityOf(entity, look, grid);
      level.objects.push(object);
      return entityPiece(entity, object, look, definitions);
    });
    level.art.push({ ...look, pieces: () => pieces });
    return;
  }
  const tiles = [layer.gridTiles, layer.autoLayerTiles].flatMap((list) =>
    objectsAt(list, `the tiles of ${place}`),
  );
  const cells = gridOf(layer, look, tiles, definition, place);
  const sheet = definitions.sheets.has(layer.__tilesetDefUid)
    ? definitions.sheets.get(layer.__tilesetDefUid)
    : sheetOf({ relPath: layer.__tilesetRelPath, tileGridSize: grid });
  const pivot = pairAt([definition.tilePivotX, definition.tilePivotY], `the pivot of ${place}`);
  const pieces = sheet ? tilePieces(tiles, sheet, pivot, grid, `each tile of ${place}`) : [];
  if (!sheet && tiles.length > 0) look.leftOut.add('the tiles that no tileset has a picture for');
  level.layers.push(cells);
  const source = textOf(definitions.layers.get(definition.autoSourceLayerDefUid)?.identifier) || undefined;
  level.art.push({ ...look, source, cell: cells.cell, pieces: () => pieces });
}

function levelOf(
  stub: Fields,
  world: string,
  definitions: Definitions,
  readLevelFile: (path: string) => Fields,
): Level {
  const name = `${world}${textOf(stub.identifier)}`;
  const { layerInstances } =
    stub.layerInstances || !stub.externalRelPath ? stub : readLevelFile(textOf(stub.externalRelPath));
  const level: Level = {
    name,
    layers: [],
    art: [],
    background: /^#[\da-f]{6}$/i.exec(textOf(stub.__bgColor))?.[0],
    objects: [],
    properties: propertiesOf(stub, `"${name}"`),
    unread: [],
  };
  const layers = objectsAt(layerInstances, `the layers of "${name}"`);
  for (const layer of layers) addLayer(level, layer, definitions);
  // LDtk lists the top layer first. Those above all entities are drawn over them, unless that is all of them.
  const entities = layers.findIndex(({ __type }) => __type === 'Entities');
  if (layers.slice(entities).some(({ __type }) => __type !== 'Entities'))
    for (const layer of level.art.slice(0, Math.max(0, entities))) layer.isOver = true;
  const background = backgroundPiece(stub, `the background of "${name}"`);
  if (background) level.art.push({ ...lookOf({}, 'Background image', ''), pieces: () => [background] });
  level.art.reverse();
  return level;
}

function definitionsOf({ defs }: Fields): Definitions {
  const byUid = (key: string) =>
    new Map(
      objectsAt(objectAt(defs ?? {}, '"defs"')[key], `the ${key} of "defs"`).map((one) => [one.uid, one]),
    );
  const sheets = new Map([...byUid('tilesets')].map(([uid, tileset]) => [uid, sheetOf(tileset)]));
  return { layers: byUid('layers'), entities: byUid('entities'), sheets };
}

/** Reads an LDtk project, or one of its level files. */
export function readLdtk(project: Fields, readLevelFile: (path: string) => Fields): Level[] {
  const definitions = definitionsOf(project);
  if (project.layerInstances) return [levelOf(project, '', definitions, readLevelFile)];
  const worlds = objectsAt(project.worlds, '"worlds"');
  return [project, ...worlds].flatMap((world) => {
    const prefix = worlds.length > 1 && world !== project ? `${textOf(world.identifier)} ` : '';
    return objectsAt(world.levels, '"levels"').map((level) =>
      levelOf(level, prefix, definitions, readLevelFile),
    );
  });
}
