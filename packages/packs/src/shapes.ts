import type { FieldSchema, Role } from './fields.ts';
import type { Kind, PluginDeclaration } from './kind.ts';
import { isYielding, patchTargetOf } from './more-fields.ts';
import type { Fields } from './values.ts';

type Sort = 'number' | 'string' | 'boolean' | 'object' | 'any' | Exclude<Role['is'], 'id' | 'color'>;

/** A field's declaration, laid out for the loader's walks: every shape has the same keys. */
export interface Shape {
  is: Sort;
  schema: FieldSchema;
  role: Role | undefined;
  fields: Map<string, Shape>;
  /** The shape of a list's items, or of an object's values beyond its fields. */
  inner: Shape | undefined;
  /** What a string, or an object's other keys, must look like. */
  pattern: RegExp | undefined;
  /** The shape of an object's other keys, if they are references. */
  keys: Shape | undefined;
  /** For a patch field, the shape of what it patches. */
  patched: Shape | undefined;
  singulars: Map<string, string> | undefined;
  /** What each number is held against. Schemas come in so many layouts that V8 is slow to read theirs. */
  range: { minimum: number; maximum: number; isWhole: boolean };
  /** Whether a formula, a patch or a plugin's use can lie in it, which a JSON Schema cannot check. */
  isDynamic: boolean;
  /** Made on first need, since they depend on the plugins in scope. */
  fallback: { value: unknown } | undefined;
  defaults:
    { fields: Fields; slots: { key: string; shape: Shape; value: unknown }[]; size: number } | undefined;
  uses: Map<string, Shape> | undefined;
}

const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/;

function sortOf({ type, 'x-role': role }: FieldSchema): Sort {
  if (role && role.is !== 'id' && role.is !== 'color') return role.is;
  if (type === 'integer') return 'number';
  if (type === 'array') return 'list';
  return type === 'number' || type === 'string' || type === 'boolean' || type === 'object' ? type : 'any';
}

/** Whether a field's numbers are whole. */
export const isWhole = ({ type }: FieldSchema): boolean => type === 'integer' || type?.[0] === 'integer';

/** Lays out a declaration. */
export function shapeOf(schema: FieldSchema): Shape {
  const is = sortOf(schema);
  const fields = new Map(
    Object.entries(schema.properties ?? {}).map(([key, field]) => [key, shapeOf(field)]),
  );
  const innerSchema = schema.items ?? schema.additionalProperties;
  const inner = typeof innerSchema === 'object' ? shapeOf(innerSchema) : undefined;
  const pattern = schema.pattern ?? schema.propertyNames?.pattern;
  const target = patchTargetOf(schema);
  const shape: Shape = {
    is,
    schema,
    role: schema['x-role'],
    fields,
    inner,
    pattern: is === 'text' ? LANGUAGE_TAG : pattern === undefined ? undefined : new RegExp(pattern, 'u'),
    keys: schema.propertyNames?.['x-role'] && shapeOf(schema.propertyNames),
    patched: target && shapeOf(target.schema),
    singulars: undefined,
    range: {
      minimum: schema.minimum ?? -Infinity,
      maximum: schema.maximum ?? Infinity,
      isWhole: isWhole(schema),
    },
    isDynamic:
      is === 'formula' ||
      is === 'plugin' ||
      target !== undefined ||
      [inner, ...fields.values()].some((part) => part?.isDynamic),
    fallback: undefined,
    defaults: undefined,
    uses: undefined,
  };
  if (is === 'any') shape.inner = shapeOfAnything ?? shape;
  return shape;
}

// What lies inside an `anything()` field is anything too, but without that field's default.
let shapeOfAnything: Shape | undefined = undefined;
shapeOfAnything = shapeOf({});

/** The shape of a kind's definitions. */
export const shapeOfKind = (kind: Kind): Shape => ({
  ...shapeOf(kind.schema),
  singulars: new Map(Object.entries(kind.singulars)),
});

/** The shape of a use of one plugin: its parameters beside the fields that all uses share. */
export function shapeOfUse(shape: Shape, plugin: PluginDeclaration): Shape {
  shape.uses ??= new Map();
  let use = shape.uses.get(plugin.name);
  if (!use) {
    const params = plugin.params as Record<string, FieldSchema>;
    const required = Object.keys(params).filter((key) => !('~optional' in params[key]!));
    const firm = Object.entries(shape.schema.properties ?? {}).filter(([, field]) => !isYielding(field));
    use = shapeOf({
      type: 'object',
      properties: { ...shape.schema.properties, ...params, ...Object.fromEntries(firm) },
      required: [...(shape.schema.required ?? []), ...required],
    });
    shape.uses.set(plugin.name, use);
  }
  return use;
}

/** The shape of one key or item of a value. */
export const shapeWithin = (shape: Shape, key: string | number): Shape | undefined =>
  (typeof key === 'string' ? shape.fields.get(key) : undefined) ?? shape.inner;
