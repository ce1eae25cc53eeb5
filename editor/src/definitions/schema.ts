import { bareName } from '@lairsmith/core';
import {
  patchTargetOf,
  type FieldSchema,
  type Kind,
  type Path,
  type PluginDeclaration,
} from '@lairsmith/packs';
import { asString, valueAt } from './plain.ts';

/** The declaration of a list's item or of an object's key. */
export function childSchema(schema: FieldSchema, key: string | number): FieldSchema {
  if (typeof key === 'number') return schema.items ?? {};
  const declared = valueAt(schema.properties, [key]) as FieldSchema | undefined;
  return declared ?? (typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {});
}

/** The kinds that a field may name. With none, it is no reference. */
export const kindsNamedBy = ({ 'x-role': role }: FieldSchema = {}): string[] =>
  role?.is === 'reference' ? [role.kind, ...(role.orKinds ?? [])] : [];

/** A plugin's parameter. A patch may leave the plugin unsaid, and then any that has such a parameter will do. */
function parameter(
  family: string,
  use: string | undefined,
  key: string,
  plugins: readonly PluginDeclaration[],
) {
  const having = plugins.filter((plugin) => plugin.family === family && Object.hasOwn(plugin.params, key));
  const plugin = having.find(({ name }) => bareName(name) === bareName(use ?? '')) ?? having[0];
  return valueAt(plugin?.params, [key]) as FieldSchema | undefined;
}

/** The declaration at a path of an entry as it is written: through operators, shorthands and patch fields. */
export function writtenSchema(
  kind: Kind,
  entry: unknown,
  path: Path,
  plugins: readonly PluginDeclaration[],
): FieldSchema {
  let schema = kind.schema;
  for (const [at, key] of path.entries()) {
    schema = patchTargetOf(schema)?.schema ?? schema;
    if (typeof key === 'number' || path[at - 1] === '$edit') schema = schema.items ?? schema;
    else if (!key.startsWith('$')) {
      const outer = schema.items ?? schema;
      const role = outer['x-role'];
      const use = asString(valueAt(entry, [...path.slice(0, at), 'use'])) ?? asString(path[at - 1]);
      const isParameter = role?.is === 'plugin' && valueAt(outer.properties, [key]) === undefined;
      const name = (at === 0 && asString(valueAt(kind.singulars, [key]))) || key;
      schema = (isParameter && parameter(role.family, use, key, plugins)) || childSchema(outer, name);
    }
  }
  return schema;
}
