import { validate } from '@lairsmith/packs';
import type { Static, TSchema } from 'typebox';

/** A stored value, or why it cannot be used. */
export type Reading<Value> = { value: Value } | { problem: 'damaged' } | { problem: 'newer'; format: number };

/** The version of every format that the player writes. */
export const FORMAT = 1;

/** The version that a stored value says it has. */
export const formatOf = (value: unknown): number | undefined =>
  typeof value === 'object' && value !== null && 'format' in value && typeof value.format === 'number'
    ? value.format
    : undefined;

/** Whether a value is as it was declared. A key that means nothing does no harm. */
export const isValid = <Schema extends TSchema>(schema: Schema, value: unknown): value is Static<Schema> =>
  validate(schema, value, 'record').every(({ severity }) => severity === 'warning');

/** Checks a stored value's version and shape. */
export function checked<Schema extends TSchema>(schema: Schema, value: unknown): Reading<Static<Schema>> {
  const format = formatOf(value);
  if (format !== undefined && format > FORMAT) return { problem: 'newer', format };
  return format === FORMAT && isValid(schema, value) ? { value } : { problem: 'damaged' };
}

/** A stored value, if it is whole and of this version. */
export function usable<Schema extends TSchema>(schema: Schema, value: unknown): Static<Schema> | undefined {
  const reading = checked(schema, value);
  return 'value' in reading ? reading.value : undefined;
}

/** The value of some JSON. Other text comes back as it is, and so reads as damaged. */
export function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
