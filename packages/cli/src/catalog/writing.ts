import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { CATALOG_FORMAT, INDEX_FILE, readCatalog, type Catalog, type CatalogPack } from '@lairsmith/catalog';
import { writeZip } from '@lairsmith/packs';
import { CommandError } from '../errors.ts';
import { writeWhole } from '../write.ts';
import type { Packed } from './checking.ts';
import { sha256Of, type Earlier } from './gathering.ts';

/** The folders of a catalog. Each file's name holds its hash, so a host's cache never serves a stale one. */
const FOLDERS = ['zips', 'pictures'];
const OWN_FILE = /-[0-9a-f]{12}\.(zip|png)$/;

/** The catalog that is in a folder, if any. It refuses a folder of other files. */
export function earlierIn(folder: string): Earlier {
  const index = path.join(folder, INDEX_FILE);
  const isForeign = (name: string) => !name.startsWith('.') && !FOLDERS.includes(name);
  const reading = existsSync(index) ? readCatalog(readFileSync(index)) : undefined;
  if (reading && 'catalog' in reading && reading.faults.length === 0)
    return { folder, catalog: reading.catalog };
  if (reading && 'format' in reading)
    throw new CommandError(`${index} has format ${reading.format}, of a newer Lairsmith.`);
  if (existsSync(folder) && readdirSync(folder).some(isForeign))
    throw new CommandError(`${folder} holds files that are not an earlier catalog. Give a new folder.`);
  return { folder, catalog: undefined };
}

const unlessEmpty = (ranges: Record<string, string>) => (Object.keys(ranges).length > 0 ? ranges : undefined);

/** Writes a catalog over an earlier one. The list is swapped once all that it names is there. */
export function writeCatalog(packs: readonly Packed[], { folder, catalog: earlier }: Earlier): Catalog {
  const put = (name: string, bytes: Uint8Array, extension: string) => {
    const sha256 = sha256Of(bytes);
    const file = `${name}-${sha256.slice(0, 12)}.${extension}`;
    writeWhole(path.join(folder, file), bytes);
    return { file, bytes: bytes.length, sha256 };
  };
  const listed = new Map<string, CatalogPack>();
  for (const { id, version, texts, authors, tags, picture, source, ...asks } of packs) {
    if (!listed.has(id)) {
      const shown = picture && put(`pictures/${id}`, source.files.get(picture)!, 'png').file;
      listed.set(id, { id, ...texts, authors, tags, picture: shown, versions: [] });
    }
    listed.get(id)!.versions.push({
      version,
      ...put(`zips/${id}-${version}`, writeZip(source), 'zip'),
      requires: unlessEmpty(asks.requires),
      optional: unlessEmpty(asks.optional),
      incompatible: unlessEmpty(asks.incompatible),
    });
  }
  const catalog = {
    format: CATALOG_FORMAT,
    packs: [...listed.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
  const lines = catalog.packs.map((pack) => `\n${JSON.stringify(pack)}`).join();
  writeWhole(path.join(folder, INDEX_FILE), `{"format":${CATALOG_FORMAT},"packs":[${lines}\n]}\n`);

  // A player who has the earlier list open can still fetch from it.
  const named = new Set(
    [...catalog.packs, ...(earlier?.packs ?? [])].flatMap(({ picture, versions }) => [
      picture,
      ...versions.map(({ file }) => file),
    ]),
  );
  for (const inner of FOLDERS.filter((name) => existsSync(path.join(folder, name))))
    for (const name of readdirSync(path.join(folder, inner)))
      if (OWN_FILE.test(name) && !named.has(`${inner}/${name}`)) rmSync(path.join(folder, inner, name));
  return catalog;
}
