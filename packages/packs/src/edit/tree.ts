import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { Path } from '../content.ts';

const members = new WeakMap<Node, Map<string, Node>>();

/** The tree of a text as far as it parses, and its first fault. */
export function parse(text: string): { root?: Node; error?: ParseError } {
  const errors: ParseError[] = [];
  // A space in the BOM's place keeps every offset.
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, options);
  return { root, error: errors[0] };
}

/** The tree of a text that parses. Editing one that does not would damage it, so that throws. */
export function treeOf(text: string): Node | undefined {
  const { root, error } = parse(text);
  if (error) throw new SyntaxError(`${printParseErrorCode(error.error)} at offset ${error.offset}`);
  return root;
}

/** A list's item, or an object's property with its key. */
export function entryOf(container: Node, key: string | number): Node | undefined {
  if (container.type === 'array') return typeof key === 'number' ? container.children?.[key] : undefined;
  if (container.type !== 'object') return undefined;
  let byKey = members.get(container);
  if (!byKey) {
    byKey = new Map(container.children?.map((member) => [String(member.children?.[0]?.value), member]));
    members.set(container, byKey);
  }
  return byKey.get(String(key));
}

/** The value of a list's item or of a property. */
const contentOf = (entry: Node): Node => (entry.type === 'property' ? (entry.children?.[1] ?? entry) : entry);

/** The deepest node on a path, and how many steps of the path lead to it. */
export function descend(root: Node, path: Path): { node: Node; depth: number } {
  let node = root;
  for (const [depth, key] of path.entries()) {
    const entry = entryOf(node, key);
    if (!entry) return { node, depth };
    node = contentOf(entry);
  }
  return { node, depth: path.length };
}

/** A node as plain data. A key such as `__proto__` is an ordinary key. */
export function valueOf(node: Node): unknown {
  const children = node.children ?? [];
  if (node.type === 'array') return children.map(valueOf);
  if (node.type !== 'object') return node.value;
  return Object.fromEntries(children.map((entry) => [entry.children?.[0]?.value, valueOf(contentOf(entry))]));
}
