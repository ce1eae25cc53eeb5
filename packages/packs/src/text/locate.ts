import { createScanner, type JSONScanner } from 'jsonc-parser';
import type { Path } from '../content.ts';

/** Text, with the indexes that are made when a place in it is first asked for. */
export interface TextFile {
  text: string;
  lineStarts?: number[];
  /** By the offset of an object or list: where its keys or items start. */
  members?: Map<number, Map<string, number> | number[]>;
}

function scannerAt(text: string, offset: number): JSONScanner {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return scanner;
}

function readMembers(text: string, start: number): Map<string, number> | number[] {
  const members = text[start] === '{' ? new Map<string, number>() : ([] as number[]);
  const scanner = scannerAt(text, start);
  for (let depth = 1, startsMember = true; depth > 0 && scanner.getPosition() < text.length;) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const first = text[offset];
    if (first === '}' || first === ']') depth--;
    else if (startsMember && Array.isArray(members)) members.push(offset);
    else if (startsMember && members instanceof Map) members.set(scanner.getTokenValue(), offset);
    if (first === '{' || first === '[') depth++;
    startsMember = depth === 1 && first === ',';
  }
  return members;
}

function memberAt(file: TextFile, start: number, step: string | number): number | undefined {
  if (file.text[start] !== '{' && file.text[start] !== '[') return undefined;
  file.members ??= new Map();
  const members = file.members.get(start) ?? readMembers(file.text, start);
  file.members.set(start, members);
  if (Array.isArray(members)) return typeof step === 'number' ? members[step] : undefined;
  return typeof step === 'string' ? members.get(step) : undefined;
}

/** The first token of the value, or the key, at a path. Steps that a shorthand left unwritten are passed over. */
export function spanAt(file: TextFile, path: Path, onKey: boolean): { offset: number; length: number } {
  let value = scannerAt(file.text, 0).getTokenOffset();
  let key = value;
  for (const step of path) {
    const member = memberAt(file, value, step);
    if (member === undefined) continue;
    key = value = member;
    if (typeof step === 'number') continue;
    const scanner = scannerAt(file.text, member);
    scanner.scan();
    scanner.scan();
    value = scanner.getTokenOffset();
  }
  const offset = onKey ? key : value;
  return { offset, length: Math.max(1, scannerAt(file.text, offset).getTokenLength()) };
}

/** The line and column of an offset, from 1. */
export function lineAndColumn(file: TextFile, offset: number): { line: number; column: number } {
  if (!file.lineStarts) {
    file.lineStarts = [0];
    for (const end of file.text.matchAll(/\r\n?|\n/g)) file.lineStarts.push(end.index + end[0].length);
  }
  let [low, high] = [0, file.lineStarts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (file.lineStarts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - file.lineStarts[low]! + 1 };
}
