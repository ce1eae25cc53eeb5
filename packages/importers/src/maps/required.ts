import { blankValue, isFields, isNeeded, type BlankChoices, type FieldSchema } from '@lairsmith/packs';

/** A value with each required field that the map does not give filled in. `filled` is told which, and with what. */
export function withRequired(
  schema: FieldSchema,
  value: unknown,
  choices: BlankChoices,
  filled: Set<string>,
): unknown {
  const { items = {}, properties } = schema;
  if (Array.isArray(value)) return value.map((item) => withRequired(items, item, choices, filled));
  if (!isFields(value) || !properties) return value;
  const whole = { ...value };
  for (const [key, field] of Object.entries(properties)) {
    if (whole[key] !== undefined) whole[key] = withRequired(field, whole[key], choices, filled);
    else if (isNeeded(schema, key)) {
      const text = JSON.stringify((whole[key] = blankValue(field, choices)));
      if (text !== '[]') filled.add(`"${key}" with ${text}`);
    }
  }
  return whole;
}
