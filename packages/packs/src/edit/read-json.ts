// Apart from tree.ts, whose types name jsonc-parser: that is bundled, so a game's compiler cannot find it.
import { getLocation, parse as parseLeniently, printParseErrorCode } from 'jsonc-parser';
import type { Path } from '../content.ts';
import { descend, parse, valueOf } from './tree.ts';

/** The value of a text, which is `undefined` when it is empty, or where it stops being JSON. */
export type ParsedJson = { ok: true; value: unknown } | { ok: false; offset: number; problem: string };

/** Reads JSON with comments and trailing commas. */
export function parseJson(text: string): ParsedJson {
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    // The slower parser knows comments, and says where a fault is.
  }
  try {
    const { root, error } = parse(text);
    if (error) return { ok: false, offset: error.offset, problem: printParseErrorCode(error.error) };
    return { ok: true, value: root && valueOf(root) };
  } catch (error) {
    if (error instanceof RangeError) return { ok: false, offset: 0, problem: 'NestedTooDeeply' };
    throw error;
  }
}

/** Where the value at a path is written, key included, or else the nearest value around it. */
export function findJson(text: string, path: Path): { offset: number; length: number } {
  const { root } = parse(text);
  if (!root) return { offset: 0, length: 0 };
  const { node } = descend(root, path);
  const { offset, length } = node.parent?.type === 'property' ? node.parent : node;
  return { offset, length };
}

/** The string value round an offset, in a text that may be unfinished. `root` is what can be read of the whole. */
export function stringAt(
  text: string,
  offset: number,
): { path: Path; start: number; end: number; root: unknown } | undefined {
  const { path, previousNode: node, isAtPropertyKey } = getLocation(text, offset);
  if (isAtPropertyKey || node?.type !== 'string') return undefined;
  const [start, last] = [node.offset + 1, node.offset + node.length];
  const end = node.length > 1 && text[last - 1] === '"' ? last - 1 : last;
  return offset >= start && offset <= end ? { path, start, end, root: parseLeniently(text) } : undefined;
}
