import type { Path } from '../content.ts';
import { shapeOfValue, type Scope } from '../scope.ts';
import { shapeOfUse, type Shape } from '../shapes.ts';
import { suggest } from '../suggest.ts';
import { BROKEN, isFields, NONE, own, put, quote, type Fields } from '../values.ts';
import { readList } from './lists.ts';
import { readFormula } from './formulas.ts';
import { readAsset, readKey, readPlugin, readReference, readWord } from './names.ts';
import { operate } from './operators.ts';
import { createOrigin, overwrite, partOf, record, type Origin } from './origins.ts';
import { readPatch } from './patches.ts';
import { describePattern, plainFault, wrongType } from './plain.ts';
import { hasOperator, isHopeless, nameAt, refuse, type Layer, type Notes, type Writing } from './writing.ts';

/** Starts at a layer's key. */
export function startWriting(scope: Scope, layer: Layer, notes: Notes, isBlind: boolean): Writing {
  const pack = scope.packs.get(layer.file.pack)!;
  return { merge, replace, scope, pack, layer, notes, path: [layer.key], isBlind, absent: undefined };
}

/**
 * Lays what a file wrote over what was there. It expands shorthands and checks each plain value as it goes,
 * so that every report and origin has the exact place in the file.
 */
export function merge(
  base: unknown,
  written: unknown,
  shape: Shape,
  writing: Writing,
  origin?: Origin,
): unknown {
  if (isFields(written)) {
    if (hasOperator(written)) return operate(base, written, shape, writing, origin);
    if (shape.patched) return overlay(base, replace(base, written, shape, writing, origin));
    if (shape.is === 'object' || shape.is === 'any')
      return mergeFields(base ?? writing.scope.defaultOf(shape), written, shape, writing, origin);
    if (shape.is === 'plugin') {
      // Parameters alone are for the plugin that is there, which may be the field's default.
      const beneath = base ?? (Object.hasOwn(written, 'use') ? undefined : writing.scope.defaultOf(shape));
      return mergeUse(beneath, written, shape, writing, origin);
    }
  }
  if (
    shape.is === 'text' &&
    writing.layer.action === 'patch' &&
    (typeof written === 'string' || isFields(written))
  )
    return mergeFields(base, isFields(written) ? written : { en: written }, shape, writing, origin);
  return replace(base, written, shape, writing, origin);
}

/** Of two patches in one field, the later has the say on each key that it writes. */
const overlay = (base: unknown, patch: unknown) =>
  isFields(base) && isFields(patch) ? { ...base, ...patch } : patch;

/** Puts what a file wrote in the place of what was there. `null` unsets. */
export function replace(
  before: unknown,
  written: unknown,
  shape: Shape,
  writing: Writing,
  origin?: Origin,
): unknown {
  if (before !== undefined || written === null) writing.notes.hasReplaced = true;
  const fresh = origin && createOrigin();
  const after = written === null ? undefined : read(written, shape, writing, fresh);
  if (origin && fresh) {
    const operation = written === null ? 'unset' : writing.path.at(-1) === '$replace' ? '$replace' : 'set';
    overwrite(origin, writing, { operation, before, after, fresh });
  }
  return after;
}

function read(written: unknown, shape: Shape, writing: Writing, origin?: Origin): unknown {
  if (shape.patched) return readPatch(written, shape.patched, writing);
  if (shape.is === 'list' || (shape.is === 'any' && Array.isArray(written)))
    return readList(written, shape, writing, origin);
  if (isFields(written) && (shape.is === 'object' || shape.is === 'text' || shape.is === 'any'))
    return mergeFields(undefined, written, shape, writing, origin);
  if (shape.is === 'text' && typeof written === 'string')
    return origin ? mergeFields({}, { en: written }, shape, writing, origin) : { en: written };
  if (shape.is === 'plugin' && (typeof written === 'string' || isFields(written)))
    return mergeUse(undefined, isFields(written) ? written : { use: written }, shape, writing, origin);
  const fault = plainFault(written, shape, writing.path);
  if (fault) return refuse(writing, fault);
  if (typeof written !== 'string') return written;
  if (shape.is === 'formula') return readFormula(written, shape, writing);
  if (shape.is === 'reference') return readReference(written, shape, writing);
  return shape.is === 'asset' ? readAsset(written, shape, writing) : readWord(written, shape, writing);
}

function mergeUse(base: unknown, written: Fields, shape: Shape, writing: Writing, origin?: Origin): unknown {
  const name = own(written, 'use');
  if (name === undefined) {
    if (isFields(base))
      return mergeFields(base, written, shapeOfValue(writing.scope, shape, base), writing, origin);
    if (base === BROKEN || (writing.isBlind && writing.path.includes('$edit'))) return BROKEN;
    return refuse(writing, {
      code: 'missing-field',
      message: `${nameAt(writing.path)} needs the field "use".`,
    });
  }
  writing.path.push('use');
  const plugin =
    typeof name === 'string'
      ? readPlugin(name, shape, writing)
      : refuse(writing, wrongType(name, shape.fields.get('use')!, writing.path));
  writing.path.pop();
  if (plugin === BROKEN) return BROKEN;
  // One plugin's parameters mean nothing to another.
  if (isFields(base) && base.use !== plugin.name) return replace(base, written, shape, writing, origin);
  // Not by a spread, for the reason that `finish.ts` gives: this copy may be frozen.
  const named =
    name === plugin.name ? written : Object.fromEntries([...Object.entries(written), ['use', plugin.name]]);
  return mergeFields(base, named, shapeOfUse(shape, plugin), writing, origin);
}

