import { didYouMean, isFields, type FieldSchema, type Kind } from '@lairsmith/packs';
import { plain } from './csv.ts';

/** The value that a column holds. Text has a column for each language, of which the last step is the tag. */
export interface Column {
  path: string[];
  schema: FieldSchema;
  isText: boolean;
}

/** A kind's fields, after those that the loader reads itself. */
export const shapeOf = ({ schema }: Kind): FieldSchema => ({
  ...schema,
  properties: { extends: { type: 'string' }, abstract: { type: 'boolean' }, ...schema.properties },
});

const holdsText = (schema: FieldSchema) => schema['x-role']?.is === 'text';

/** Whether a field's parts are columns of their own. */
const isSplit = (schema: FieldSchema) => schema.type === 'object' && schema['x-role']?.is !== 'plugin';

function partOf(
  { properties = {}, additionalProperties }: FieldSchema,
  key: string,
): FieldSchema | undefined {
  return Object.hasOwn(properties, key)
    ? properties[key]
    : typeof additionalProperties === 'object'
      ? additionalProperties
      : undefined;
}

/** A column's header. */
export const headerOf = ({ path, isText }: Column): string =>
  (isText && path.at(-1) === 'en' ? path.slice(0, -1) : path).join('.');

/** The columns of the values that a definition has. */
export function columnsIn(value: unknown, schema: FieldSchema, path: string[] = []): Column[] {
  if (holdsText(schema) && typeof value === 'string')
    return [{ path: [...path, 'en'], schema: { type: 'string' }, isText: true }];
  // Operators, and keys that a header could not spell, keep an object in one cell, as JSON.
  if (
    !isFields(value) ||
    !isSplit(schema) ||
    (path.length > 0 && !Object.keys(value).every((key) => /^[A-Za-z][\w-]*$/.test(key)))
  )
    return [{ path, schema, isText: false }];
  return Object.entries(value).flatMap(([key, part]) => {
    const inner = partOf(schema, key);
    if (holdsText(schema)) return { path: [...path, key], schema: { type: 'string' }, isText: true };
    return inner ? columnsIn(part, inner, [...path, key]) : [];
  });
}

/** The column that a header names, in any letter case and spacing, or what is wrong with it. `known` settles the case of free keys. */
export function columnNamed(header: string, shape: FieldSchema, known: readonly Column[]): Column | string {
  const found = known.filter((column) => plain(headerOf(column)) === plain(header));
  const exact = found.find((column) => headerOf(column) === header.trim()) ?? found[0];
  if (exact) return exact;
  const column: Column = { path: [], schema: shape, isText: false };
  for (const step of header.split('.').map((part) => part.trim())) {
    const names = Object.keys(column.schema.properties ?? {});
    const key = names.find((name) => plain(name) === plain(step)) ?? step;
    const schema = isSplit(column.schema) ? partOf(column.schema, key) : undefined;
    if (!schema) return [`There is no field "${step}".`, didYouMean(step, names)].filter(Boolean).join(' ');
    Object.assign(column, { path: [...column.path, key], schema, isText: holdsText(column.schema) });
  }
  return holdsText(column.schema)
    ? { path: [...column.path, 'en'], schema: { type: 'string' }, isText: true }
    : column;
}

/** A column's value in a definition, written or finished. */
export function valueIn(definition: unknown, { path, isText }: Column): unknown {
  return path.reduce<unknown>((value, key, index) => {
    if (isText && typeof value === 'string' && index === path.length - 1)
      return key === 'en' ? value : undefined;
    return isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }, definition);
}
