import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Fault } from '../problems.ts';
import { quote } from '../values.ts';

/** A fault at an offset in a text. */
export interface TextFault extends Fault {
  offset: number;
  relatedOffset?: number;
}

const MESSAGES: Record<string, string> = {
  InvalidNumberFormat: 'This is not a number.',
  UnexpectedEndOfNumber: 'This number is cut short.',
  PropertyNameExpected: 'A name in double quotes should stand here.',
  ValueExpected: 'A value should stand here.',
  ColonExpected: 'A colon is missing before this.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The file should have ended before this. Is there one } too many above?',
  UnexpectedEndOfComment: 'This comment is never closed with */.',
  UnexpectedEndOfString: 'This text has no closing quote on its line.',
  InvalidUnicode: '\\u needs four hexadecimal digits after it.',
  InvalidEscapeCharacter: 'A backslash in text must be written twice. Paths use forward slashes.',
  InvalidCharacter: 'Text cannot hold a raw tab or control character. Write a tab as \\t.',
};

function explain(name: string, token: string): Pick<Fault, 'message' | 'hint'> {
  const hint = 'JSON takes only straight double quotes: "like this".';
  if (/[“”„‘’«»]/.test(token) && (name === 'InvalidSymbol' || name === 'UnexpectedEndOfString'))
    return { message: 'These are curly quotes, as word processors write them.', hint };
  if (name !== 'InvalidSymbol') return { message: MESSAGES[name] ?? 'This is not JSON.' };
  if (token.startsWith("'")) return { message: 'These are single quotes.', hint };
  if (/^(<{7}|={7}|>{7})/.test(token)) return { message: 'This is the marker of an unfinished merge.' };
  if (/^[\s\u200b]/.test(token))
    return {
      message: 'This is an invisible character, such as a no-break space.',
      hint: 'Type a plain space.',
    };
  if (/^[.+]\d/.test(token))
    return { message: `${token} is not a number.`, hint: 'Start it with a digit or -.' };
  return { message: `${quote(token)} is not JSON.`, hint: 'Names and text go in double quotes.' };
}

/** The first syntax error of a text. Those after it are most often its echo. */
export function firstSyntaxFault(text: string): TextFault {
  let fault: TextFault = { code: 'syntax', message: 'This is not JSON.', offset: 0 };
  const stop = new Error('The visitor has no other way to stop.');
  try {
    const onError = (error: number, offset: number, length: number) => {
      fault = {
        code: 'syntax',
        offset,
        ...explain(printParseErrorCode(error), text.slice(offset, offset + length)),
      };
      throw stop;
    };
    visit(text, { onError }, { allowTrailingComma: true });
  } catch (error) {
    if (error !== stop) throw error;
  }
  return fault;
}

const MOST_DUPLICATES = 100;

/** Each key that one object has twice. */
export function duplicateKeys(text: string): TextFault[] {
  const faults: TextFault[] = [];
  const open: Map<string, number>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      const relatedOffset = open.at(-1)!.get(key);
      if (relatedOffset === undefined) open.at(-1)!.set(key, offset);
      else if (faults.length < MOST_DUPLICATES)
        faults.push({
          code: 'duplicate-key',
          message: `${quote(key)} is given twice.`,
          offset,
          relatedOffset,
        });
    },
  });
  return faults;
}
