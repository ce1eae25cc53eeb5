import type { FieldSchema } from '@lairsmith/packs';
import { valueAt } from './plain.ts';

/** The declaration of a list's item or of an object's key. */
export function childSchema(schema: FieldSchema, key: string | number): FieldSchema {
  if (typeof key === 'number') return schema.items ?? {};
  const declared = valueAt(schema.properties, [key]) as FieldSchema | undefined;
  return declared ?? (typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {});
}
