import { decodeText, isScript, withoutDecoration, type Kind, type Loaded } from '@lairsmith/packs';

/** Hashes text to 32 bits (FNV-1a), continuing from `start`. */
export function hashText(text: string, start = 0x811c9dc5): number {
  let hash = start;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash | 0;
}

/** Sixteen hex digits that tell texts apart by accident. They are no defence against a forger. */
export const fingerprint = (text: string): string =>
  [hashText(text), hashText(text, 0x5bd1e995)]
    .map((half) => (half >>> 0).toString(16).padStart(8, '0'))
    .join('');

// A reload keeps the objects of what it did not change, so only the rest is hashed again.
const hashes = new WeakMap<object, string>();

function hashOnce(value: object, describe: () => string): string {
  const hash = hashes.get(value) ?? fingerprint(describe());
  hashes.set(value, hash);
  return hash;
}

const hashTable = (table: Readonly<Record<string, unknown>>, kind: Kind | undefined) =>
  hashOnce(table, () =>
    Object.entries(table)
      .map(
        ([id, definition]) =>
          id +
          hashOnce(definition as object, () =>
            JSON.stringify(kind?.hasDecoration ? withoutDecoration(definition) : definition),
          ),
      )
      .join(),
  );

/** Stands for the definitions and scripts. Decoration, comments, formatting of JSON and line ends do not count. */
export function hashContent({ content, packs }: Loaded, kinds: readonly Kind[]): string {
  const scripts = packs.flatMap(({ id, source }) =>
    [...source.files.keys()]
      .filter(isScript)
      .sort()
      .map(
        (path) =>
          `${id}:${path}:${fingerprint(decodeText(source.files.get(path)!).replaceAll('\r\n', '\n'))}`,
      ),
  );
  const tables = Object.entries(content).map(([name, table]) =>
    hashTable(
      table,
      kinds.find((kind) => kind.name === name),
    ),
  );
  return fingerprint([...tables, ...scripts].join());
}
