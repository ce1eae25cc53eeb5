import { shapeOfValue, type Scope } from '../scope.ts';
import { shapeWithin, type Shape } from '../shapes.ts';
import { BROKEN, NO_ITEMS, put, type Fields } from '../values.ts';

/** A merged value with its defaults filled, its whole numbers rounded, and frozen. */
export interface Finished {
  value: unknown;
  /** Roughly the bytes that it would take if nothing in it were shared. */
  size: number;
  /** Whether a refused value lies in it. */
  isBroken: boolean;
}

const BYTES_PER_VALUE = 16;
const MANY_FIELDS = 16;
const WORTH_SHARING = 1024;

type Defaults = NonNullable<Shape['defaults']>;

/** The required fields and those with defaults, in the declared order: what every finished object starts as. */
function layOutDefaults(shape: Shape, scope: Scope): Defaults {
  // A plugin whose default uses that same plugin would otherwise never end.
  shape.defaults = { fields: {}, slots: [], size: 0 };
  const tally = { size: 0, isBroken: false, isOwned: false };
  const entries = [...shape.fields].flatMap(([key, field]): [string, unknown][] => {
    const fallback = scope.defaultOf(field);
    if (fallback !== undefined) return [[key, finishPart(fallback, field, scope, tally)]];
    return shape.schema.required?.includes(key) ? [[key, undefined]] : [];
  });
  const slots = entries.map(([key, value]) => ({ key, value, shape: shape.fields.get(key)! }));
  return (shape.defaults = { fields: Object.fromEntries(entries), slots, size: tally.size });
}

interface Tally extends Omit<Finished, 'value'> {
  /** True when no caller holds the merged value, so that a part which needs no change is frozen and not copied. */
  isOwned: boolean;
}

/** The defaults, with the fields that come before one laid over them. */
function startCopy({ slots }: Defaults, raw: Fields, end?: string): Fields {
  // Not by a spread: V8 gives each frozen copy that one made a hidden class of its own, which is large and slow to read.
  const fields: Fields = {};
  for (const { key, value } of slots) put(fields, key, value);
  for (const key in raw) {
    if (key === end) break;
    put(fields, key, raw[key]);
  }
  return fields;
}

function finishFields(raw: Fields, declared: Shape, scope: Scope, tally: Tally): Fields {
  const shape = shapeOfValue(scope, declared, raw);
  const defaults = shape.defaults ?? layOutDefaults(shape, scope);
  const { slots } = defaults;
  tally.size += defaults.size;
  let copy: Fields | undefined;
  let count = 0;
  let hasOthers = false;
  for (const key in raw) {
    tally.size += key.length;
    const slot = count < slots.length ? slots[count] : undefined;
    const isInOrder = slot === undefined || slot.key === key;
    count++;
    const part = finishPart(
      raw[key],
      slot && isInOrder ? slot.shape : shapeWithin(shape, key)!,
      scope,
      tally,
    );
    if (!copy && tally.isOwned && isInOrder && Object.is(part, raw[key])) continue;
    copy ??= startCopy(defaults, raw, key);
    hasOthers ||= !Object.hasOwn(defaults.fields, key);
    put(copy, key, part);
  }
  if (!copy && tally.isOwned && count >= slots.length) return raw;
  if (!copy) return count === 0 ? defaults.fields : startCopy(defaults, raw);
  // So many keys, added one by one, make a hash table. A copy is laid out for fast reads again.
  return hasOthers && shape.fields.size > MANY_FIELDS ? Object.fromEntries(Object.entries(copy)) : copy;
}

function finishItems(raw: unknown[], { inner }: Shape, scope: Scope, tally: Tally): readonly unknown[] {
  let copy = tally.isOwned ? undefined : raw.slice();
  for (let index = 0; index < raw.length; index++) {
    const item = finishPart(raw[index], inner!, scope, tally);
    if (!Object.is(item, raw[index])) (copy ??= raw.slice())[index] = item;
  }
  return copy ?? raw;
}

function finishPart(raw: unknown, shape: Shape, scope: Scope, tally: Tally): unknown {
  tally.size += BYTES_PER_VALUE;
  if (typeof raw !== 'object' || raw === null) {
    if (typeof raw === 'string') tally.size += raw.length;
    else if (raw === BROKEN) tally.isBroken = true;
    // Plain values are checked where they are written, so a fraction here is an operator's work.
    else if (typeof raw === 'number') return (shape.range.isWhole ? Math.round(raw) : raw) + 0;
    return raw;
  }
  if (Array.isArray(raw) && raw.length === 0) return tally.isOwned ? Object.freeze(raw) : NO_ITEMS;
  const shared = scope.finished.get(raw);
  if (shared?.shape === shape) {
    tally.size += shared.size;
    return shared.value;
  }
  const before = tally.size;
  const value = Object.freeze(
    Array.isArray(raw)
      ? finishItems(raw, shape, scope, tally)
      : finishFields(raw as Fields, shape, scope, tally),
  );
  const size = tally.size - before;
  if (size > WORTH_SHARING && !tally.isBroken) scope.finished.set(raw, { shape, value, size });
  return value;
}

/** Finishes a merged value. If it `isOwned` by the loader, parts of it may be frozen and be in the result. */
export function finish(raw: unknown, shape: Shape, scope: Scope, isOwned = false): Finished {
  const tally = { size: 0, isBroken: false, isOwned };
  const value = finishPart(raw, shape, scope, tally);
  return { value, size: tally.size, isBroken: tally.isBroken };
}
