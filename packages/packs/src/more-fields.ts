// Declarations that Lair needs, and that are no promise to other games.
import Type, { type TObject, type TProperties, type TSchema } from 'typebox';
import { object, type FieldSchema, type Formula, type Role } from './fields.ts';

/** A number field that also takes what a formula field does. A number in quotes is still a mistake. */
export function orFormula(number: TSchema, formula: TSchema) {
  const { type, minimum } = number as FieldSchema;
  const role = { ...(formula as FieldSchema)['x-role'], min: minimum };
  return Type.Unsafe<Formula>({
    ...formula,
    ...number,
    type: [type, 'string'],
    'x-role': role,
    'x-number': true,
  });
}

/** Whether a formula field was made by `orFormula`. */
export const isNumberFirst = (schema: FieldSchema): boolean => 'x-number' in schema;

/** A reference that may also name a definition of some other kinds. */
export function orKinds<Field extends TSchema>(reference: Field, ...kinds: string[]): Field {
  const role = { ...(reference as FieldSchema)['x-role'], orKinds: kinds } as Role;
  return Object.assign(reference, { 'x-role': role });
}

/** Marks a field that all uses of a family came to share later. A plugin's parameter of the same name wins over it. */
export const yielding = <Field extends TSchema>(field: Field): Field =>
  Object.assign(field, { 'x-yields': true });

/** Whether a shared field gives way to a parameter. */
export const isYielding = (schema: object): boolean => 'x-yields' in schema;

/** What a patch field patches. */
export interface PatchTarget {
  /** The fields that it may write. */
  schema: FieldSchema;
  /** The references beside it, one of which names the definition. */
  of: readonly string[];
}

/** A patch to the definition that a reference beside it names. It is kept as written, with its names made full. */
export function patchField(fields: TProperties, of: readonly string[], options: { description: string }) {
  const target: PatchTarget = { schema: object(fields) as TObject & FieldSchema, of };
  // As a function it stays out of every schema that is written as JSON.
  return Type.Unsafe<Readonly<Record<string, unknown>>>({ ...options, 'x-patch': () => target });
}

/** What a field patches, if it was made by `patchField`. */
export const patchTargetOf = (schema: FieldSchema): PatchTarget | undefined =>
  (schema as { 'x-patch'?: () => PatchTarget })['x-patch']?.();
