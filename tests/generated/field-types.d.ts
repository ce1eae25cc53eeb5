/** A number, or the source of an expression such as `"3d8"`. */
export type Formula = number | string;

/** A position in pixels from the layout's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The declaration of a parameter whose finished value has this type. */
export interface Field<Value = unknown> {
  readonly value: Value;
}

type TProperties = Record<string, Field>;
type TObject<Fields extends TProperties> = Field<{ readonly [Key in keyof Fields]: Fields[Key]['value'] }>;
type Static<Declared extends Field> = Declared['value'];

/** With neither a default nor `optional` round it, a parameter is required. */
interface Options<Value> {
  description?: string;
  default?: Value;
}

interface NumberOptions extends Options<number> {
  min?: number;
  max?: number;
  unit?: string;
}

interface FormulaOptions extends Options<Formula> {
  min?: number;
  /** When it is rolled, such as "at each hit". */
  rolled?: string;
}

/** Declares parameters. Their validation, completion and form all come from this. */
export declare const field: {
  number(options?: NumberOptions): Field<number>;
  integer(options?: NumberOptions): Field<number>;
  seconds(options?: NumberOptions): Field<number>;
  pixels(options?: NumberOptions): Field<number>;
  /** A probability from 0 to 1. */
  chance(options?: NumberOptions): Field<number>;
  boolean(options?: Options<boolean>): Field<boolean>;
  string(options?: Options<string>): Field<string>;
  /** The id of a list's item, by which a patch can edit it. */
  id(options?: Options<string>): Field<string>;
  /** A color as `#rrggbb`. */
  color(options?: Options<string>): Field<string>;
  choice<const Word extends string>(words: readonly Word[], options?: Options<NoInfer<Word>>): Field<Word>;
  /** Words for a player, by language. */
  text(options?: Options<string | Record<string, string>>): Field<Record<string, string>>;
  /** A formula that may use `depth`. Give it to `world.roll`. */
  formula(options?: FormulaOptions): Field<Formula>;
  /** The full id of a definition of a kind. A default must be a full id too. */
  reference(kind: string, options?: Options<string> & { byTag?: boolean }): Field<string>;
  list<Item>(
    item: Field<Item>,
    options?: Options<unknown[]> & { minItems?: number; maxItems?: number; single?: boolean },
  ): Field<readonly Item[]>;
  object<Fields extends TProperties>(fields: Fields, options?: Options<object>): TObject<Fields>;
  record<Value>(value: Field<Value>, options?: Options<object>): Field<Readonly<Record<string, Value>>>;
  optional<Value>(inner: Field<Value>): Field<Value | undefined>;
};

/** A formula that may use the acting unit's numbers and `target.<stat>`. Give it to `world.roll`. */
export declare const unitFormula: (options: FormulaOptions) => Field<Formula>;

/** The straight distance between two points. */
export declare const distance: (a: Point, b: Point) => number;

declare global {
  interface Console {
    /** Prints to the terminal or the browser's console. */
    log(...values: unknown[]): void;
  }
  var console: Console;
}
