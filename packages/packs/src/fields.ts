import Type, { type Static, type TObject, type TProperties, type TSchema } from 'typebox';
import type { Content } from './content.ts';

/** Words for a player, by language tag. */
export type Text = Record<string, string>;

/** A number, or the source of an expression such as `"3d8"`. */
export type Formula = number | string;

/** One use of a plugin: its name and its parameters. */
export interface PluginUse {
  use: string;
  [parameter: string]: unknown;
}

/** Names that a formula may use because of other values: its definition's, or another kind's. */
export type MoreNames = (definition: Record<string, unknown>, content: Content) => Iterable<string>;

/** A formula's functions that take a word in quotes, such as `var('souls')`, each with the field that reads its word. */
export type Lookups = () => Readonly<Record<string, FieldSchema>>;

/** What a field means beyond its JSON type. It stands in the field's schema as `x-role`. */
export type Role =
  | { is: 'text' }
  | { is: 'id' }
  | { is: 'color' }
  | {
      is: 'formula';
      names: readonly string[];
      moreNames?: MoreNames;
      lookups?: Lookups;
      rolled?: string;
      min?: number;
    }
  /** `orKinds` are further kinds that it may name. */
  | { is: 'reference'; kind: string; byTag: boolean; orKinds?: readonly string[] }
  | { is: 'asset'; extensions: readonly string[] }
  | { is: 'plugin'; family: string }
  | { is: 'list'; single: boolean };

/** A field's declaration, as the loader, the editor and the reference page read it. */
export interface FieldSchema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: readonly string[];
  minimum?: number;
  maximum?: number;
  pattern?: string;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  items?: FieldSchema;
  properties?: Record<string, FieldSchema>;
  required?: string[];
  additionalProperties?: FieldSchema | boolean;
  propertyNames?: FieldSchema;
  'x-unit'?: string;
  'x-role'?: Role;
}

/** What every field takes. With neither a default nor `optional` round it, a field is required. */
export interface FieldOptions<Value> {
  description?: string;
  /** Written as a pack would write it: shorthands are expanded and inner defaults filled. */
  default?: Value;
}

interface NumberOptions extends FieldOptions<number> {
  min?: number;
  max?: number;
  unit?: string;
}

const ID_PATTERN = '^[a-z][a-z0-9_-]*$';

const numeric = ({ min, max, unit, ...rest }: NumberOptions) => ({
  ...rest,
  ...(min !== undefined && { minimum: min }),
  ...(max !== undefined && { maximum: max }),
  ...(unit !== undefined && { 'x-unit': unit }),
});

const role = (value: Role) => ({ 'x-role': value });

/** Any number. */
export const number = (options: NumberOptions = {}) => Type.Number(numeric(options));

/** A whole number. Operators that leave a fraction are rounded. */
export const integer = (options: NumberOptions = {}) => Type.Integer(numeric(options));

/** A time. */
export const seconds = (options: NumberOptions = {}) => number({ min: 0, unit: 's', ...options });

/** A distance. */
export const pixels = (options: NumberOptions = {}) => number({ min: 0, unit: 'px', ...options });

/** A probability from 0 to 1. */
export const chance = (options: NumberOptions = {}) => number({ min: 0, max: 1, ...options });

/** True or false. */
export const boolean = (options: FieldOptions<boolean> = {}) => Type.Boolean({ ...options });

/** A string that no player reads. */
export const string = (options: FieldOptions<string> & { pattern?: string; maxLength?: number } = {}) =>
  Type.String({ ...options });

/** The id of a list's item, unique in the list as one file writes it. */
export const id = (options: FieldOptions<string> = {}) =>
  Type.String({
    description: 'Names this item, so that a patch can edit it.',
    ...options,
    pattern: ID_PATTERN,
    ...role({ is: 'id' }),
  });

