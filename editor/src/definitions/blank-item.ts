import { blankValue, type FieldSchema } from '@lairsmith/packs';
import type { Library } from './library.ts';
import { asFields, freeItemId, type Fields } from './plain.ts';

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
