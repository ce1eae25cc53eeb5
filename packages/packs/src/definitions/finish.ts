import { shapeOfValue, type Scope } from '../scope.ts';
import { isWhole, type Shape } from '../shapes.ts';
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

/** The required fields and those with defaults, in the declared order: what every finished object starts as. */
function defaultsOf(shape: Shape, scope: Scope): NonNullable<Shape['defaults']> {
  if (shape.defaults) return shape.defaults;
  // A plugin whose default uses that same plugin would otherwise never end.
  shape.defaults = { fields: {}, slots: [], size: 0 };
  const tally = { size: 0, isBroken: false };
  const entries = [...shape.fields].flatMap(([key, field]): [string, unknown][] => {
    const fallback = scope.defaultOf(field);
    if (fallback !== undefined) return [[key, finishPart(fallback, field, scope, tally)]];
    return shape.schema.required?.includes(key) ? [[key, undefined]] : [];
  });
  const slots = entries.map(([key, value]) => ({ key, value, shape: shape.fields.get(key)! }));
  return (shape.defaults = { fields: Object.fromEntries(entries), slots, size: tally.size });
}

type Tally = Omit<Finished, 'value'>;

function finishFields(raw: Fields, declared: Shape, scope: Scope, tally: Tally): Fields {
  const shape = shapeOfValue(scope, declared, raw);
  const defaults = defaultsOf(shape, scope);
  tally.size += defaults.size;
  let left = 0;
  for (const key in raw) {
    tally.size += key.length;
    left++;
  }
  if (left === 0) return defaults.fields;
  // Not by a spread: V8 gives each frozen copy that one made a hidden class of its own, which is large and slow to read.
  const fields: Fields = {};
  for (const { key, value, shape: field } of defaults.slots) {
    const isWritten = left > 0 && Object.hasOwn(raw, key);
    if (isWritten) left--;
    put(fields, key, isWritten ? finishPart(raw[key], field, scope, tally) : value);
  }
  if (left === 0) return fields;
  for (const key in raw)
    if (!Object.hasOwn(fields, key))
      put(fields, key, finishPart(raw[key], shape.fields.get(key) ?? shape.inner!, scope, tally));
  // So many keys, added one by one, make a hash table. A copy is laid out for fast reads again.
  return shape.fields.size > MANY_FIELDS ? Object.fromEntries(Object.entries(fields)) : fields;
}

function finishPart(raw: unknown, shape: Shape, scope: Scope, tally: Tally): unknown {
  tally.size += BYTES_PER_VALUE;
  if (typeof raw !== 'object' || raw === null) {
    if (typeof raw === 'string') tally.size += raw.length;
    else if (raw === BROKEN) tally.isBroken = true;
    // Plain values are checked where they are written, so a fraction here is an operator's work.
    else if (typeof raw === 'number') return (isWhole(shape.schema) ? Math.round(raw) : raw) + 0;
    return raw;
  }
  if (Array.isArray(raw) && raw.length === 0) return NO_ITEMS;
  const shared = scope.finished.get(raw);
  if (shared?.shape === shape) {
    tally.size += shared.size;
    return shared.value;
  }
  const before = tally.size;
  const value = Object.freeze(
    Array.isArray(raw)
      ? raw.map((item) => finishPart(item, shape.inner!, scope, tally))
      : finishFields(raw as Fields, shape, scope, tally),
  );
  const size = tally.size - before;
  if (size > WORTH_SHARING && !tally.isBroken) scope.finished.set(raw, { shape, value, size });
  return value;
}

/** Finishes a merged value. */
export function finish(raw: unknown, shape: Shape, scope: Scope): Finished {
  const finished: Finished = { value: undefined, size: 0, isBroken: false };
  finished.value = finishPart(raw, shape, scope, finished);
  return finished;
}
