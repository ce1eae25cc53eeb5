// A kind's roles with every default filled in, as the tools use them. They trust what `roleFaults` has passed.
import type { FieldSchema } from '../fields.ts';
import type { Kind } from '../kind.ts';
import type { MarkerDeclaration, Roles } from './declaration.ts';

/** The roles that put values on the canvas, and what one value of each is. */
export const MARKER_SORTS = { points: 'point', paths: 'path', areas: 'area', things: 'thing' } as const;

/** A position in pixels from a layout's top left corner, or a size. */
export interface Point {
  x: number;
  y: number;
}

/** A field whose values stand on the canvas. */
export interface MarkerRole extends MarkerDeclaration {
  sort: (typeof MARKER_SORTS)[keyof typeof MARKER_SORTS];
  name: string;
  label: string;
  /** Its key in the layout, or for a path inside a point, in that point. */
  key: string;
  /** The field of the points that a path is inside of. */
  owner?: string;
  isList: boolean;
  /** It is a single one that a layout cannot be without. */
  isRequired: boolean;
  /** The shape of one of them. */
  item: FieldSchema;
  /** The kind that each reference of a thing names, by its key. */
  holds: Readonly<Record<string, string>>;
}

/** The roles of a kind that has a tile grid. */
export interface LayoutRoles {
  kind: string;
  grid: NonNullable<Roles['grid']>;
  /** The kind that the legend names. */
  tiles: string;
  /** In pixels, for a layout that does not give one. */
  defaultTileSize: number;
  markers: readonly MarkerRole[];
  /** It has the framework's field `decoration`. */
  hasDecoration: boolean;
}

/** The roles of a kind that has timed groups. */
export interface TimelineRoles {
  kind: string;
  waves: NonNullable<Roles['waves']>;
  groups: NonNullable<Roles['groups']>;
  /** The shapes of a wave and of a group. */
  wave: FieldSchema;
  group: FieldSchema;
  /** The kind that each reference to who comes names, by its key. */
  who: Readonly<Record<string, string>>;
  /** Where the lanes' points are. */
  points?: { kind: string; field: string };
}

const USUAL_TILE_SIZE = 32;

/** The shape of one value of a field, whether or not it is a list. */
export const itemOf = (schema: FieldSchema): FieldSchema => schema.items ?? schema;

/** The field that a name such as `spawns.route` leads to. */
export const fieldAt = (schema: FieldSchema, name: string): FieldSchema | undefined =>
  name.split('.').reduce<FieldSchema | undefined>((outer, key) => {
    const { properties = {} } = itemOf(outer ?? {});
    return Object.hasOwn(properties, key) ? properties[key] : undefined;
  }, schema);

/** The kind that a field names, if it is a reference. */
export function kindNamedBy(schema: FieldSchema | boolean | undefined): string | undefined {
  const role = typeof schema === 'object' ? schema['x-role'] : undefined;
  return role?.is === 'reference' ? role.kind : undefined;
}

/** The kind that each reference of an object names, by its key. */
export const referencesOf = ({ properties = {} }: FieldSchema): Record<string, string> =>
  Object.fromEntries(
    Object.entries(properties).flatMap(([key, inner]) => {
      const kind = kindNamedBy(inner);
      return kind === undefined ? [] : [[key, kind]];
    }),
  );

function markerRole(
  schema: FieldSchema,
  sort: MarkerRole['sort'],
  declared: string | MarkerDeclaration,
): MarkerRole {
  const given = typeof declared === 'string' ? { field: declared } : declared;
  const [key = '', owner] = given.field.split('.').toReversed();
  const field = fieldAt(schema, given.field) ?? {};
  const isList = field.items !== undefined;
  const name = given.name ?? (isList ? key.replace(/(?<!s)s$/, '') : key);
  const words = name.replaceAll(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase();
  const label = given.label ?? words.charAt(0).toUpperCase() + words.slice(1);
  const item = itemOf(field);
  const holds = sort === 'thing' ? referencesOf(item) : {};
  const isRequired = !isList && field.default === undefined && (schema.required ?? []).includes(key);
  return { ...given, sort, name, label, key, owner, isList, isRequired, item, holds };
}

/** One value of a role, for the middle of a sentence: "an entrance", "the start". */
export function withArticle({ isList, label, name }: MarkerRole): string {
  const words = label.toLowerCase().replaceAll(' ', '') === name.toLowerCase() ? label.toLowerCase() : label;
  return `${isList ? (/^[aeiou]/i.test(words) ? 'an' : 'a') : 'the'} ${words}`;
}

function readLayoutRoles({ name, schema, roles = {}, hasDecoration = false }: Kind): LayoutRoles | undefined {
  const { grid } = roles;
  if (!grid) return undefined;
  const size = typeof grid.tileSize === 'number' ? grid.tileSize : fieldAt(schema, grid.tileSize)?.default;
  return {
    kind: name,
    grid,
    hasDecoration,
    tiles: kindNamedBy(fieldAt(schema, grid.legend)?.additionalProperties) ?? '',
    defaultTileSize: typeof size === 'number' ? size : USUAL_TILE_SIZE,
    markers: Object.entries(MARKER_SORTS).flatMap(([role, sort]) =>
      (roles[role as keyof typeof MARKER_SORTS] ?? []).map((one) => markerRole(schema, sort, one)),
    ),
  };
}

const layoutRoles = new WeakMap<Kind, LayoutRoles | undefined>();

/** A kind's roles on the canvas, if it has a tile grid. They are the same object each time. */
export function layoutRolesOf(kind: Kind): LayoutRoles | undefined {
  if (!layoutRoles.has(kind)) layoutRoles.set(kind, readLayoutRoles(kind));
  return layoutRoles.get(kind);
}

/** A kind's roles on the timeline, if it has timed groups. */
export function timelineRolesOf({ name, schema, roles = {} }: Kind): TimelineRoles | undefined {
  const { waves, groups } = roles;
  if (!waves || !groups) return undefined;
  const wave = itemOf(fieldAt(schema, waves.list) ?? {});
  const group = itemOf(fieldAt(wave, groups.list) ?? {});
  const who = [groups.who].flat().map((key) => [key, kindNamedBy(fieldAt(group, key)) ?? ''] as const);
  const [kind, field] = groups.points?.split('.') ?? [];
  const points = kind && field ? { kind, field } : undefined;
  return { kind: name, waves, groups, wave, group, who: Object.fromEntries(who), points };
}
