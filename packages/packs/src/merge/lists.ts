import { finish } from '../definitions/finish.ts';
import type { Shape } from '../shapes.ts';
import { didYouMean } from '../suggest.ts';
import { BROKEN, describe, equal, isFields, own, quote, sameItems, type Fields } from '../values.ts';
import { pluginNames, resolveName } from './names.ts';
import { createOrigin, discard, type Origin } from './origins.ts';
import { wrongType } from './plain.ts';
import { hasOperator, here, isHopeless, misfit, nameAt, refuse, type Writing } from './writing.ts';

/** A list's item, with its origin when traced. */
interface Item {
  value: unknown;
  origin: Origin | undefined;
}

const takesSingle = ({ role }: Shape) => role?.is === 'list' && role.single;

function valuesOf(items: Item[], origin: Origin | undefined): unknown[] {
  if (origin) origin.parts = new Map(items.map((item, index) => [index, item.origin ?? createOrigin()]));
  return items.map(({ value }) => value);
}

/** Reads one item. One that names something of an absent optional pack is left out. */
function readItem(written: unknown, shape: Shape, writing: Writing, isTraced: boolean): Item | undefined {
  if (written === null)
    return { value: refuse(writing, wrongType(written, shape, writing.path)), origin: undefined };
  const { absent: outer, notes } = writing;
  const mentions = notes.mentions.length;
  const origin = isTraced ? createOrigin() : undefined;
  const absent = (writing.absent = []);
  const isOperated = isFields(written) && hasOperator(written);
  const value = (isOperated ? writing.merge : writing.replace)(undefined, written, shape, writing, origin);
  writing.absent = outer;
  if (absent.length === 0 && value !== undefined) return { value, origin };
  notes.mentions.length = mentions;
  return undefined;
}

function readItems(written: unknown, shape: Shape, writing: Writing, isTraced: boolean): Item[] {
  const items: Item[] = [];
  const entries: unknown[] = Array.isArray(written) ? written : [written];
  const mayRepeatId = entries.length > 1 && shape.inner!.fields.get('id')?.role?.is === 'id';
  const ids = mayRepeatId ? new Map<unknown, number>() : undefined;
  for (let index = 0; index < entries.length && !isHopeless(writing); index++) {
    const entry = entries[index];
    writing.path.push(index);
    const item = readItem(entry, shape.inner!, writing, isTraced);
    const id = ids && own(entry, 'id');
    if (ids?.has(id) && typeof id === 'string') {
      const { file } = here(writing);
      writing.notes.problems.push({
        code: 'duplicate-id',
        message: `Two items of this list have the id ${quote(id)}.`,
        spot: { file, at: [...writing.path, 'id'] },
        related: [{ file, at: [...writing.path.slice(0, -1), ids.get(id)!, 'id'] }],
      });
    } else ids?.set(id, index);
    writing.path.pop();
    if (item) items.push(item);
  }
  return items;
}

/** Reads a whole list. */
export function readList(written: unknown, shape: Shape, writing: Writing, origin?: Origin): unknown {
  if (!Array.isArray(written) && !takesSingle(shape))
    return refuse(writing, wrongType(written, shape, writing.path));
  const values = valuesOf(readItems(written, shape, writing, origin !== undefined), origin);
  return !origin && Array.isArray(written) && sameItems(values, written) ? written : values;
}

function isNamed(name: string, { pack }: Writing): (item: Item) => boolean {
  const uses: unknown[] = pluginNames(name, pack);
  return ({ value }) => own(value, 'id') === name || uses.includes(own(value, 'use'));
}

function remove(items: Item[], unwanted: unknown[], shape: Shape, writing: Writing): Item[] {
  const finished = (value: unknown) => finish(value, shape, writing.scope).value;
  const hasNames = shape.is === 'object' || shape.is === 'plugin' || shape.is === 'any';
  const plain = new Set<unknown>();
  unwanted.forEach((written, index) => {
    if (hasNames && typeof written === 'string') {
      const matches = isNamed(written, writing);
      items = items.filter((item) => item.value !== written && !matches(item));
      return;
    }
    writing.path.push(index);
    const value = readItem(written, shape, writing, false)?.value;
    writing.path.pop();
    if (typeof value !== 'object') plain.add(value);
    else items = items.filter((item) => !equal(finished(item.value), finished(value)));
  });
  return items.filter(({ value }) => !plain.has(value));
}

/** Gives the items that are kept, after noting the loss of the others where they are traced. */
function keepOnly(kept: Item[], all: Item[], writing: Writing): Item[] {
  writing.notes.hasReplaced = true;
  if (!all.some(({ origin }) => origin)) return kept;
  const stays = new Set(kept);
  for (const item of all) if (item.origin && !stays.has(item)) discard(item.origin, writing, item.value);
  return kept;
}

function edit(items: Item[], patches: Fields, shape: Shape, writing: Writing, origin?: Origin): Item[] {
  for (const [name, patch] of Object.entries(patches)) {
    if (resolveName(writing.scope, writing.pack, '', name).is === 'absent') continue;
    const targets = name === '*' ? items : items.filter(isNamed(name, writing));
    if (targets.length === 0 && name !== '*' && !items.some(({ value }) => value === BROKEN)) {
      const names = items
        .flatMap(({ value }) => [own(value, 'id'), own(value, 'use')])
        .filter((id) => typeof id === 'string');
      const hint =
        didYouMean(name, names) ?? (names.length ? `It has: ${names.slice(0, 20).join(', ')}.` : undefined);
      misfit(writing, origin, name, `$edit finds no item ${quote(name)} in ${nameAt(writing.path)}.`, hint);
    }
    writing.path.push(name);
    if (targets.length === 0) writing.merge(undefined, patch, shape, { ...writing, isBlind: true });
    for (const item of targets) item.value = writing.merge(item.value, patch, shape, writing, item.origin);
    writing.path.pop();
    items = items.filter(({ value }) => value !== undefined);
  }
  return items;
}

/** Applies `$remove`, `$edit`, `$prepend` and `$append`, in that order. */
export function operateOnList(
  start: unknown,
  written: Fields,
  shape: Shape,
  outer: Writing,
  origin?: Origin,
): unknown {
  const list: unknown[] = Array.isArray(start) ? start : [];
  const writing = start === BROKEN ? { ...outer, isBlind: true } : outer;
  let items = list.map((value, index): Item => ({
    value,
    origin: origin && (origin.parts.get(index) ?? createOrigin()),
  }));
  for (const key of ['$remove', '$edit', '$prepend', '$append']) {
    const operand = written[key];
    if (operand === undefined) continue;
    if (key === '$edit' ? !isFields(operand) : !Array.isArray(operand) && !takesSingle(shape)) {
      const wanted = key === '$edit' ? 'an object of patches, by the id of each item' : 'a list';
      return refuse(
        writing,
        { code: 'bad-operator', message: `${key} takes ${wanted}, not ${describe(operand)}.` },
        key,
      );
    }
    writing.path.push(key);
    if (key === '$remove')
      items = keepOnly(remove(items, [operand].flat(), shape.inner!, writing), items, writing);
    else if (key === '$edit') items = edit(items, operand as Fields, shape.inner!, writing, origin);
    else {
      const added = readItems(operand, shape, writing, origin !== undefined);
      items = key === '$prepend' ? added.concat(items) : items.concat(added);
    }
    writing.path.pop();
  }
  return start === BROKEN ? BROKEN : valuesOf(items, origin);
}
