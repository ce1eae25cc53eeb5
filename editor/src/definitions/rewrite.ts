import { isFields, withParameters, type FieldSchema, type JsonEdit, type Path } from '@lairsmith/packs';
import { EditError } from '../workspace/transaction.ts';
import type { Definition, Library } from './library.ts';
import { asFields, asList, edited, isSame, valueAt } from './plain.ts';
import { childSchema } from './schema.ts';
import { patchBetween, shorten, shortKey } from './shorten.ts';

/** One place in a definition: what the open pack wrote there, would inherit, has shown so far, and is to have. */
interface Spot {
  path: Path;
  schema: FieldSchema;
  written: unknown;
  inherited: unknown;
  shown: unknown;
  wanted: unknown;
}

/** Whether what is written has the finished value's shape, with no shorthand or operator in the way. */
const isSpelledOut = (schema: FieldSchema, written: unknown): boolean =>
  schema.type === 'array'
    ? Array.isArray(written)
    : isFields(written) &&
      schema['x-role']?.is !== 'text' &&
      !Object.keys(written).some((key) => /^\$[a-z]/i.test(key));

/** The items of a patch that only appends, and to an empty list: they are the finished list's, one for one. */
function wholeAppend(written: unknown, inherited: unknown): unknown[] | undefined {
  const { $append: items, ...others } = asFields(written);
  return Array.isArray(items) && isSame(inherited, []) && isSame(others, {}) ? items : undefined;
}

function writeWhole(
  { path, schema, written, inherited, wanted }: Spot,
  { isForeign }: Definition,
  { packId, plugins }: Library,
): JsonEdit {
  // Under `extends`, a text replaces its parent's in every language.
  const isReplaced = !isForeign && schema['x-role']?.is === 'text' && wanted && !isSame(inherited, wanted);
  const author = { packId, plugins, sharesLists: isForeign && !Array.isArray(written) };
  const value = patchBetween(schema, isReplaced ? undefined : inherited, wanted, author);
  return value === undefined ? { op: 'remove', path } : { op: 'set', path, value };
}

function editsFor(spot: Spot, edit: JsonEdit, definition: Definition, library: Library): JsonEdit[] {
  const { path, written, wanted } = spot;
  const key = edit.path[path.length];
  const isLast = path.length === edit.path.length - 1;
  const appended = wholeAppend(written, spot.inherited);
  if (appended && key !== undefined && asList(wanted).length > 0)
    return editsFor({ ...spot, written: appended }, edit, definition, library).map((inner) => ({
      ...inner,
      path: inner.path.toSpliced(path.length, 0, '$append'),
    }));
  const isWhole =
    key === undefined || !isSpelledOut(spot.schema, written) || (isLast && edit.op === 'rename');
  if (path.length > 0 && (isWhole || isSame(spot.inherited, wanted)))
    return [writeWhole(spot, definition, library)];
  if (key === undefined) return [];

  // An item with an error is not shown, so that the indexes of the others are not those of the text.
  if (Array.isArray(written) && written.length !== asList(spot.shown).length) {
    throw new EditError(`An item of "${path.join('.')}" has an error. Mend it in the text view first.`);
  }
  const schema = childSchema(withParameters(spot.schema, wanted, library.plugins), key);
  if (isLast && typeof key === 'number' && edit.op !== 'set') {
    return [edit.op === 'insert' ? { ...edit, value: shorten(schema, edit.value, library) } : edit];
  }
  const isAsFinished = typeof key === 'number' || valueAt(written, [key]) !== undefined;
  const spelled = isAsFinished ? key : shortKey(spot.schema, key, library);
  const inner = {
    path: [...path, spelled],
    schema,
    written: valueAt(written, [spelled]),
    // A list that is written out replaces the inherited one, so its items inherit nothing.
    inherited: typeof key === 'number' ? undefined : valueAt(spot.inherited, [key]),
    shown: valueAt(spot.shown, [key]),
    wanted: valueAt(wanted, [key]),
  };
  return editsFor(inner, edit, definition, library);
}

/**
 * Turns edits to a definition's finished value into edits to what the open pack writes for it. They go as
 * deep into the text as its shape allows, so that comments and the operators on other fields stay.
 */
export function rewrite(definition: Definition, edits: readonly JsonEdit[], library: Library) {
  const { kind, inherited } = definition;
  const textEdits: JsonEdit[] = [];
  let written: unknown = asFields(definition.own?.written);
  let wanted: unknown = definition.value;
  const apply = (steps: JsonEdit[]) => {
    textEdits.push(...steps);
    written = edited(written, steps);
  };
  for (const edit of edits) {
    for (const [one, many] of Object.entries(kind.singulars)) {
      if (edit.path[0] !== many || valueAt(written, [one]) === undefined) continue;
      apply([{ op: 'rename', path: [one], key: many }]);
    }
    const shown = wanted;
    wanted = edited(wanted, [edit]);
    if (isSame(shown, wanted) && edit.op !== 'move') continue;
    apply(
      editsFor(
        { path: [], schema: kind.schema, written, inherited, shown, wanted },
        edit,
        definition,
        library,
      ),
    );
  }
  return { textEdits, written: asFields(written) };
}
