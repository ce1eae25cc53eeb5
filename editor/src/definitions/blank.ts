import { isNumeric, type FieldSchema } from '@lairsmith/packs';
import type { Library } from './library.ts';
import { asFields, freeItemId, type Fields } from './plain.ts';
import { isNeeded, withParameters } from './schema.ts';

/** The least that an object needs: each field that has neither a default nor leave to stay unset. */
function neededFields(schema: FieldSchema, library: Library): Fields {
  const needed = Object.entries(schema.properties ?? {}).filter(([key]) => isNeeded(schema, key));
  return Object.fromEntries(needed.map(([key, field]) => [key, blankValue(field, library)]));
}

/** A use of a plugin, with a value for each parameter that needs one. */
export const blankUse = (schema: FieldSchema, use: string, library: Library): Fields => ({
  ...neededFields(withParameters(schema, { use }, library.plugins), library),
  use,
});

/** A value that suits a field, to start from. */
export function blankValue(schema: FieldSchema, library: Library): unknown {
  const role = schema['x-role'];
  switch (role?.is) {
    case 'text':
      return { en: '' };
    case 'id':
      return 'item';
    case 'color':
      return '#ffc83d';
    case 'formula':
      return Math.max(10, role.min ?? 0);
    case 'reference':
      return library.ids(role.kind).find((id) => !library.get(role.kind, id)?.isTemplate) ?? '';
    case 'plugin':
      return blankUse(
        schema,
        library.plugins.find(({ family }) => family === role.family)?.name ?? '',
        library,
      );
    default:
  }
  if (schema.enum) return schema.enum[0];
  if (isNumeric(schema)) return schema.minimum ?? 0;
  if (schema.type === 'boolean') return false;
  if (schema.type === 'object') return neededFields(schema, library);
  if (schema.type !== 'array') return '';
  const items: unknown[] = [];
  while (items.length < (schema.minItems ?? 0)) items.push(blankItem(schema, items, 'item', library));
  return items;
}

/**
 * A new item for a list. One that can have an id gets one, so that patches can name it. One that needs no field
 * in particular, such as a room, would do nothing when blank, and starts as a copy of the item before.
 */
export function blankItem(
  list: FieldSchema,
  items: readonly unknown[],
  stem: string,
  library: Library,
): unknown {
  const item = list.items ?? {};
  const value = blankValue(item, library);
  if (!item.properties?.id || item['x-role']?.is === 'plugin') return value;
  const { id: _, ...needed } = value as Fields;
  const { id: __, ...before } = asFields(items.at(-1));
  const id = freeItemId(`${stem}-${items.length + 1}`, items);
  return { id, ...(Object.keys(needed).length > 0 ? needed : before) };
}
