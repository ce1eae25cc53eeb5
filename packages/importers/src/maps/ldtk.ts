import { isFields, type Point } from '@lairsmith/packs';
import type { Fields } from './layout-kind.ts';
import {
  countAt,
  filledOf,
  listAt,
  numberAt,
  objectAt,
  sizeWithin,
  textOf,
  type GridLayer,
  type Level,
  type MapObject,
  type Property,
} from './map.ts';

function pairAt(value: unknown, place: string): Point {
  const [x, y] = listAt(value, place);
  return { x: numberAt(x, place, 0), y: numberAt(y, place, 0) };
}

/** The fields of an entity or a level that are set. `grid` is the size of the cells that points are given in. */
const propertiesOf = ({ fieldInstances }: Fields, place: string, grid = 1): Property[] =>
  listAt(fieldInstances, `the fields of ${place}`)
    .map((field) => objectAt(field, `each field of ${place}`))
    .filter(({ __value }) => [__value ?? []].flat().length > 0)
    .map(({ __identifier, __type, __value: value }) => {
      const name = textOf(__identifier);
      if (!/^(Array<)?Point>?$/.test(textOf(__type)))
        return { name, value, isLabel: /^(id|name)$/i.test(name) };
      const middle = (cell: unknown) => (numberAt(cell, `each point of "${name}" of ${place}`) + 0.5) * grid;
      const cells = [value].flat().filter(isFields);
      return { name, line: cells.map(({ cx, cy }) => ({ x: middle(cx), y: middle(cy) })) };
    });

function entityOf(value: unknown, place: string, grid: number): MapObject {
  const entity = objectAt(value, place);
  const [at, pivot] = [
    pairAt(entity.px, `"px" of ${place}`),
    pairAt(entity.__pivot, `the pivot of ${place}`),
  ];
  const properties = propertiesOf(entity, place, grid);
  const labels = properties.filter(({ isLabel }) => isLabel);
  const size = {
    x: numberAt(entity.width, `the width of ${place}`, 0),
    y: numberAt(entity.height, `the height of ${place}`, 0),
  };
  return {
    names: [...labels.map((label) => label.value), entity.__identifier].map(textOf).filter(Boolean),
    x: at.x + (0.5 - pivot.x) * size.x,
    y: at.y + (0.5 - pivot.y) * size.y,
    size,
    line: [],
    properties,
  };
}

function gridOf(layer: Fields, name: string, place: string): GridLayer {
  const grid = countAt(layer.__gridSize, `the grid size of ${place}`);
  const size = sizeWithin(
    countAt(layer.__cWid, `the width of ${place}`),
    countAt(layer.__cHei, `the height of ${place}`),
    `The layer "${name}"`,
  );
  const isLogical = layer.__type === 'IntGrid';
  const tileOf = (tile: unknown) => {
    const { x, y } = pairAt(objectAt(tile, `each tile of ${place}`).px, `each tile of ${place}`);
    return { x: Math.floor(x / grid), y: Math.floor(y / grid) };
  };
  const filled = isLogical
    ? filledOf(
        listAt(layer.intGridCsv, place).map((cell) => numberAt(cell, `each cell of ${place}`)),
        size.width,
        size.height,
        place,
      )
    : [...listAt(layer.gridTiles, place), ...listAt(layer.autoLayerTiles, place)].map(tileOf);
  return { name, isLogical, size, cell: { x: grid, y: grid }, filled };
}

function levelOf(stub: Fields, world: string, readLevelFile: (path: string) => Fields): Level {
  const name = `${world}${textOf(stub.identifier)}`;
  const { layerInstances } =
    stub.layerInstances || !stub.externalRelPath ? stub : readLevelFile(textOf(stub.externalRelPath));
  const level: Level = {
    name,
    layers: [],
    objects: [],
    properties: propertiesOf(stub, `"${name}"`),
    leftOut: [],
  };
  for (const value of listAt(layerInstances, `the layers of "${name}"`)) {
    const layer = objectAt(value, `each layer of "${name}"`);
    const place = `the layer "${textOf(layer.__identifier)}" of "${name}"`;
    if (layer.__type !== 'Entities') level.layers.push(gridOf(layer, textOf(layer.__identifier), place));
    else
      for (const entity of listAt(layer.entityInstances, place))
        level.objects.push(
          entityOf(
            entity,
            `an entity of ${place}`,
            numberAt(layer.__gridSize, `the grid size of ${place}`, 1),
          ),
        );
  }
  return level;
}

/** Reads an LDtk project, or one of its level files. */
export function readLdtk(project: Fields, readLevelFile: (path: string) => Fields): Level[] {
  if (project.layerInstances) return [levelOf(project, '', readLevelFile)];
  const worlds = listAt(project.worlds, '"worlds"').map((world) => objectAt(world, 'each world'));
  return [project, ...worlds].flatMap((world) => {
    const prefix = worlds.length > 1 && world !== project ? `${textOf(world.identifier)} ` : '';
    return listAt(world.levels, '"levels"').map((level) =>
      levelOf(objectAt(level, 'each level'), prefix, readLevelFile),
    );
  });
}
