import type { Node } from 'jsonc-parser';
import { commaAfter, endOf, indentAt, lineEndAfter, lineStart, pastEntry, startsLine } from './gaps.ts';
import { print, printInline, type Style } from './print.ts';

/** Text to put in the place of the characters from `from` up to `to`. */
export interface Splice {
  from: number;
  to: number;
  text: string;
}

const put = (at: number, text: string): Splice => ({ from: at, to: at, text });
const cut = (from: number, to: number): Splice => ({ from, to, text: '' });

/** Applies splices, of which only cuts may overlap. Those at one offset keep their order. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = '';
  let done = 0;
  for (const splice of splices.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(done, splice.from) + splice.text;
    done = Math.max(done, splice.to);
  }
  return result + text.slice(done);
}

/** Writes another value in a node's place. */
export function replaceValue(text: string, node: Node, value: unknown, style: Style): Splice[] {
  // Finding the indentation reads the whole line, which may be the whole file.
  const indent = typeof value === 'object' ? indentAt(text, node.offset) : '';
  return [{ from: node.offset, to: endOf(node), text: print(value, indent, style) }];
}

/** A list's item, or with a key an object's property. */
export interface NewEntry {
  key?: string;
  value: unknown;
}

const labelOf = ({ key }: NewEntry) => (key === undefined ? '' : `${JSON.stringify(key)}: `);

function insertFirst(text: string, container: Node, entry: NewEntry, style: Style): Splice[] {
  const [from, to] = [container.offset + 1, endOf(container) - 1];
  const outer = indentAt(text, container.offset);
  const indent = outer + style.step;
  const printed = labelOf(entry) + print(entry.value, indent, style);
  const inside = text.slice(from, to);
  if (container.parent && !/[\r\n]/.test(inside + printed)) {
    const pad = entry.key === undefined ? '' : ' ';
    return [{ from: from + inside.trimEnd().length, to, text: pad + printed + pad }];
  }
  const lines = style.newline + indent + printed + style.newline + outer;
  return [{ from: from + inside.trimEnd().length, to, text: lines }];
}

/** Adds entries at an index, laid out as their neighbor is. An empty container takes only one at a time. */
export function insertEntries(
  text: string,
  container: Node,
  index: number,
  added: readonly NewEntry[],
  style: Style,
): Splice[] {
  const entries = container.children ?? [];
  const previous = entries[index - 1];
  const neighbor = previous ?? entries[0];
  if (!neighbor) return added.flatMap((entry) => insertFirst(text, container, entry, style));

  const start = previous ? pastEntry(text, previous) : container.offset + 1;
  const needsComma = previous !== undefined && commaAfter(text, previous) === undefined;
  const before = needsComma ? [put(start, ',')] : [];
  const after = needsComma ? '' : ',';
  const lineEnd = lineEndAfter(text, start);
  if (lineEnd !== undefined || startsLine(text, neighbor.offset)) {
    const ownLine = entries.findLast((other) => startsLine(text, other.offset));
    const indent = ownLine ? indentAt(text, ownLine.offset) : indentAt(text, container.offset) + style.step;
    const lines = added.map(
      (entry) => style.newline + indent + labelOf(entry) + print(entry.value, indent, style),
    );
    return [...before, put(lineEnd ?? start, lines.join(',') + after)];
  }
  const printed = added.map((entry) => labelOf(entry) + printInline(entry.value)).join(', ') + after;
  return previous ? [...before, put(start, ` ${printed}`)] : [put(neighbor.offset, `${printed} `)];
}

function cutEntry(text: string, entry: Node, endsContainer: boolean): Splice[] {
  const comma = commaAfter(text, entry);
  const splices: Splice[] = [];
  let [from, to] = [entry.offset, endOf(entry)];
  if (comma !== undefined && text.slice(to, comma).trim() === '') to = comma + 1;
  else if (comma !== undefined) splices.push(cut(comma, comma + 1));

  const rest = /^[ \t]*(\r\n|\n|\r)?/.exec(text.slice(to, to + 200));
  const ownsLine = startsLine(text, from);
  if (ownsLine && rest?.[1]) [from, to] = [lineStart(text, from), to + rest[0].length];
  else if (!rest?.[1] && (ownsLine || !endsContainer)) to += rest?.[0].length ?? 0;
  else while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  return [...splices, cut(from, to)];
}

/** Takes entries out, with their commas and the lines they leave empty. Comments around them stay. */
export function removeEntries(text: string, container: Node, gone: ReadonlySet<Node>): Splice[] {
  const entries = container.children ?? [];
  const [last, lastKept] = [entries.at(-1), entries.findLast((entry) => !gone.has(entry))];
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const cuts = [...gone].flatMap((entry) =>
    cutEntry(text, entry, !hasTrailingComma && entry.offset > (lastKept?.offset ?? -1)),
  );
  if (lastKept) {
    const spare = hasTrailingComma ? undefined : commaAfter(text, lastKept);
    return spare === undefined ? cuts : [...cuts, cut(spare, spare + 1)];
  }
  const [open, close] = [container.offset + 1, endOf(container) - 1];
  const left = applySplices(text.slice(0, close), [cut(0, open), ...cuts]);
  return left.trim() === '' ? [cut(open, close)] : cuts;
}

type Range = readonly [from: number, to: number];

/** An item that has lines to itself: the comments above with the value, and the comment beside it. */
function linesOf(text: string, list: Node, index: number): Range[] | undefined {
  const [previous, item] = [list.children?.[index - 1], list.children?.[index]];
  if (!item) return undefined;
  const above = lineEndAfter(text, previous ? pastEntry(text, previous) : list.offset + 1);
  const past = pastEntry(text, item);
  const beside = lineEndAfter(text, past);
  if (above === undefined || beside === undefined) return undefined;
  return [
    [above, endOf(item)],
    [past, beside],
  ];
}

/** Moves a list's item to another index. Where items have lines to themselves, their comments go along. */
export function moveEntry(text: string, list: Node, from: number, to: number): Splice[] {
  const first = Math.min(from, to);
  const items = (list.children ?? []).slice(first, Math.max(from, to) + 1);
  const lines = items.map((_, index) => linesOf(text, list, first + index));
  const slots = lines.every((ranges) => ranges !== undefined)
    ? lines
    : items.map((item): Range[] => [[item.offset, endOf(item)]]);
  const contents = slots.map((ranges) => ranges.map((range) => text.slice(...range)));
  contents.splice(to - first, 0, ...contents.splice(from - first, 1));
  return slots.flatMap((ranges, slot) =>
    ranges.map(([start, end], part) => ({ from: start, to: end, text: contents[slot]?.[part] ?? '' })),
  );
}
