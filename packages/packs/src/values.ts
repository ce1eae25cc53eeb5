import type { Path } from './content.ts';

/** A JSON object. */
export type Fields = Record<string, unknown>;

/** Stands where a value was refused, so that nothing built on it is reported again. */
export const BROKEN = Symbol('broken');

/** An empty list to share, since a large game would otherwise keep dozens for each definition. */
export const NO_ITEMS: readonly never[] = Object.freeze([]);

/** The same for the loader's own lists. It is not frozen, since V8 is slow to start a loop over a list that is. */
export const NONE: readonly never[] = [];

/** Whether a value is a JSON object. */
export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value's own field or item. What `Object.prototype` has is never one. */
export const own = (value: unknown, key: string | number): unknown =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? (value as Fields)[key]
    : undefined;

/** Sets a field, also one named `__proto__`. */
export function put(fields: Fields, key: string, value: unknown): void {
  if (key !== '__proto__') fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A JSON value that shares no part with this one. */
export function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copyOf(part)]));
}

/** Whether two JSON values are the same, whatever the order of their keys. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(own(a, key), own(b, key)));
}

/** Whether two JSON values are the same, with their keys in the same order. */
export function identical(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => identical(item, b[at]));
  const keys = Object.keys(a);
  return (
    !Array.isArray(b) &&
    sameItems(keys, Object.keys(b)) &&
    keys.every((key) => identical((a as Fields)[key], (b as Fields)[key]))
  );
}

/** Whether two lists hold the very same things. */
export const sameItems = <Item>(a: readonly Item[], b: readonly Item[]) =>
  a === b || (a.length === b.length && a.every((item, index) => item === b[index]));

/** A path as a modder would write it: `waves[0].delay`. */
export const formatPath = (path: Path) =>
  path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');

/** A word in quotes, cut short when it would flood a message. */
export const quote = (word: string) => JSON.stringify(word.length > 80 ? `${word.slice(0, 80)}…` : word);

/** A value as a message names it. */
export function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isFields(value)) return 'an object';
  return typeof value === 'string' ? quote(value) : String(value);
}
