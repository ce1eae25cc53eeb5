// Values that are no pack's, such as stored files and what scripts return, are declared with the same builders.
import Type, { type Static, type TObject, type TOptional, type TProperties, type TSchema } from 'typebox';
import type { Path } from './content.ts';
import { choice, object, type FieldSchema } from './fields.ts';
import type { Finding } from './kind.ts';
import { describePattern, plainFault, wrongType } from './merge/plain.ts';
import { nameAt } from './merge/writing.ts';
import type { Fault } from './problems.ts';
import { shapeOf, type Shape } from './shapes.ts';
import { didYouMean } from './suggest.ts';
import { describe, isFields, own, quote, type Fields } from './values.ts';

/** The type of a declared value, which is undefined too if it is optional. */
export type ValueOf<Schema extends TSchema> = Static<Schema> | (Schema extends TOptional ? undefined : never);

/** Whether a declared value may be left out. */
export const isOptional = (schema: object): boolean => '~optional' in schema;

/** Gives a declared value the name and the description that its type has in a `.d.ts` file. */
export const named = <Schema extends TSchema>(title: string, summary: string, schema: Schema): Schema =>
  Object.assign(schema, { title, 'x-summary': summary });

type Variants<Key extends string, Cases extends Record<string, TProperties>> = {
  [Name in keyof Cases]: Record<Key, Name> & Static<TObject<Cases[Name]>>;
}[keyof Cases];

/** One of several objects, told apart by the word under a key. Packs cannot hold one. */
export const variants = <const Key extends string, Cases extends Record<string, TProperties>>(
  key: Key,
  cases: Cases,
) =>
  Type.Unsafe<Variants<Key, Cases>>({
    discriminator: { propertyName: key },
    oneOf: Object.entries(cases).map(([name, fields]) => object({ [key]: choice([name]), ...fields })),
  });

type Declared = FieldSchema & { discriminator?: { propertyName: string }; oneOf?: FieldSchema[] };

const MOST_FINDINGS = 20;
const shapes = new WeakMap<object, Shape>();
const shapeFor = (schema: FieldSchema) =>
  shapes.set(schema, shapes.get(schema) ?? shapeOf(schema)).get(schema)!;

function report(found: Finding[], path: Path, { hint, ...fault }: Fault): void {
  found.push({ ...fault, path, hint: typeof hint === 'function' ? hint() : hint });
}

function checkFields(value: Fields, shape: Shape, path: Path, found: Finding[]): void {
  const { required = [] } = shape.schema;
  for (const key of required)
    if (own(value, key) === undefined)
      report(found, [...path, key], {
        code: 'missing-field',
        message: `${nameAt(path)} needs the field "${key}".`,
      });
  for (const [key, part] of Object.entries(value)) {
    const inner = shape.fields.get(key) ?? shape.inner;
    if (shape.schema.propertyNames && shape.pattern?.test(key) === false)
      report(found, [...path, key], {
        code: 'invalid-value',
        message: `The key ${quote(key)} must be ${describePattern(shape)}.`,
      });
    else if (inner && part !== undefined) check(part, inner, [...path, key], found);
    // Where every field is required, a misspelt one is an error already, and any other key is harmless.
    else if (!inner && required.length < shape.fields.size && found.length < MOST_FINDINGS) {
      const known = [...shape.fields.keys()];
      const hint = didYouMean(key, known) ?? `The fields here are: ${known.join(', ')}.`;
      const message = `The key ${quote(key)} means nothing.`;
      report(found, [...path, key], { severity: 'warning', code: 'unknown-field', message, hint });
    }
  }
}

function checkVariant(
  value: Fields,
  { discriminator, oneOf = [] }: Declared,
  path: Path,
  found: Finding[],
): void {
  const key = discriminator!.propertyName;
  const names = oneOf.map(({ properties }) => properties![key]!.enum![0]!);
  const variant = oneOf[names.indexOf(own(value, key) as string)];
  if (variant) checkFields(value, shapeFor(variant), path, found);
  else check(own(value, key) ?? '', shapeOf({ type: 'string', enum: names }), [...path, key], found);
}

function check(value: unknown, shape: Shape, path: Path, found: Finding[]): void {
  if (found.some(({ severity }) => severity !== 'warning')) return;
  const schema: Declared = shape.schema;
  const mustBe = (wanted: string) =>
    report(found, path, {
      code: 'invalid-value',
      message: `${nameAt(path)} must be ${wanted}, not ${describe(value)}.`,
    });
  if (schema.oneOf) return isFields(value) ? checkVariant(value, schema, path, found) : mustBe('an object');
  if (shape.is === 'any') {
    const types = [schema.type ?? typeof value].flat();
    if (!types.includes(typeof value)) mustBe(`a ${types.join(' or a ')}`);
  } else if (shape.is === 'list') {
    const { minItems = 0, maxItems = Infinity } = schema;
    if (!Array.isArray(value)) mustBe('a list');
    else if (value.length < minItems || value.length > maxItems) {
      const limit = value.length < minItems ? `at least ${minItems}` : `at most ${maxItems}`;
      report(found, path, {
        code: 'invalid-value',
        message: `${nameAt(path)} has ${value.length} items, and must have ${limit}.`,
      });
    } else value.forEach((item, index) => check(item, shape.inner!, [...path, index], found));
  } else if (schema.type === 'object') {
    if (isFields(value)) checkFields(value, shape, path, found);
    else report(found, path, wrongType(value, shape, path));
  } else {
    const fault = plainFault(value, shape, path);
    if (fault) report(found, path, fault);
  }
}

/**
 * What is wrong with a value, in the loader's words: an error at the first place that has one, and a warning for
 * each key that means nothing. Each path starts with `name`. No shorthand is expanded and no default filled in.
 */
export function validate(schema: TSchema, value: unknown, name: string): Finding[] {
  const found: Finding[] = [];
  if (value !== undefined || !isOptional(schema))
    check(value, shapeFor(schema as FieldSchema), [name], found);
  return found;
}
