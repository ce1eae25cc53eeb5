import { isFields, type JsonEdit, type Path } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { pathAsWritten } from '../definitions/names.ts';
import { asList, edited, valueAt } from '../definitions/plain.ts';
import type { DefinitionEdit } from '../definitions/write.ts';
import { EditError } from '../workspace/transaction.ts';
import type { Notation } from './notation.ts';

/** A place in a definition whose value is typed. */
export interface TypedValue {
  path: Path;
  label: string;
  isOptional: boolean;
  notation: Notation;
}

/** The number or string that the open pack has at a path, unless an operator or a dropped item hides which. */
function writtenAt({ own, value }: Definition, path: Path): unknown {
  let [written, finished]: unknown[] = [own?.written, value];
  const spelled = pathAsWritten(written, path, own?.pack ?? '');
  for (const [at, key] of path.entries()) {
    const isAligned =
      typeof key === 'number' ? asList(written).length === asList(finished).length : isFields(written);
    if (!isAligned) return undefined;
    [written, finished] = [valueAt(written, spelled.slice(at, at + 1)), valueAt(finished, [key])];
  }
  const isPlain = typeof written === 'string' || typeof written === 'number';
  return isPlain && typeof finished !== 'object' ? written : undefined;
}

/** The value to show. A finished definition has a stand-in for one that the loader refuses; this is the file's. */
export const valueAsWritten = (definition: Definition, path: Path): unknown =>
  writtenAt(definition, path) ?? valueAt(definition.value, path);

/** The change that a text makes to a definition. It refuses a text that is no value for the place. */
export function typedEdit(definition: Definition, typed: TypedValue, text: string): DefinitionEdit {
  const { path, label, isOptional, notation } = typed;
  const old = valueAsWritten(definition, path);
  const value = notation.read(text, old);
  if (value === undefined && !isOptional) throw new EditError(`${label} needs a value.`);
  const isUnset = value === undefined || (isOptional && text === '');
  const edit: JsonEdit = isUnset ? { op: 'remove', path } : { op: 'set', path, value };
  if (old === valueAt(definition.value, path)) return { definition, edits: [edit] };
  const asWritten = edited(definition.value, [{ op: 'set', path, value: old }]) as Definition['value'];
  return { definition: { ...definition, value: asWritten }, edits: [edit] };
}
