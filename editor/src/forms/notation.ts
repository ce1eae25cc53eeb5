import { isNumberFirst, isNumeric, parseJson, type FieldSchema } from '@lairsmith/packs';
import { wordsIn } from '../definitions/names.ts';
import { asFields, asList, asString } from '../definitions/plain.ts';
import { notANumber, readNumber } from '../ui/number-box.ts';
import { EditError } from '../workspace/transaction.ts';

/** How a value is typed. `read` gives nothing for an empty text, and refuses one that is no such value. */
export interface Notation {
  show: (value: unknown) => string;
  read: (text: string, old: unknown) => unknown;
}

function refuse(reason: string): never {
  throw new EditError(reason);
}

const showPlain = (value: unknown) => asString(value) ?? (value === undefined ? '' : JSON.stringify(value));

const isBareWord = (value: unknown): value is string =>
  typeof value === 'string' && /^\p{L}/u.test(value) && !parseJson(value).ok;

const notations = {
  number: {
    show: showPlain,
    read: (text) => (text.trim() ? (readNumber(text) ?? refuse(notANumber(text))) : undefined),
  },
  formula: { show: showPlain, read: (text) => readNumber(text) ?? (text.trim() || undefined) },
  numberOrFormula: {
    show: showPlain,
    read: (text) =>
      readNumber(text) ??
      (/^[\s.,]*\d[\d\s.,]*$/.test(text) ? refuse(notANumber(text)) : text.trim() || undefined),
  },
  string: { show: showPlain, read: (text) => text || undefined },
  text: {
    show: (value) => wordsIn(value) ?? '',
    read(text, old) {
      if (text) return { ...asFields(old), en: text };
      const isTranslated = Object.keys(asFields(old)).some((language) => language !== 'en');
      return isTranslated ? refuse('It has translations. Clear those first.') : undefined;
    },
  },
  words: {
    show: (value) => asList(value).map(showPlain).join(', '),
    read: (text) => text.split(/[\s,#]+/).filter(Boolean),
  },
  /** Any value. What is not JSON, and does not start as an object or a list does, is a word. */
  json: {
    show: (value) => (value === undefined ? '' : isBareWord(value) ? value : JSON.stringify(value)),
    read(text) {
      if (isBareWord(text)) return text;
      const parsed = parseJson(text);
      return parsed.ok ? parsed.value : refuse('This is not a number, a word, or JSON such as { "x": 1 }.');
    },
  },
} satisfies Record<string, Notation>;

/** A list of strings, one to a line. */
export const LINES: Notation = {
  show: (value) => asList(value).map(showPlain).join('\n'),
  read: (text) => text.split('\n').filter(Boolean),
};

/** The notation of a field whose value fits on one line. */
export function notationOf(schema: FieldSchema): Notation | undefined {
  const role = schema['x-role']?.is;
  if (isNumberFirst(schema)) return notations.numberOrFormula;
  if (role === 'formula' || role === 'text') return notations[role];
  if (isNumeric(schema)) return notations.number;
  if (schema.type === 'string') return notations.string;
  if (schema.items?.pattern && !schema.items['x-role']) return notations.words;
  return schema.type === undefined ? notations.json : undefined;
}
