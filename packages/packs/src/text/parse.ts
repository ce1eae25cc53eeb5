import { LIMITS } from '../limits.ts';
import { startOf, type PackFile, type Problem } from '../problems.ts';
import { decodeText, firstBadCharacter } from './encoding.ts';
import { outline } from './outline.ts';
import { duplicateKeys, firstSyntaxFault, type TextFault } from './syntax.ts';

/** A parsed file. An empty or unreadable one has no value; only the second has problems. */
export interface ParsedFile {
  file: PackFile;
  value: unknown;
  problems: Problem[];
}

function countKeys(value: object): number {
  const countIn = (item: unknown) => (typeof item === 'object' && item !== null ? countKeys(item) : 0);
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countIn(item);
  // On a huge object, `Object.values` takes three times as long.
  else for (const key of Object.keys(value)) count += 1 + countIn((value as Record<string, unknown>)[key]);
  return count;
}

function parseText(text: string): { value?: unknown; faults: TextFault[] } {
  const { plain, keys, tooDeepAt } = outline(text);
  if (tooDeepAt !== undefined) {
    const message = `This is nested more than ${LIMITS.nesting} levels deep.`;
    return { faults: [{ code: 'too-large', message, offset: tooDeepAt }] };
  }
  if (plain.trim() === '') return { faults: [] };
  let value: unknown;
  try {
    value = JSON.parse(plain);
  } catch {
    return { faults: [firstSyntaxFault(text)] };
  }
  return { value, faults: countKeys([value]) === keys ? [] : duplicateKeys(text) };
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

/** Reads JSON with comments as people save it. */
export function parseFile(pack: string, name: string, bytes: Uint8Array): ParsedFile {
  if (bytes.length > LIMITS.fileBytes) {
    const spot = startOf(pack, name);
    return { file: spot.file, value: undefined, problems: [{ ...fileTooLarge(bytes.length), spot }] };
  }
  const file = { pack, name, text: decodeText(bytes) };
  const bad = firstBadCharacter(bytes, file.text);
  const { value, faults }: ReturnType<typeof parseText> =
    bad < 0 ? parseText(file.text) : { faults: [{ ...NOT_TEXT, offset: bad }] };
  const problems = faults.map(({ offset, relatedOffset, ...fault }) => ({
    ...fault,
    spot: { file, at: offset },
    related: relatedOffset === undefined ? [] : [{ file, at: relatedOffset }],
  }));
  return { file, value, problems };
}
