import {
  withParameters,
  type Diagnostic,
  type FieldSchema,
  type JsonEdit,
  type Path,
} from '@lairsmith/packs';
import type { Definition, Library } from '../definitions/library.ts';
import { pathAsWritten, singular, wordsOf } from '../definitions/names.ts';
import { valueAt } from '../definitions/plain.ts';
import { childSchema, kindsNamedBy } from '../definitions/schema.ts';
import type { DefinitionEdit } from '../definitions/write.ts';
import type { Session } from '../session/session.ts';
import type { Transaction } from '../workspace/transaction.ts';

/** What all fields of one form share. */
export interface Form {
  session: Session;
  definition: Definition;
  /** Tells it from every other form. */
  key: string;
  /** Its definition in another state of the files, unless that is gone. */
  current(library: Library): Definition | undefined;
  /** Writes a change to its definition's finished value. */
  write(transaction: Transaction, change: DefinitionEdit): void;
  /** Takes out what is written at a path, so that the inherited value counts again. */
  reset(transaction: Transaction, path: Path): void;
  /** The loader's findings, by the path that they point at. */
  problems: ReadonlyMap<string, Diagnostic>;
  /** Whether a field's history is unfolded, and the way to change that. */
  showsHistory(path: Path): boolean;
  toggleHistory(path: Path): void;
  /** Whether a group is folded, given whether it starts so, and the way to change that. */
  isFolded(path: Path, atFirst: () => boolean): boolean;
  fold(path: Path, isFolded: boolean): void;
}

/** One value of a definition, with its declaration. */
export interface Field {
  form: Form;
  path: Path;
  schema: FieldSchema;
  value: unknown;
  label: string;
  /** It may be left without a value. */
  isOptional: boolean;
}

/** The field for a whole definition. */
export function rootField(form: Form): Field {
  const { kind, value, name } = form.definition;
  return { form, path: [], schema: kind.schema, value, label: name, isOptional: false };
}

/** A field's declaration, with its plugin's parameters if it uses one. */
export const wholeSchema = ({ form, schema, value }: Field): FieldSchema =>
  withParameters(schema, value, form.session.library.plugins);

/** A key of the user's own goes by its definition's name, if it is an id. */
const nameOfKey = ({ form, schema }: Field, key: string): string =>
  kindsNamedBy(schema.propertyNames)
    .map((kind) => form.session.library.get(kind, key)?.name)
    .find(Boolean) ?? key;

/** A field's path, with the keys that are ids spelled as in the open pack's entry. */
export const ownPath = ({ form, path }: Field): Path =>
  pathAsWritten(form.definition.own?.written, path, form.session.library.packId);

/** The loader's finding at a field. */
export const problemAt = (field: Field): Diagnostic | undefined =>
  field.form.problems.get(ownPath(field).join('/'));

/** A field's definition with the text that is being typed. It is to be drawn, never edited. */
export const previewed = ({ form }: Field): Definition =>
  form.current(form.session.preview.library) ?? form.definition;

/** The field for a key or an item of another. */
export function childField(parent: Field, key: string | number): Field {
  const whole = wholeSchema(parent);
  const isItem = typeof key === 'number';
  const isDeclared = !isItem && valueAt(whole.properties, [key]) !== undefined;
  return {
    form: parent.form,
    path: [...parent.path, key],
    schema: childSchema(whole, key),
    value: valueAt(parent.value, [key]),
    label: isItem
      ? `${wordsOf(singular(String(parent.path.at(-1))))} ${key + 1}`
      : isDeclared
        ? wordsOf(key)
        : nameOfKey(parent, key),
    isOptional: isDeclared && !whole.required?.includes(key),
  };
}

/** Edits the definition that a field belongs to. */
export const editField = ({ form, label }: Field, verb: string, edits: JsonEdit[]): boolean =>
  form.session.act(`${verb} ${label.toLowerCase()} of ${form.definition.name}`, (transaction, library) => {
    const definition = form.current(library);
    if (definition) form.write(transaction, { definition, edits });
  });

/** Gives a field a value, or with none unsets it. */
export const setField = (field: Field, value: unknown): boolean =>
  editField(field, 'Change', [
    value === undefined ? { op: 'remove', path: field.path } : { op: 'set', path: field.path, value },
  ]);
