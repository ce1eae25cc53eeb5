import { isFields, takesNumber, validate, type FieldSchema } from '@lairsmith/packs';
import type { TSchema } from 'typebox';
import { ImportError } from '../result.ts';
import type { Fields, LayoutKind } from './layout-kind.ts';
import type { Property } from './map.ts';
import { findNamed } from './names.ts';

function refuse(reason: string): never {
  throw new ImportError(reason);
}

/** Tiled keeps as text whatever was given no other type. */
function fromText(text: string, schema: FieldSchema, kind: LayoutKind): unknown {
  const role = schema['x-role'];
  if (role?.is === 'text') return { en: text };
  if (role?.is === 'asset') refuse('an import copies no files.');
  if (role?.is === 'reference' && !(role.byTag && text.startsWith('#')))
    return (
      findNamed(text, Object.keys(kind.definitions(role.kind))) ??
      refuse(`none of the ${role.kind} is named "${text}".`)
    );
  if (role?.is === 'plugin') {
    const names = kind.plugins.filter(({ family }) => family === role.family).map(({ name }) => name);
    return { use: findNamed(text, names) ?? refuse(`no ${role.family} is named "${text}".`) };
  }
  // Tiled puts a color's opacity first.
  if (role?.is === 'color') return text.replace(/^#[\da-f]{2}(?=[\da-f]{6}$)/i, '#');
  if (schema.enum) return findNamed(text, schema.enum) ?? text;
  if (schema.type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  return takesNumber(schema) && text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

function valueFor(given: unknown, schema: FieldSchema, key: string, kind: LayoutKind): unknown {
  const { items, properties } = schema;
  if (items) {
    const list = typeof given === 'string' ? (given.match(/[^,\s][^,]*/g) ?? []) : [given].flat();
    return list.map((item) => valueFor(typeof item === 'string' ? item.trim() : item, items, key, kind));
  }
  if (properties && isFields(given)) {
    const members = Object.entries(given).map(([name, value]) => ({ name, value }));
    return fieldsFrom(members, schema, [], kind, (name, why) => refuse(`of its "${name}", ${why}`));
  }
  const value = typeof given === 'string' ? fromText(given, schema, kind) : given;
  // A plugin's parameters are left to their defaults.
  if (schema['x-role']?.is === 'plugin' && isFields(value)) return value;
  const [fault] = validate(schema as TSchema, value, key);
  return fault ? refuse(fault.message) : value;
}

/**
 * The fields of an object that custom properties set, by having their names. Those in `decided` are not theirs to set.
 * `leaveOut` is told of each property that sets none, and why.
 */
export function fieldsFrom(
  properties: readonly Property[],
  { properties: declared = {} }: FieldSchema,
  decided: readonly string[],
  kind: LayoutKind,
  leaveOut: (name: string, why: string) => void,
): Fields {
  const fields: Fields = {};
  for (const { name, value, line } of properties) {
    try {
      const key = findNamed(name, Object.keys(declared)) ?? refuse('there is no field of that name.');
      if (decided.includes(key)) refuse('the import decides that field.');
      if (line) refuse('it holds places, and that field is no path inside a point.');
      fields[key] = valueFor(value, declared[key]!, key, kind);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      leaveOut(name, error.message);
    }
  }
  return fields;
}
