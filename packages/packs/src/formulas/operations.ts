/** The operators that take one number. */
export const UNARY = {
  '-': (a: number) => 0 - a,
  '+': (a: number) => a,
  '!': (a: number) => (a === 0 ? 1 : 0),
};

/** The operators that take two numbers. Dividing by zero gives zero, so that no pack can make a NaN. */
export const BINARY = {
  '+': (a: number, b: number) => a + b,
  '-': (a: number, b: number) => a - b,
  '*': (a: number, b: number) => a * b,
  '/': (a: number, b: number) => (b === 0 ? 0 : a / b),
  '%': (a: number, b: number) => (b === 0 ? 0 : a % b),
  '<': (a: number, b: number) => (a < b ? 1 : 0),
  '<=': (a: number, b: number) => (a <= b ? 1 : 0),
  '>': (a: number, b: number) => (a > b ? 1 : 0),
  '>=': (a: number, b: number) => (a >= b ? 1 : 0),
  '==': (a: number, b: number) => (a === b ? 1 : 0),
  '!=': (a: number, b: number) => (a === b ? 0 : 1),
};

/** More than the error of a binary fraction, and less than any difference that a pack means. */
const SLACK = 1e-9;

/** Rounds down as on paper: 90 * 0.7 is 63, though the machine makes it a hair less. */
export const wholePart = (value: number): number => Math.floor(value + SLACK);

/** The functions that roll no dice. */
export const FUNCTIONS = {
  min: Math.min,
  max: Math.max,
  floor: wholePart,
  ceil: (value: number) => 0 - wholePart(-value),
  round: (value: number) => wholePart(value + 0.5),
  abs: Math.abs,
} satisfies Record<string, (...operands: number[]) => number>;

/** Whether a table has this name of its own. */
export const isKeyOf = <Table extends object>(table: Table, key: string): key is keyof Table & string =>
  Object.hasOwn(table, key);

/** Keeps a result among the numbers that can be added and stored. Adding zero turns -0 into 0. */
export const finite = (value: number) =>
  Number.isNaN(value) ? 0 : Math.max(-Number.MAX_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, value)) + 0;
