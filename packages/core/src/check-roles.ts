import {
  didYouMean,
  fieldAt,
  isFields,
  isNumeric,
  itemOf,
  kindNamedBy,
  MARKER_SORTS,
  MAX_LAYOUT_SIDE,
  referencesOf,
  takesNumber,
  type FieldSchema,
  type Kind,
} from '@lairsmith/packs';

/** What a role asks of its field. */
interface Shape {
  words: string;
  fits(schema: FieldSchema): boolean;
}

/** What is wrong, each as the end of a sentence that starts with the role. */
type Faults = Generator<string>;

const has = (schema: FieldSchema, ...keys: string[]) =>
  keys.every((key) => isNumeric(schema.properties?.[key]));
const isPointList = ({ items = {} }: FieldSchema) => has(items, 'x', 'y');

const NUMBER: Shape = { words: 'a number', fits: isNumeric };
const OBJECTS: Shape = { words: 'a list of objects', fits: ({ items }) => items?.properties !== undefined };
const SHAPES = {
  rows: { words: 'a list of strings', fits: ({ items }) => items?.type === 'string' },
  legend: {
    words: "a record of references, such as field.record(field.reference('tiles'))",
    fits: (schema) => kindNamedBy(schema.additionalProperties) !== undefined,
  },
  points: {
    words: 'an object with the numbers x and y, or a list of such',
    fits: (schema) => has(itemOf(schema), 'x', 'y'),
  },
  paths: { words: 'a list of objects with the numbers x and y', fits: isPointList },
  areas: {
    words: 'an object with the numbers x, y, width and height, or a list of such',
    fits: (schema) => has(itemOf(schema), 'x', 'y', 'width', 'height'),
  },
  things: {
    words: 'a list of objects with the numbers x and y and a reference',
    fits: (schema) => isPointList(schema) && Object.keys(referencesOf(itemOf(schema))).length > 0,
  },
  who: { words: 'a reference', fits: (schema) => kindNamedBy(schema) !== undefined },
  count: { words: 'a number or a formula', fits: takesNumber },
  at: { words: 'a string', fits: ({ type }) => type === 'string' },
  lanes: {
    words: 'a list of points that have an id',
    fits: (schema) => isPointList(schema) && itemOf(schema).properties?.id !== undefined,
  },
} satisfies Record<string, Shape>;

const hintAt = (name: string, names: string[]) =>
  didYouMean(name, names) ?? `There are: ${names.join(', ')}.`;

function* unknownKeys(given: object, keys: string[]): Faults {
  for (const key of Object.keys(given).filter((other) => !keys.includes(other)))
    yield `has no "${key}". ${hintAt(key, keys)}`;
}

/** `part` is the key of the role that gives the field's name. */
function* fieldFaults(outer: FieldSchema, name: unknown, shape: Shape, part: string): Faults {
  if (typeof name !== 'string') return yield `needs "${part}": the name of a field that is ${shape.words}.`;
  const field = name.includes('.') ? undefined : fieldAt(outer, name);
  const names = Object.keys(itemOf(outer).properties ?? {});
  if (!field) yield `names the field "${name}", which does not exist. ${hintAt(name, names)}`;
  else if (!shape.fits(field)) yield `names the field "${name}", which must be ${shape.words}.`;
}

const isSide = (tiles: unknown) =>
  Number.isInteger(tiles) && Number(tiles) >= 3 && Number(tiles) <= MAX_LAYOUT_SIDE;

function* gridFaults(grid: Record<string, unknown>, { schema }: Kind): Faults {
  yield* unknownKeys(grid, ['rows', 'legend', 'tileSize', 'size', 'wall', 'floor']);
  const { size } = grid;
  if (size !== undefined && !(isFields(size) && [size.width, size.height].every(isSide)))
    yield `needs a "size" such as { width: 20, height: 15 }, in whole tiles from 3 to ${MAX_LAYOUT_SIDE}.`;
  if (!['map', 'left', 'top'].every((key) => fieldAt(schema, `imported.${key}`)))
    yield 'keeps what a map import did in the field "imported". Give your own field another name.';
  yield* fieldFaults(schema, grid.rows, SHAPES.rows, 'rows');
  yield* fieldFaults(schema, grid.legend, SHAPES.legend, 'legend');
  if (typeof grid.tileSize !== 'number') yield* fieldFaults(schema, grid.tileSize, NUMBER, 'tileSize');
  else if (!(grid.tileSize >= 1)) yield 'needs a "tileSize" of 1 or more.';
}

const fieldOf = (marker: unknown) => (isFields(marker) ? marker.field : marker);

