import {
  withParameters,
  type Diagnostic,
  type FieldSchema,
  type JsonEdit,
  type Path,
} from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { singular, wordsOf } from '../definitions/names.ts';
import { valueAt } from '../definitions/plain.ts';
import { childSchema } from '../definitions/schema.ts';
import type { Session } from '../session/session.ts';

/** What all fields of one form share. */
export interface Form {
  session: Session;
  definition: Definition;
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
        : key,
    isOptional: isDeclared && !whole.required?.includes(key),
  };
}

/** Edits the definition that a field belongs to. */
export const editField = ({ form, label }: Field, verb: string, edits: JsonEdit[]): boolean =>
  form.session.edit(`${verb} ${label.toLowerCase()} of ${form.definition.name}`, form.definition, edits);

/** Gives a field a value, or with none unsets it. */
export const setField = (field: Field, value: unknown): boolean =>
  editField(field, 'Change', [
    value === undefined ? { op: 'remove', path: field.path } : { op: 'set', path: field.path, value },
  ]);
