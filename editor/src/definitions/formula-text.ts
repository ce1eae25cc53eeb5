// The ids in a formula's lookups, such as `var('souls')`.
import { bareName } from '@lairsmith/core';
import type { FieldSchema } from '@lairsmith/packs';
import { fullId, shortId } from './names.ts';
import { valueAt } from './plain.ts';
import { kindsNamedBy } from './schema.ts';

/** What comes before a lookup's word, its name, and the word. In a JSON string, a double quote is escaped. */
const LOOKUP = /(([\w.]+)\s*\(\s*(?:'|\\?"))([^'"\\]*)/g;

/** The lookups that a formula field has, each with the declaration of its word. */
export const lookupsOf = ({ 'x-role': role }: FieldSchema): Readonly<Record<string, FieldSchema>> =>
  (role?.is === 'formula' && role.lookups?.()) || {};

/** The declaration of the word that one lookup of a formula field takes. */
export const lookupOf = (schema: FieldSchema, name: string) =>
  valueAt(lookupsOf(schema), [name]) as FieldSchema | undefined;

/** A formula with a pack's own ids as bare names. */
export const shortFormula = (formula: string, pack: string): string =>
  formula.replaceAll(LOOKUP, (_, before: string, __, word: string) => before + shortId(word, pack));

/** A formula that a pack wrote, with a new bare name in each lookup that means one definition. */
export const renameInFormula = (
  formula: string,
  schema: FieldSchema,
  pack: string,
  { kind, id, name }: { kind: string; id: string; name: string },
): string =>
  formula.replaceAll(LOOKUP, (whole, _, lookup: string, word: string) =>
    fullId(word, pack) === id && kindsNamedBy(lookupOf(schema, lookup)).includes(kind)
      ? whole.slice(0, -bareName(id).length) + name
      : whole,
  );
