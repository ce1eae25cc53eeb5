import type { Node } from 'jsonc-parser';
import type { Path } from '../content.ts';
import { endOf } from './gaps.ts';
import { definedEntries, print, styleOf, type Style } from './print.ts';
import { Round, type PlannedEdit } from './round.ts';
import { insertEntries, moveEntry, removeEntries, replaceValue } from './splices.ts';
import { isMinified, spreadLongLines } from './spread.ts';
import { descend, entryOf, treeOf, valueOf } from './tree.ts';

/** One change to a JSON value. The path of `insert`, `move` and `rename` ends in the index or key meant. */
export type JsonEdit =
  | { op: 'set'; path: Path; value: unknown }
  | { op: 'remove'; path: Path }
  | { op: 'insert'; path: Path; value: unknown }
  | { op: 'move'; path: Path; to: number }
  | { op: 'rename'; path: Path; key: string };

/** What an edit comes to: smaller edits, or a change to the text. */
type Step = { edits: JsonEdit[] } | PlannedEdit;

const nest = (path: Path, value: unknown): unknown =>
  path.reduceRight((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);

function listEdits(node: Node, path: Path, next: readonly unknown[]): JsonEdit[] {
  const old = (node.children ?? []).map((item) => JSON.stringify(valueOf(item)));
  const fresh = next.map((item) => JSON.stringify(item));
  const shorter = Math.min(old.length, fresh.length);
  let same = 0;
  while (same < shorter && old.at(-1 - same) === fresh.at(-1 - same)) same++;
  const paired = shorter - same;
  const edits: JsonEdit[] = [];
  for (let index = 0; index < next.length - same; index++) {
    if (index < paired && old[index] === fresh[index]) continue;
    edits.push({ op: index < paired ? 'set' : 'insert', path: [...path, index], value: next[index] });
  }
  for (let index = old.length - same - 1; index >= paired; index--) {
    edits.push({ op: 'remove', path: [...path, index] });
  }
  return edits;
}

function objectEdits(node: Node, path: Path, next: object): JsonEdit[] {
  const entries = new Map(definedEntries(next));
  const gone = (node.children ?? [])
    .map((member) => String(member.children?.[0]?.value))
    .filter((key) => !entries.has(key));
  return [
    ...[...entries].map(([key, value]): JsonEdit => ({ op: 'set', path: [...path, key], value })),
    ...gone.map((key): JsonEdit => ({ op: 'remove', path: [...path, key] })),
  ];
}

function planSet(text: string, root: Node, path: Path, value: unknown, style: Style): Step {
  const { node, depth } = descend(root, path);
  const scope = path.slice(0, depth);
  const key = path[depth];
  if (key === undefined) {
    if (node.children?.length && typeof value === 'object' && value !== null) {
      if (node.type === 'array' && Array.isArray(value)) return { edits: listEdits(node, path, value) };
      if (node.type === 'object' && !Array.isArray(value)) return { edits: objectEdits(node, path, value) };
    }
    if (JSON.stringify(valueOf(node)) === JSON.stringify(value)) return { edits: [] };
    return { scope, splices: replaceValue(text, node, value, style) };
  }
  if (node.type !== (typeof key === 'number' ? 'array' : 'object')) {
    return { scope, splices: replaceValue(text, node, nest(path.slice(depth), value), style) };
  }
  const entry = { key: typeof key === 'string' ? key : undefined, value: nest(path.slice(depth + 1), value) };
  const count = node.children?.length ?? 0;
  if (node.type === 'object' && count > 0) return { scope: [...scope, key], object: node, added: entry };
  return { scope, splices: insertEntries(text, node, count, [entry], style) };
}

function plan(text: string, root: Node, edit: JsonEdit, style: Style): Step {
  if (edit.op === 'set') return planSet(text, root, edit.path, edit.value, style);
  const scope = edit.path.slice(0, -1);
  const key = edit.path.at(-1) ?? '';
  const { node: container, depth } = descend(root, scope);
  const found = depth === scope.length;
  const count = container.children?.length ?? 0;
  if (edit.op === 'insert') {
    if (!found || container.type !== 'array') return planSet(text, root, edit.path, edit.value, style);
    const index = Math.min(Number(key), count);
    return { scope, splices: insertEntries(text, container, index, [{ value: edit.value }], style) };
  }
  const entry = found ? entryOf(container, key) : undefined;
  if (edit.op === 'remove') {
    if (!entry) return { edits: [] };
    if (container.type === 'object') return { scope: edit.path, object: container, removed: entry };
    return { scope, splices: removeEntries(text, container, new Set([entry])) };
  }
  if (!entry) throw new RangeError(`Nothing to ${edit.op} at ${JSON.stringify(edit.path)}.`);
  if (edit.op === 'move') {
    const to = Math.max(0, Math.min(edit.to, count - 1));
    return { scope, splices: moveEntry(text, container, Number(key), to) };
  }
  const name = entry.type === 'property' ? entry.children?.[0] : undefined;
  if (!name || (edit.key !== key && entryOf(container, edit.key))) {
    throw new RangeError(`Cannot rename ${JSON.stringify(edit.path)} to ${JSON.stringify(edit.key)}.`);
  }
  return { scope, splices: [{ from: name.offset, to: endOf(name), text: JSON.stringify(edit.key) }] };
}

/** What an edit must see up to date to be planned. A rename looks at the other keys of its object too. */
const reachOf = ({ op, path }: JsonEdit): Path => (op === 'rename' ? path.slice(0, -1) : path);

/** Whether a change does more than put one plain value in another's place. */
const addsStructure = (edit: JsonEdit, change: PlannedEdit) =>
  'value' in edit &&
  ('added' in change || change.scope.length < edit.path.length || typeof edit.value === 'object');

/**
 * Takes edits off the stack for as long as one parse serves them. Those inside one of the root's properties can wait for
 * the next parse without holding up the other properties, so a thousand definitions take as few parses as one.
 */
function applyRound(text: string, root: Node, stack: JsonEdit[], style: Style, grown: Path[]): string {
  const round = new Round();
  const [waiting, waitingKeys] = [[] as JsonEdit[], new Set<unknown>()];
  // An edit inside one of these adds it again, and must do so before any later property is added.
  const goneKeys = new Set<unknown>();
  for (let edit = stack.at(-1); edit; edit = stack.at(-1)) {
    const [key] = edit.path;
    const step =
      waitingKeys.has(key) || round.overlaps(reachOf(edit)) ? undefined : plan(text, root, edit, style);
    if (!step || ('scope' in step && round.overlaps(step.scope))) {
      if (edit.path.length < 2 || typeof key !== 'string' || root.type !== 'object' || goneKeys.has(key))
        break;
      waiting.push(stack.pop()!);
      waitingKeys.add(key);
      continue;
    }
    stack.pop();
    if (edit.path.length === 1 && (edit.op === 'remove' || edit.op === 'rename')) goneKeys.add(key);
    if ('edits' in step) for (const smaller of step.edits.toReversed()) stack.push(smaller);
    else round.add(step);
    if ('scope' in step && addsStructure(edit, step)) grown.push(edit.path);
  }
  for (const edit of waiting.toReversed()) stack.push(edit);
  const { result, postponed } = round.apply(text, style);
  for (const { scope, added } of postponed.toReversed())
    stack.push({ op: 'set', path: scope, value: added.value });
  return result;
}

/**
 * Applies edits in order to JSON with comments, changing as few characters as it can. `set` creates what is
 * missing on its path, and leaves alone the parts of a list or object that already have the value meant.
 * A line that additions make too long is broken up.
 */
export function editJson(text: string, edits: readonly JsonEdit[]): string {
  const style = styleOf(text);
  const stack = edits.toReversed();
  const grown: Path[] = [];
  let result = text;
  for (let edit = stack.at(-1); edit; edit = stack.at(-1)) {
    const root = treeOf(result);
    if (root) {
      result = applyRound(result, root, stack, style, grown);
      continue;
    }
    stack.pop();
    if (!('value' in edit)) continue;
    const gap = /(^\uFEFF?|[\r\n])$/.test(result) ? '' : style.newline;
    result += gap + print(nest(edit.path, edit.value), '', style, true) + style.newline;
  }
  return isMinified(text) ? result : spreadLongLines(result, grown, style);
}
