import { isNeeded, isNumeric, withParameters } from './field-facts.ts';
import type { FieldSchema } from './fields.ts';
import type { PluginDeclaration } from './kind.ts';
import type { Fields } from './values.ts';

/** What a blank value may name. */
export interface BlankChoices {
  readonly plugins: readonly PluginDeclaration[];
  /** The full id of some definition of a kind, if it has any. */
  firstId(kind: string): string | undefined;
}

/** The least that an object needs: each field that has neither a default nor leave to stay unset. */
function neededFields(schema: FieldSchema, choices: BlankChoices): Fields {
  const needed = Object.entries(schema.properties ?? {}).filter(([key]) => isNeeded(schema, key));
  return Object.fromEntries(needed.map(([key, field]) => [key, blankValue(field, choices)]));
}

/** A use of a plugin, with a value for each parameter that needs one. */
export const blankUse = (schema: FieldSchema, use: string, choices: BlankChoices): Fields => ({
  ...neededFields(withParameters(schema, { use }, choices.plugins), choices),
  use,
});

/** As few items as a list may have. Those that can have an id get one, so that patches can name them. */
const blankList = ({ items = {}, minItems = 0 }: FieldSchema, choices: BlankChoices) =>
  Array.from({ length: minItems }, (_, index) => {
    const [value, id] = [blankValue(items, choices), `item-${index + 1}`];
    // The id is given twice: to come first, and to win.
    return items.properties?.id && items['x-role']?.is !== 'plugin'
      ? Object.assign({ id }, value, { id })
      : value;
  });

/** A value that suits a field, to start from. */
export function blankValue(schema: FieldSchema, choices: BlankChoices): unknown {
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
      return choices.firstId(role.kind) ?? '';
    case 'plugin':
      return blankUse(
        schema,
        choices.plugins.find(({ family }) => family === role.family)?.name ?? '',
        choices,
      );
    default:
  }
  if (schema.enum) return schema.enum[0];
  if (isNumeric(schema)) return schema.minimum ?? Math.min(0, schema.maximum ?? 0);
  if (schema.type === 'boolean') return false;
  if (schema.type === 'object') return neededFields(schema, choices);
  return schema.type === 'array' ? blankList(schema, choices) : '';
}
