import type { FieldSchema, PluginDeclaration } from '@lairsmith/packs';
import { asFields, asString, valueAt } from './plain.ts';

/** The plugin that a plugin field's value uses. */
export function pluginOf(schema: FieldSchema, value: unknown, plugins: readonly PluginDeclaration[]) {
  const role = schema['x-role'];
  const use = asString(asFields(value).use);
  if (role?.is !== 'plugin') return undefined;
  return plugins.find(({ family, name }) => family === role.family && name === use);
}

/** A field's declaration, with the parameters of the plugin that its value uses among its properties. */
export function withParameters(schema: FieldSchema, value: unknown, plugins: readonly PluginDeclaration[]) {
  const params = pluginOf(schema, value, plugins)?.params as Record<string, FieldSchema> | undefined;
  if (!params) return schema;
  const required = Object.entries(params).flatMap(([name, param]) => ('~optional' in param ? [] : name));
  const { use = {}, ...shared } = schema.properties ?? {};
  return {
    ...schema,
    properties: { use, ...params, ...shared },
    required: [...(schema.required ?? []), ...required],
  } satisfies FieldSchema;
}

/** The declaration of a list's item or of an object's key. */
export function childSchema(schema: FieldSchema, key: string | number): FieldSchema {
  if (typeof key === 'number') return schema.items ?? {};
  const declared = valueAt(schema.properties, [key]) as FieldSchema | undefined;
  return declared ?? (typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {});
}

/** Whether a field has to be written: it is required and has no default. */
export const isNeeded = (schema: FieldSchema, key: string): boolean =>
  (schema.required?.includes(key) ?? false) && childSchema(schema, key).default === undefined;
