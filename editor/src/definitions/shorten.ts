import { isFields, patchTargetOf, withParameters, type FieldSchema } from '@lairsmith/packs';
import { shortFormula } from './formula-text.ts';
import type { Library } from './library.ts';
import { shortId } from './names.ts';
import { asFields, asString, isSame, valueAt, type Fields } from './plain.ts';
import { childSchema, kindsNamedBy } from './schema.ts';

/** The pack that writes, and the plugins that it may use. */
export type Author = Pick<Library, 'packId' | 'plugins'> & {
  /** Other mods may patch the same definition, so what is added to a list must go beside what they add. */
  sharesLists?: boolean;
};

/** An object's key as a person would write it: one that is an id of their own pack is bare. */
export const shortKey = ({ propertyNames }: FieldSchema, key: string, { packId }: Author): string =>
  kindsNamedBy(propertyNames).length > 0 ? shortId(key, packId) : key;

/** A finished value as a person would write it: with shorthands and bare names, and without defaults. */
export function shorten(schema: FieldSchema, value: unknown, author: Author): unknown {
  const role = schema['x-role']?.is;
  if (typeof value === 'string') {
    if (role === 'formula') return shortFormula(value, author.packId);
    return role === 'reference' || role === 'asset' ? shortId(value, author.packId) : value;
  }
  if (Array.isArray(value)) return value.map((item) => shorten(schema.items ?? {}, item, author));
  if (!isFields(value)) return value;
  if (role === 'text') return Object.keys(value).join() === 'en' ? value.en : value;
  const whole = withParameters(schema, value, author.plugins);
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const child = childSchema(whole, key);
    const short = key === 'use' ? shortId(String(item), author.packId) : shorten(child, item, author);
    const isDeclared = valueAt(whole.properties, [key]) !== undefined;
    return item === undefined || (isDeclared && isSame(short, child.default))
      ? []
      : [[shortKey(whole, key, author), short] as const];
  });
  const [first] = entries;
  return role === 'plugin' && entries.length === 1 && first?.[0] === 'use'
    ? first[1]
    : Object.fromEntries(entries);
}

const nameOf = (item: unknown) =>
  asString(item) ?? asString(asFields(item).id) ?? asString(asFields(item).use);

/** The operators that lead from one list to another, if its items can be told apart and keep their order. */
function listOperators(
  schema: FieldSchema,
  from: unknown[],
  to: unknown[],
  author: Author,
): Fields | undefined {
  const item = schema.items ?? {};
  const isDistinct = (list: unknown[]) =>
    new Set(list.map((one) => nameOf(one) ?? JSON.stringify(one))).size === list.length;
  if (!isDistinct(from) || !isDistinct(to)) return undefined;
  const matches = (a: unknown, b: unknown) =>
    nameOf(a) === undefined ? isSame(a, b) : nameOf(a) === nameOf(b);
  const kept = from.filter((old) => to.some((fresh) => matches(old, fresh)));
  const start = to.findIndex((fresh) => matches(kept[0], fresh));
  if (kept.length === 0 || !kept.every((old, at) => matches(old, to[start + at]))) return undefined;

  const short = (items: unknown[]) => items.map((one) => shorten(item, one, author));
  const removed = from.filter((old) => !kept.includes(old));
  const edits = kept.flatMap((old, at) => {
    const patch = patchBetween(item, old, to[start + at], author);
    return patch === undefined ? [] : [[nameOf(old) ?? '', patch] as const];
  });
  const operators = {
    $remove: removed.map((old) => shorten(item, nameOf(old) ?? old, author)),
    $edit: Object.fromEntries(edits),
    $prepend: short(to.slice(0, start)),
    $append: short(to.slice(start + kept.length)),
  };
  return Object.fromEntries(
    Object.entries(operators).filter(([, operand]) => Object.keys(operand).length > 0),
  );
}

/** The patch that only adds to a list's end, if that is all that has happened to it. */
function appended(schema: FieldSchema, from: unknown[], to: unknown[], author: Author): Fields | undefined {
  const isAddition = to.length > from.length && isSame(from, to.slice(0, from.length));
  return author.sharesLists && isAddition
    ? { $append: shorten(schema, to.slice(from.length), author) }
    : undefined;
}

/** Of two patches in one field, the later has the say on each key that it writes, and can take none away. */
const overlayBetween = (from: Fields, to: Fields): Fields =>
  Object.keys(from).every((key) => Object.hasOwn(to, key))
    ? Object.fromEntries(Object.entries(to).filter(([key, value]) => !isSame(valueAt(from, [key]), value)))
    : { $replace: to };

/** The smallest patch that turns one finished value into another. It is `undefined` when they are equal. */
export function patchBetween(schema: FieldSchema, from: unknown, to: unknown, author: Author): unknown {
  if (isSame(from, to)) return undefined;
  if (to === undefined) return null;
  if (Array.isArray(from) && Array.isArray(to)) {
    // Plain strings such as a layout's rows mean what they do by their place, not by name.
    const isByPlace = schema.items?.type === 'string' && !schema.items['x-role'] && !schema.items.pattern;
    if (isByPlace) return shorten(schema, to, author);
    return (
      listOperators(schema, from, to, author) ??
      appended(schema, from, to, author) ??
      shorten(schema, to, author)
    );
  }
  if (!isFields(from) || !isFields(to)) return shorten(schema, to, author);
  if (patchTargetOf(schema)) return overlayBetween(from, to);
  if (schema['x-role']?.is === 'plugin' && from.use !== to.use)
    return { $replace: shorten(schema, to, author) };
  const whole = withParameters(schema, to, author.plugins);
  const changes = Object.keys({ ...from, ...to }).flatMap((key) => {
    const patch = patchBetween(childSchema(whole, key), valueAt(from, [key]), valueAt(to, [key]), author);
    return patch === undefined ? [] : [[shortKey(whole, key, author), patch] as const];
  });
  const patch = Object.fromEntries(changes);
  return schema['x-role']?.is === 'text' ? (shorten(schema, patch, author) ?? patch) : patch;
}