/** Keys of a definition that are not its fields. */
const HEADERS = ['extends', 'abstract'];

/** What other games' mods call a field. */
const OTHER_WORDS = new Map([
  ['health', 'hp'],
  ['maxhp', 'hp'],
  ['hitpoints', 'hp'],
  ['damage', 'attack'],
  ['parent', 'extends'],
  ['inherits', 'extends'],
  ['triggers', 'abilities'],
  ['abilities', 'triggers'],
  ['if', 'when'],
  ['condition', 'when'],
  ['duration', 'seconds'],
  ['label', 'name'],
  ['title', 'name'],
  ['dependencies', 'requires'],
  ['conflicts', 'incompatible'],
]);

/** Reports a key that an object may not have. Returns the field that it was likely meant to be. */
function refuseKey(key: string, shape: Shape, writing: Writing): string | undefined {
  const isRoot = writing.path.length === 1;
  const known = [...shape.fields.keys(), ...(shape.singulars?.keys() ?? []), ...(isRoot ? HEADERS : [])];
  const meant = known.find((name) => name === OTHER_WORDS.get(key.toLowerCase())) ?? suggest(key, known);
  const hint = meant ? `Did you mean "${meant}"?` : `The fields here are: ${known.join(', ')}.`;
  if (isRoot && HEADERS.includes(key))
    refuse(
      writing,
      { code: 'unknown-field', message: `Only a new definition can have "${key}", not a patch.` },
      key,
    );
  else if (shape.pattern && shape.fields.size === 0)
    refuse(
      writing,
      { code: 'invalid-value', message: `The key ${quote(key)} must be ${describePattern(shape)}.` },
      key,
    );
  else
    refuse(writing, { code: 'unknown-field', message: `There is no field ${quote(key)} here.`, hint }, key);
  // A misspelt parent leaves what the definition inherits unknown.
  if (isRoot && meant !== undefined && HEADERS.includes(meant)) writing.isBlind = true;
  return meant !== undefined && shape.fields.has(meant) ? meant : undefined;
}

function shapeOfOtherKey(key: string, value: unknown, shape: Shape): Shape | undefined {
  if (shape.pattern?.test(key) === false) return undefined;
  const isMisspelt =
    shape.inner?.is === 'number' && typeof value !== 'number' && suggest(key, shape.fields.keys());
  return isMisspelt ? undefined : shape.inner;
}

/** Whether a value is a number, a boolean or an empty list that suits its field. Reading it would change nothing. */
function isSettled(value: unknown, shape: Shape, path: Path): boolean {
  if (shape.patched) return false;
  if (typeof value === 'number' || typeof value === 'boolean') return !plainFault(value, shape, path);
  return shape.is === 'list' && Array.isArray(value) && value.length === 0;
}

/** A copy of the fields that come before one. */
function fieldsBefore(end: string, fields: Fields): Fields {
  const copy: Fields = {};
  for (const key in fields) {
    if (key === end) break;
    put(copy, key, fields[key]);
  }
  return copy;
}

/** What lies on nothing and needs no change is not copied, so a result must never be changed in place. */
function mergeFields(
  base: unknown,
  written: Fields,
  shape: Shape,
  writing: Writing,
  origin?: Origin,
): unknown {
  if (base === BROKEN) {
    mergeFields({}, written, shape, { ...writing, isBlind: true });
    return BROKEN;
  }
  let result: Fields | undefined = origin && {};
  if (isFields(base)) for (const key in base) put((result ??= {}), key, base[key]);
  const { path, layer } = writing;
  if (origin && origin.parts.size === 0)
    record(origin, writing, { operation: 'create', value: {}, result: {} });
  let misspelt: string[] | undefined;
  for (const key in written) {
    if (isHopeless(writing)) return BROKEN;
    let name = key;
    let value = written[key];
    let field = shape.fields.get(key);
    if (!field) {
      const isHeader = path.length === 1 && HEADERS.includes(key);
      const plural = shape.singulars?.get(key);
      if (isHeader || plural !== undefined) result ??= fieldsBefore(key, written);
      if (isHeader && layer.action !== 'patch') continue;
      if (plural !== undefined && Object.hasOwn(written, plural))
        refuse(
          writing,
          { code: 'duplicate-key', message: `"${key}" is short for "${plural}": give only one.` },
          key,
        );
      if (plural !== undefined)
        [name, value, field] = [plural, value === null ? null : [value], shape.fields.get(plural)];
      else if (!isHeader) field = shapeOfOtherKey(key, value, shape);
    }
    if (!field) {
      result ??= fieldsBefore(key, written);
      const meant = refuseKey(key, shape, writing);
      if (meant !== undefined) (misspelt ??= []).push(meant);
      continue;
    }
    if (shape.keys) {
      result ??= fieldsBefore(key, written);
      const id = readKey(key, shape.keys, writing);
      if (id === undefined) continue;
      name = id;
    }
    if (!result && isSettled(value, field, path)) continue;
    path.push(key);
    const merged = merge(own(result, name), value, field, writing, origin && partOf(origin, name));
    path.pop();
    if (!result && merged === value && value !== undefined) continue;
    result ??= fieldsBefore(key, written);
    if (merged === undefined) delete result[name];
    else put(result, name, merged);
  }
  if (!result) return written;
  for (const name of misspelt ?? NONE) if (!Object.hasOwn(result, name)) put(result, name, BROKEN);
  return result;
}
