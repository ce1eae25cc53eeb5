import { parseJson, type FieldSchema } from '@lairsmith/packs';
import { wordsIn } from '../definitions/names.ts';
import { asFields, asList, asString } from '../definitions/plain.ts';
import { isNumeric } from '../definitions/schema.ts';

/** How a value is typed on one line. `read` gives nothing for a text that is no such value. */
export interface Notation {
  show: (value: unknown) => string;
  read: (text: string, old: unknown) => unknown;
}

const showPlain = (value: unknown) => asString(value) ?? (value === undefined ? '' : JSON.stringify(value));

/** A number as typed, with a decimal point or comma. */
export const readNumber = (text: string): number | undefined => {
  const number = /^[-+]?(\d+([.,]\d{0,2}|\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text.trim())
    ? Number(text.replace(',', '.'))
    : NaN;
  return Number.isFinite(number) ? number : undefined;
};

const notations = {
  number: { show: showPlain, read: readNumber },
  formula: { show: showPlain, read: (text) => readNumber(text) ?? (text.trim() || undefined) },
  string: { show: showPlain, read: (text) => text || undefined },
  text: {
    show: (value) => wordsIn(value) ?? '',
    read: (text, old) => (text ? { ...asFields(old), en: text } : undefined),
  },
  words: {
    show: (value) => asList(value).map(showPlain).join(', '),
    read: (text) => text.split(/[\s,#]+/).filter(Boolean),
  },
  json: {
    show: (value) => (value === undefined ? '' : JSON.stringify(value)),
    read(text) {
      const parsed = parseJson(text);
      return parsed.ok ? parsed.value : undefined;
    },
  },
} satisfies Record<string, Notation>;

/** The notation of a field whose value fits on one line. */
export function notationOf(schema: FieldSchema): Notation | undefined {
  const role = schema['x-role']?.is;
  if (role === 'formula' || role === 'text') return notations[role];
  if (isNumeric(schema)) return notations.number;
  if (schema.type === 'string') return notations.string;
  if (schema.items?.pattern && !schema.items['x-role']) return notations.words;
  return schema.type === undefined ? notations.json : undefined;
}