/** A color as `#rrggbb`. */
export const color = (options: FieldOptions<string> = {}) =>
  Type.String({ ...options, pattern: '^#[0-9a-fA-F]{6}$', ...role({ is: 'color' }) });

/** One of a few words. */
export const choice = <const Word extends string>(
  words: readonly Word[],
  options: FieldOptions<NoInfer<Word>> = {},
) => Type.Unsafe<Word>({ ...options, type: 'string', enum: words });

/** Words for a player. A string is shorthand for `{ "en": … }`. */
export const text = (options: FieldOptions<string | Text> = {}) =>
  Type.Unsafe<Text>({
    ...options,
    type: 'object',
    additionalProperties: { type: 'string' },
    ...role({ is: 'text' }),
  });

/** What a formula takes. */
export interface FormulaOptions extends FieldOptions<Formula> {
  /** The names that it may use. `"target.*"` admits `target.` and any name. */
  names?: readonly string[];
  moreNames?: MoreNames;
  lookups?: Lookups;
  /** When it is evaluated, such as "at spawn". */
  rolled?: string;
  /** The least that a plain number may be. */
  min?: number;
}

/** A number or an expression. */
export const formula = ({ names = [], moreNames, lookups, rolled, min, ...options }: FormulaOptions = {}) =>
  Type.Unsafe<Formula>({
    ...options,
    type: ['number', 'string'],
    ...(min !== undefined && { minimum: min }),
    ...role({ is: 'formula', names, moreNames, lookups, rolled, min }),
  });

/** The id of a definition, made full by the loader. With `byTag`, `"#tag"` is allowed too. */
export const reference = (
  kind: string,
  { byTag = false, ...options }: FieldOptions<string> & { byTag?: boolean } = {},
) => Type.String({ ...options, ...role({ is: 'reference', kind, byTag }) });

/** A file of the pack that names it. The loader makes it `pack:path`, its key among the assets. */
export const asset = (extensions: readonly string[], options: FieldOptions<string> = {}) =>
  Type.String({ ...options, ...role({ is: 'asset', extensions }) });

interface ListOptions extends FieldOptions<unknown[]> {
  minItems?: number;
  maxItems?: number;
  /** Lets one item stand for a list of one. */
  single?: boolean;
}

/** A list of one type of item. */
export const list = <Item extends TSchema>(item: Item, { single = false, ...options }: ListOptions = {}) =>
  Type.Array(item, { ...options, ...role({ is: 'list', single }) });

/** Named fields. Any other key is an error. */
export const object = <Fields extends TProperties>(fields: Fields, options: FieldOptions<object> = {}) =>
  Type.Object(fields, { ...options, additionalProperties: false });

/** Any keys, with values of one type. With `keys`, a `reference`, each key is an id. */
export const record = <Value extends TSchema>(
  value: Value,
  { keyPattern, keys, ...options }: FieldOptions<object> & { keyPattern?: string; keys?: TSchema } = {},
) =>
  Type.Unsafe<Record<string, Static<Value>>>({
    ...options,
    type: 'object',
    additionalProperties: value,
    ...(keyPattern !== undefined && { propertyNames: { pattern: keyPattern } }),
    ...(keys && { propertyNames: keys }),
  });

/** `{ "use": NAME, …parameters }` for a plugin of a family. `"NAME"` is shorthand for it. */
export const pluginUse = <Shared extends TProperties>(
  family: string,
  shared: Shared,
  options: FieldOptions<string | PluginUse> = {},
) =>
  Type.Unsafe<PluginUse & Static<TObject<Shared>>>({
    ...Type.Object({ use: Type.String({ description: `The ${family} to use.` }), ...shared }),
    ...options,
    ...role({ is: 'plugin', family }),
  });

/** A field that may stay unset. */
export const optional = Type.Optional;

/** A value whose shape a kind's own check looks at. */
export const anything = <Value>(options: FieldOptions<never> = {}) => Type.Unsafe<Value>({ ...options });
