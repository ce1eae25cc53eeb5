import type { Node } from 'jsonc-parser';

const TRIVIA = /(?:\s|\/\/[^\r\n]*|\/\*[^]*?\*\/)*/y;
const TRIVIA_ON_LINE = /(?:[ \t]|\/\/[^\r\n]*|\/\*[^]*?\*\/)*/y;

function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  pattern.test(text);
  return pattern.lastIndex;
}

/** The offset just past a node. */
export const endOf = (node: Node): number => node.offset + node.length;

/** The offset of the comma that follows an entry, if one does. */
export function commaAfter(text: string, entry: Node): number | undefined {
  const next = skip(TRIVIA, text, endOf(entry));
  return text[next] === ',' ? next : undefined;
}

/** The end of the line, when only spaces and comments lie between an offset and it. */
export function lineEndAfter(text: string, offset: number): number | undefined {
  const next = skip(TRIVIA_ON_LINE, text, offset);
  return text[next] === '\n' || text[next] === '\r' ? next : undefined;
}

/** The start of the line that holds an offset. */
export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

/** The indentation of the line that holds an offset. */
export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';

/** Whether only indentation stands before an offset on its line. */
export function startsLine(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || text[start - 1] === '\n' || text[start - 1] === '\r';
}

/** The offset past an entry and its comma. */
export function pastEntry(text: string, entry: Node): number {
  const comma = commaAfter(text, entry);
  return comma === undefined ? endOf(entry) : comma + 1;
}
