import type { Node } from 'jsonc-parser';
import type { Path } from '../content.ts';
import { endOf, indentAt, lineStart } from './gaps.ts';
import { holdsPicture, WIDTH, type Style } from './print.ts';
import { applySplices } from './splices.ts';
import { descend, treeOf, valueOf } from './tree.ts';

/** Whether a text is all on one long line, as only a program writes it. It is left that way. */
export const isMinified = (text: string): boolean => text.length > 2 * WIDTH && !/[\r\n]/.test(text.trim());

const sourceOf = (text: string, node: Node) => text.slice(node.offset, endOf(node));

/** Whether a list or an object is on one line, with no comment that breaking it up could misplace. */
const isOneLine = (text: string, node: Node) =>
  !/[\r\n]/.test(sourceOf(text, node)) &&
  !/\//.test(sourceOf(text, node).replaceAll(/"(?:[^"\\]|\\.)*"/g, ''));

/** A value with an entry to a line, as deep as is needed. Its plain values stay as they were written. */
function spread(text: string, node: Node, indent: string, style: Style): string {
  const inner = indent + style.step;
  const lines = (node.children ?? []).map((entry) => {
    const value = entry.type === 'property' ? (entry.children?.[1] ?? entry) : entry;
    const fits = inner.length + entry.length < WIDTH && !holdsPicture(valueOf(value));
    if (fits || !value.children?.length) return inner + sourceOf(text, entry);
    return inner + text.slice(entry.offset, value.offset) + spread(text, value, inner, style);
  });
  const [open, close] = node.type === 'array' ? '[]' : '{}';
  return [open, lines.join(`,${style.newline}`), indent + close].join(style.newline);
}

/** The outermost list or object around a node that is on one line. */
function outermostInLine(text: string, start: Node): Node | undefined {
  let found: Node | undefined;
  for (let node: Node | undefined = start; node; node = node.parent) {
    if (node.type === 'property' || !node.children?.length) continue;
    if (!isOneLine(text, node)) break;
    found = node;
  }
  return found;
}

/** Breaks up the lines at some paths, where they are too long or hold a picture. */
export function spreadLongLines(text: string, paths: readonly Path[], style: Style): string {
  const mayNeedIt =
    paths.length > 0 && new RegExp(`^.{${WIDTH + 1}}|\\["(\\W|[a-z]+\\d).*", "`, 'm').test(text);
  const root = mayNeedIt ? treeOf(text) : undefined;
  if (!root) return text;
  const lines = new Set(paths.flatMap((path) => outermostInLine(text, descend(root, path).node) ?? []));
  const splices = [...lines]
    .filter((node) => endOf(node) - lineStart(text, node.offset) > WIDTH || holdsPicture(valueOf(node)))
    .map((node) => ({
      from: node.offset,
      to: endOf(node),
      text: spread(text, node, indentAt(text, node.offset), style),
    }));
  return applySplices(text, splices);
}
