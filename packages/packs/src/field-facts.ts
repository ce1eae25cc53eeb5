// What the tools ask of a field's declaration.
import type { FieldSchema } from './fields.ts';
import type { PluginDeclaration } from './kind.ts';
import { isYielding } from './more-fields.ts';
import { isFields } from './values.ts';

/** Whether a field holds a number, whole or not, and never a formula. */
export const isNumeric = ({ type }: FieldSchema = {}): boolean => type === 'number' || type === 'integer';

/** Whether a field takes a number: it is numeric, or a formula. */
export const takesNumber = (schema: FieldSchema): boolean =>
  isNumeric(schema) || schema['x-role']?.is === 'formula';

/** Whether a field has to be written: it is required and has no default. */
export const isNeeded = ({ required = [], properties }: FieldSchema, key: string): boolean =>
  required.includes(key) && properties?.[key]?.default === undefined;

/** The plugin that a plugin field's value uses. */
export function pluginOf(schema: FieldSchema, value: unknown, plugins: readonly PluginDeclaration[]) {
  const role = schema['x-role'];
  const use = isFields(value) ? value.use : undefined;
  if (role?.is !== 'plugin') return undefined;
  return plugins.find(({ family, name }) => family === role.family && name === use);
}

/** A field's declaration, with the parameters of the plugin that its value uses among its properties. */
export function withParameters(schema: FieldSchema, value: unknown, plugins: readonly PluginDeclaration[]) {
  const params = pluginOf(schema, value, plugins)?.params as Record<string, FieldSchema> | undefined;
  if (!params) return schema;
  const required = Object.entries(params).flatMap(([name, param]) => ('~optional' in param ? [] : name));
  const { use = {}, ...shared } = schema.properties ?? {};
  const firm = Object.entries(shared).filter(([name, field]) => !(name in params && isYielding(field)));
  return {
    ...schema,
    properties: { use, ...params, ...Object.fromEntries(firm) },
    required: [...(schema.required ?? []), ...required],
  } satisfies FieldSchema;
}
