import { LIMITS } from '../limits.ts';
import { startOf, type PackFile, type Problem } from '../problems.ts';
import type { Fields } from '../values.ts';
import { decodeText, firstBadCharacter } from './encoding.ts';
import { mostKeysIn, outline } from './outline.ts';
import { duplicateKeys, firstSyntaxFault, type TextFault } from './syntax.ts';

/** A parsed file. An empty or unreadable one has no value; only the second has problems. */
export interface ParsedFile {
  file: PackFile;
  value: unknown;
  problems: Problem[];
}

/** The keys in a value, or NaN if it has more than so many levels. */
function countKeys(value: unknown, levels: number = LIMITS.nesting): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (levels === 0) return NaN;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item, levels - 1);
  else for (const key in value) count += 1 + countKeys((value as Fields)[key], levels - 1);
  return count;
}

/** The value of JSON, or undefined for any other text. */
function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseText(text: string): { value?: unknown; faults: TextFault[] } {
  // Most files are plain JSON with nothing wrong, which can be told without a look at each character.
  const strict = parseStrictly(text);
  if (strict !== undefined && countKeys(strict) === mostKeysIn(text)) return { value: strict, faults: [] };
  const { plain, keys, tooDeepAt } = outline(text);
  if (tooDeepAt !== undefined) {
    const message = `This is nested more than ${LIMITS.nesting} levels deep.`;
    return { faults: [{ code: 'too-large', message, offset: tooDeepAt }] };
  }
  if (plain.trim() === '') return { faults: [] };
  const value = strict ?? parseStrictly(plain);
  if (value === undefined) return { faults: [firstSyntaxFault(text)] };
  return { value, faults: countKeys(value) === keys ? [] : duplicateKeys(text) };
}

/** The fault of a file that is larger than any content file or script may be. */
export const fileTooLarge = (size: number) => ({
  code: 'too-large',
  message: `This file has ${Math.ceil(size / 2 ** 20)} MiB; the limit is ${LIMITS.fileBytes / 2 ** 20} MiB.`,
  hint: 'Split it into several files.',
});

const NOT_TEXT = {
  code: 'syntax',
  message: 'This file is not valid UTF-8.',
  hint: 'Save it again with the encoding UTF-8.',
};

/** A file whose text is decoded again if a place in it is asked for, since it is as large as all that is made of it. */
function fileOf(pack: string, name: string, bytes: Uint8Array): PackFile {
  let text: string | undefined;
  return {
    pack,
    name,
    get text() {
      return (text ??= decodeText(bytes));
    },
  };
}

/** Reads JSON with comments as people save it. */
export function parseFile(pack: string, name: string, bytes: Uint8Array): ParsedFile {
  if (bytes.length > LIMITS.fileBytes) {
    const spot = startOf(pack, name);
    return { file: spot.file, value: undefined, problems: [{ ...fileTooLarge(bytes.length), spot }] };
  }
  const [file, text] = [fileOf(pack, name, bytes), decodeText(bytes)];
  const bad = firstBadCharacter(bytes, text);
  const { value, faults }: ReturnType<typeof parseText> =
    bad < 0 ? parseText(text) : { faults: [{ ...NOT_TEXT, offset: bad }] };
  const problems = faults.map(({ offset, relatedOffset, ...fault }) => ({
    ...fault,
    spot: { file, at: offset },
    related: relatedOffset === undefined ? [] : [{ file, at: relatedOffset }],
  }));
  return { file, value, problems };
}
