import { field } from '@lairsmith/packs';
import { hashText } from '@lairsmith/core';

/** A value with a checksum, so that damage within it is found without knowing its shape. */
export const sealed = <Value>() => field.object({ sum: field.integer(), value: field.anything<Value>() });

/** A copy of a value as it is now, with its checksum. */
export function seal<Value>(value: Value): { sum: number; value: Value } {
  const text = JSON.stringify(value);
  return { sum: hashText(text), value: JSON.parse(text) as Value };
}

/** The sealed value, unless it is damaged. */
export const unseal = <Value>(box: { sum: number; value: Value } | undefined): Value | undefined =>
  box && hashText(JSON.stringify(box.value) ?? '') === box.sum ? box.value : undefined;