function* markerFaults(role: keyof typeof MARKER_SORTS, list: unknown, { schema, roles = {} }: Kind): Faults {
  if (!Array.isArray(list)) return yield 'must be a list of the names of fields.';
  if (!roles.grid) yield 'needs the role "grid" beside it.';
  for (const marker of list as unknown[]) {
    if (isFields(marker)) yield* unknownKeys(marker, ['field', 'name', 'label', 'sprite', 'opensWall']);
    const name = fieldOf(marker);
    const [, owner, key] = (role === 'paths' && /^(.*?)\.(.*)$/.exec(String(name))) || [];
    if (owner === undefined) yield* fieldFaults(schema, name, SHAPES[role], 'field');
    else if (![roles.points, roles.things].flat().map(fieldOf).includes(owner))
      yield `names a path inside "${owner}", which must be among the "points" or the "things".`;
    else yield* fieldFaults(fieldAt(schema, owner) ?? {}, key, SHAPES.paths, 'field');
  }
}

function* waveFaults(waves: Record<string, unknown>, { schema, roles }: Kind): Faults {
  yield* unknownKeys(waves, ['list', 'delay']);
  if (!roles?.groups) yield 'needs the role "groups" beside it.';
  yield* fieldFaults(schema, waves.list, OBJECTS, 'list');
  const wave = fieldAt(schema, String(waves.list));
  if (wave && OBJECTS.fits(wave) && waves.delay !== undefined)
    yield* fieldFaults(wave, waves.delay, NUMBER, 'delay');
}

function* laneFaults(points: unknown, kinds: readonly Kind[]): Faults {
  const [, name, field] = (typeof points === 'string' && /^(.*?)\.(.*)$/.exec(points)) || [];
  if (name === undefined) return yield `needs "points" to be a kind and its field, such as 'levels.spawns'.`;
  const names = kinds.map((other) => other.name);
  const kind = kinds[names.indexOf(name)];
  if (kind) yield* fieldFaults(kind.schema, field, SHAPES.lanes, 'points');
  else yield `names the kind "${name}", which the game does not have. ${hintAt(name, names)}`;
}

function* groupFaults(
  groups: Record<string, unknown>,
  { schema, roles }: Kind,
  kinds: readonly Kind[],
): Faults {
  yield* unknownKeys(groups, ['list', 'who', 'count', 'delay', 'interval', 'at', 'points']);
  if (!roles?.waves) return yield 'needs the role "waves" beside it.';
  const wave = typeof roles.waves.list === 'string' && fieldAt(schema, roles.waves.list);
  if (!wave || !OBJECTS.fits(wave)) return;
  yield* fieldFaults(wave, groups.list, OBJECTS, 'list');
  const group = fieldAt(wave, String(groups.list));
  if (!group || !OBJECTS.fits(group)) return;
  const [first, ...others] = [groups.who].flat();
  for (const who of [first, ...others]) yield* fieldFaults(group, who, SHAPES.who, 'who');
  yield* fieldFaults(group, groups.count, SHAPES.count, 'count');
  for (const part of ['delay', 'interval']) yield* fieldFaults(group, groups[part], NUMBER, part);
  if ((groups.at ?? groups.points) !== undefined) yield* fieldFaults(group, groups.at, SHAPES.at, 'at');
  if (groups.points !== undefined) yield* laneFaults(groups.points, kinds);
}

const OBJECT_ROLES = { grid: gridFaults, waves: waveFaults, groups: groupFaults };

function* faultsOf(role: string, value: unknown, kind: Kind, kinds: readonly Kind[]): Faults {
  if (role in MARKER_SORTS) yield* markerFaults(role as keyof typeof MARKER_SORTS, value, kind);
  else if (!(role in OBJECT_ROLES))
    yield `does not exist. ${hintAt(role, Object.keys({ ...OBJECT_ROLES, ...MARKER_SORTS }))}`;
  else if (isFields(value)) yield* OBJECT_ROLES[role as keyof typeof OBJECT_ROLES](value, kind, kinds);
  else yield 'must be an object that names its fields.';
}

/** All that is wrong with a kind's roles, each with the role that it is in. */
export const checkRoles = (kind: Kind, kinds: readonly Kind[]): { role: string; message: string }[] =>
  Object.entries<unknown>({ ...kind.roles }).flatMap(([role, value]) =>
    [...(value === undefined ? [] : faultsOf(role, value, kind, kinds))].map((fault) => ({
      role,
      message: `The role "${role}" of "${kind.name}" ${fault}`,
    })),
  );
