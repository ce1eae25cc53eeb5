import { decodeText, isScript, type Loaded } from '@lairsmith/packs';

/** Two 32-bit lanes. It tells contents apart by accident; it is no defence against a forger. */
function hashText(text: string): string {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(at), 0x85ebca6b);
    b ^= b >>> 13;
  }
  return [a, b].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

// A reload keeps the objects of what it did not change, so only the rest is hashed again.
const hashes = new WeakMap<object, string>();

function hashOnce(value: object, describe: () => string): string {
  const hash = hashes.get(value) ?? hashText(describe());
  hashes.set(value, hash);
  return hash;
}

const hashTable = (table: Readonly<Record<string, unknown>>) =>
  hashOnce(table, () =>
    Object.entries(table)
      .map(([id, definition]) => id + hashOnce(definition as object, () => JSON.stringify(definition)))
      .join(),
  );

/** Stands for the definitions and scripts. Comments, formatting of JSON and line ends do not count. */
export function hashContent({ content, packs }: Loaded): string {
  const scripts = packs.flatMap(({ id, source }) =>
    [...source.files.keys()]
      .filter(isScript)
      .sort()
      .map(
        (path) => `${id}:${path}:${hashText(decodeText(source.files.get(path)!).replaceAll('\r\n', '\n'))}`,
      ),
  );
  return hashText([...Object.values(content).map(hashTable), ...scripts].join());
}
