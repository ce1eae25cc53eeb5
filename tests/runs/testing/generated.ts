// Values for fields, made from their declarations, so that a new field or effect is covered by being declared.
import { builtInPlugins, kinds } from '@lair/sim';
import fc from 'fast-check';

/** What a generated value may be made of. */
export interface Palette {
  numbers: number[];
  formulas: string[];
  /** For formulas that may read a target and an event. */
  unitFormulas?: string[];
  /** By kind. A field that names any other kind is left alone. */
  references: Record<string, string[]>;
}

const WORDS = {
  stat: ['hp', 'speed', 'attackInterval', 'power', 'radius', 'every', 'level', 'cooldown', 'damageTaken'],
  tag: ['keeper', 'trap', 'fighter'],
  signal: ['ping', 'pong'],
  area: ['middle'],
  slot: ['hand'],
};
/** Lists of effects are nested no deeper than this. */
const DEEPEST = 2;

/** The declaration of a kind. */
export const schemaOf = (name) => kinds.find((kind) => kind.name === name).schema;

/** Values that a declaration allows. Unless it `isWhole`, an object is a patch, which may leave anything out. */
export function valuesOf(schema, palette: Palette, isWhole = false, depth = 0) {
  const role = schema['x-role'] ?? {};
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const numbers = [...palette.numbers, minimum, maximum].filter(
    (value) =>
      Number.isFinite(value) &&
      value >= minimum &&
      value <= maximum &&
      (Number.isInteger(value) || ![schema.type].flat().includes('integer')),
  );
  if (role.is === 'formula') {
    const ofUnits = role.names.includes('event.amount') ? (palette.unitFormulas ?? []) : [];
    return fc.constantFrom(...numbers, ...palette.formulas, ...ofUnits);
  }
  if (role.is === 'reference')
    return isWhole && palette.references[role.kind] && fc.constantFrom(...palette.references[role.kind]);
  if (role.is === 'text') return isWhole && fc.constant('Words');
  if (role.is === 'plugin')
    return fc.oneof(
      ...builtInPlugins
        .filter(({ family }) => family === role.family)
        .flatMap(({ name, params }) => {
          const required = Object.keys(params).filter((key) => !('~optional' in params[key]));
          const use = objectsOf(
            { properties: { ...schema.properties, ...params }, required },
            palette,
            true,
            depth + 1,
          );
          return use ? use.map((value) => ({ ...value, use: name })) : [];
        }),
    );
  if (schema.type === 'number' || schema.type === 'integer') return fc.constantFrom(...numbers);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.items) {
    const { use, on } = schema.items.properties ?? {};
    const item = (isWhole || use || on) && depth < DEEPEST && valuesOf(schema.items, palette, true, depth);
    return item && fc.array(item, { minLength: use ? 1 : 0, maxLength: 3 });
  }
  const keys = schema.propertyNames?.['x-role'] && valuesOf(schema.propertyNames, palette, isWhole);
  if (keys)
    return fc.dictionary(keys, valuesOf(schema.additionalProperties, palette), { noNullPrototype: true });
  return schema.properties && objectsOf(schema, palette, isWhole, depth);
}

/** Objects of some fields. A whole one needs all that is required, and there is none if that cannot be made. */
export function objectsOf({ properties, required = [] }, palette: Palette, isWhole: boolean, depth = 0) {
  const made = Object.entries(properties).map(([name, schema]) => [
    name,
    name in WORDS ? isWhole && fc.constantFrom(...WORDS[name]) : valuesOf(schema, palette, isWhole, depth),
  ]);
  const model = Object.fromEntries(made.filter(([, values]) => values));
  const isNeeded = (name) =>
    isWhole &&
    required.includes(name) &&
    (name === 'effects' ? name in model : properties[name].default === undefined);
  const needed = Object.keys(properties).filter(isNeeded);
  if (needed.some((name) => !(name in model))) return undefined;
  // Most fields are left out, or hardly any effect would get past all its conditions.
  const sparse = Object.entries(model).map(([name, values]) => [
    name,
    needed.includes(name)
      ? values
      : fc.oneof(
          { weight: isWhole ? 3 : 1, arbitrary: fc.constant(undefined) },
          { weight: 1, arbitrary: values },
        ),
  ]);
  return fc.record(Object.fromEntries(sparse), { noNullPrototype: true });
}
