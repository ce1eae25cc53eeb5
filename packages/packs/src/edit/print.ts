/** How a file is laid out, so that what is added looks like what is there. */
export interface Style {
  newline: string;
  /** One level of indentation. */
  step: string;
}

/** The longest line that reads well, in characters. */
export const WIDTH = 100;

/** The line ends and indentation that a text already uses. */
export const styleOf = (text: string): Style => ({
  newline: /\r\n|\n|\r/.exec(text)?.[0] ?? '\n',
  step: /[\r\n]([ \t]+)["[{/]/.exec(text)?.[1] ?? '  ',
});

/** The entries of an object that JSON can hold. */
export const definedEntries = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, item]) => item !== undefined);

/** A value on one line. */
export function printInline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(printInline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const members = definedEntries(value).map(([key, item]) => `${JSON.stringify(key)}: ${printInline(item)}`);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** Several cells of decoration, such as `. . a12`. */
const CELLS = /^(\.|[a-z]{1,2}\d+(\/[hvd]+)?) (\.|[a-z]{1,2}(\d|:|$| [.a]))/;

/** Strings of one length or of cells are the rows of a picture, and only read well one above the other. */
export function holdsPicture(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const isRow = (row: unknown, first: unknown) =>
    typeof row === 'string' && typeof first === 'string' && row.length === first.length && !/^#?\w/.test(row);
  if (Array.isArray(value) && value.length > 2 && value.every((row) => isRow(row, value[0]))) return true;
  if (
    Array.isArray(value) &&
    value.length > 1 &&
    value.some((row) => typeof row === 'string' && CELLS.test(row))
  )
    return true;
  return Object.values(value).some(holdsPicture);
}

/** A value that starts on a line with the given indentation: on that line if it fits, else on several. */
export function print(value: unknown, indent: string, style: Style, spread = false): string {
  const inline = printInline(value);
  if (typeof value !== 'object' || value === null || inline.length === 2) return inline;
  if (!spread && indent.length + inline.length <= WIDTH - 16 && !holdsPicture(value)) return inline;
  const inner = indent + style.step;
  const lines = Array.isArray(value)
    ? value.map((item) => print(item, inner, style))
    : definedEntries(value).map(([key, item]) => `${JSON.stringify(key)}: ${print(item, inner, style)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const body = lines.map((line) => inner + line).join(`,${style.newline}`);
  return [open, body, indent + close].join(style.newline);
}
