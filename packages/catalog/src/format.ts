// A catalog's `index.json`. It is a stranger's file: nothing in it is used before `readCatalog` has passed it.
import { decodeText, field, formatPath, ID, isFields, LIMITS, parseJson, validate } from '@lairsmith/packs';
import validVersion from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import type { Static } from 'typebox';

/** The version of the format that this reads and writes. */
export const CATALOG_FORMAT = 1;

/** The name of a catalog's list, in its folder. */
export const INDEX_FILE = 'index.json';

/** What a catalog may not exceed: bytes, and for a range of versions characters. */
export const CATALOG_LIMITS = { index: 32 * 2 ** 20, picture: 2 ** 19, range: 256 };

const ranges = () =>
  field.optional(field.record(field.string({ maxLength: CATALOG_LIMITS.range }), { keyPattern: ID.source }));
const words = () => field.record(field.string());
/** It cannot lead out of the catalog's folder. */
const file = (extension: string) => field.string({ pattern: `^[a-z]+/[a-z0-9][\\w.+-]*\\.${extension}$` });

const release = field.object({
  version: field.string({ maxLength: 256 }),
  file: file('zip'),
  bytes: field.integer({ min: 0, max: LIMITS.packBytes }),
  sha256: field.string({ pattern: '^[0-9a-f]{64}$' }),
  requires: ranges(),
  optional: ranges(),
  incompatible: ranges(),
});

const listing = field.object({
  id: field.string({ pattern: ID.source }),
  name: words(),
  description: field.optional(words()),
  authors: field.optional(field.list(field.string())),
  tags: field.optional(field.list(field.string({ pattern: ID.source }))),
  picture: field.optional(file('png')),
  versions: field.list(release, { minItems: 1 }),
});

/** One version of a pack in a catalog. */
export type CatalogRelease = Static<typeof release>;
/** A pack in a catalog. Its words are those of its newest version. */
export type CatalogPack = Static<typeof listing>;
/** A catalog's list. */
export interface Catalog {
  format: number;
  packs: CatalogPack[];
}

/** A catalog, with what is wrong with each pack that is left out of it; or why it cannot be used at all. */
export type CatalogReading =
  | { catalog: Catalog; faults: string[] }
  | { problem: 'damaged'; detail: string }
  | { problem: 'newer'; format: number };

function badVersion({ id, versions }: CatalogPack, isRange: (range: string) => boolean): string | undefined {
  for (const { version, requires, optional, incompatible } of versions) {
    if (validVersion(version) === null) return `${id}: ${JSON.stringify(version)} is not a version.`;
    const bad = [requires, optional, incompatible]
      .flatMap((each = {}) => Object.values(each))
      .find((range) => !isRange(range));
    if (bad !== undefined) return `${id} ${version}: ${JSON.stringify(bad)} is not a range of versions.`;
  }
  return undefined;
}

/** Checks a catalog's list. A key that means nothing does no harm. */
export function readCatalog(bytes: Uint8Array): CatalogReading {
  const parsed = parseJson(decodeText(bytes));
  if (!parsed.ok || !isFields(parsed.value))
    return { problem: 'damaged', detail: 'It is not a JSON object.' };
  const { format, packs } = parsed.value;
  if (typeof format === 'number' && format > CATALOG_FORMAT) return { problem: 'newer', format };
  if (format !== CATALOG_FORMAT || !Array.isArray(packs))
    return { problem: 'damaged', detail: 'It has no "format" or no "packs".' };
  const known = new Set<string>();
  const isRange = (range: string) =>
    known.has(range) || (validRange(range) !== null && Boolean(known.add(range)));
  const faults = packs.map((pack: unknown, index) => {
    const fault = validate(listing, pack, `packs[${index}]`).find(({ severity }) => severity !== 'warning');
    return fault ? `${formatPath(fault.path)}: ${fault.message}` : badVersion(pack as CatalogPack, isRange);
  });
  const sound = packs.filter((_, index) => faults[index] === undefined) as CatalogPack[];
  return { catalog: { format, packs: sound }, faults: faults.filter((fault) => fault !== undefined) };
}
