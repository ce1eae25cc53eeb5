import { isFields, kindNamedBy, type FieldSchema } from '@lairsmith/packs';
import type { LayoutKind } from './layout-kind.ts';

/** A value to start from, for the sorts of field that have an evident one. */
function placeholder(schema: FieldSchema, kind: LayoutKind): unknown {
  const named = kindNamedBy(schema);
  if (named !== undefined) return Object.keys(kind.definitions(named))[0];
  if (schema['x-role']?.is === 'color') return '#808080';
  if (schema.enum) return schema.enum[0];
  if ([schema.type].flat().some((type) => type === 'number' || type === 'integer'))
    return schema.minimum ?? 0;
  return { boolean: false, string: '', array: [], object: {} }[String(schema.type)];
}

/** A value with each required field that a map cannot give filled in. `filled` is told their keys. */
export function withRequired(
  schema: FieldSchema,
  value: unknown,
  kind: LayoutKind,
  filled: Set<string>,
): unknown {
  const { items = {}, properties, required = [] } = schema;
  if (Array.isArray(value)) return value.map((item) => withRequired(items, item, kind, filled));
  if (!isFields(value) || !properties) return value;
  const whole = { ...value };
  for (const [key, field] of Object.entries(properties)) {
    if (whole[key] === undefined && required.includes(key) && field.default === undefined) {
      whole[key] = placeholder(field, kind);
      if (field.type !== 'array') filled.add(key);
    }
    if (whole[key] !== undefined) whole[key] = withRequired(field, whole[key], kind, filled);
  }
  return whole;
}
