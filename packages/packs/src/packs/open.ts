import type { PackSource } from '../content.ts';
import type { Kind } from '../kind.ts';
import type { Manifest } from '../loaded.ts';
import { ID } from '../merge/plain.ts';
import { startOf, type PackFile, type Problem } from '../problems.ts';
import { suggest } from '../suggest.ts';
import { parseFile, type ParsedFile } from '../text/parse.ts';
import { own, quote, sameItems } from '../values.ts';
import { badAsset } from './assets.ts';
import { readManifest } from './manifest.ts';
import { checkSizes, isJson, isPackFile, isScript, kindOfFile, leavesPack } from './paths.ts';

/** A pack with a sound manifest and its files parsed. */
export interface Pack {
  id: string;
  source: PackSource;
  manifest: Manifest;
  manifestFile: PackFile;
  /** By each kind that it has files of, in the order of their paths. */
  files: ReadonlyMap<string, readonly ParsedFile[]>;
  /** The same files, by path. */
  texts: ReadonlyMap<string, PackFile>;
  assets: readonly string[];
  /** Warnings about its files' names, and its assets. */
  problems: Problem[];
}

/** A pack that could not be opened. */
export interface Unopened {
  id: string;
  source: PackSource;
  manifest?: undefined;
  problems: Problem[];
}

/** Parsed files by their bytes, then by pack and path. */
type ParseCache = WeakMap<Uint8Array, Map<string, ParsedFile>>;

/** What opening packs leaves for the next load. */
export interface OpenCache {
  /** Each with a copy of what its source held, since a caller may change a source in place. */
  packs: WeakMap<PackSource, { held: unknown[]; pack: Pack | Unopened }>;
  files: ParseCache;
}

function parseOnce(cache: ParseCache, pack: string, path: string, bytes: Uint8Array): ParsedFile {
  const parses = cache.get(bytes) ?? new Map<string, ParsedFile>();
  const parsed = parses.get(`${pack}:${path}`) ?? parseFile(pack, path, bytes);
  cache.set(bytes, parses.set(`${pack}:${path}`, parsed));
  return parsed;
}

function unknownFile(pack: string, path: string, kinds: readonly Kind[]): Problem {
  const [head = '', rest = ''] = /^(.*?)(\/.*|\.json)$/is.exec(path)?.slice(1) ?? [];
  const names = kinds.map(({ name }) => name);
  const meant =
    suggest(head, names) ?? names.find((name) => name.startsWith(head.toLowerCase()) || path.includes(name));
  const hint = meant
    ? `Did you mean "${meant}${rest.endsWith(`${meant}.json`) ? '.json' : rest}"?`
    : `Definitions go in <kind>.json or under <kind>/, and the kinds are: ${names.join(', ')}.`;
  const message = `${quote(path)} is not the file of any kind, so it is not loaded.`;
  return { severity: 'warning', code: 'unknown-file', message, hint, spot: startOf(pack, path) };
}

function readingProblems(source: PackSource, paths: string[]): NonNullable<PackSource['problems']> {
  if (source.problems?.length) return source.problems;
  const outside = [...source.files.keys()].find(leavesPack);
  if (outside !== undefined)
    return [{ code: 'unsafe-path', message: `${quote(outside)} is not inside the pack.`, file: 'pack.json' }];
  return checkSizes(paths.map((path) => ({ path, size: source.files.get(path)!.length })));
}

function missingManifest(source: PackSource, paths: string[]): Problem {
  const deeper = paths.filter((path) => /\/pack\.json$/i.test(path));
  const hint = deeper.length
    ? `It has ${deeper.slice(0, 5).join(', ')}. Give each pack's own folder.`
    : 'A pack has a pack.json at its top, with "format", "id", "version" and "name".';
  return {
    code: 'missing-manifest',
    message: `${source.label} has no pack.json.`,
    hint,
    spot: startOf(source.label, 'pack.json'),
  };
}

/** Reads a pack's manifest and sorts its files by kind. */
export function openPack(source: PackSource, kinds: readonly Kind[], cache: ParseCache): Pack | Unopened {
  const paths = [...source.files.keys()].filter(isPackFile).sort();
  const parse = (pack: string, path: string) => parseOnce(cache, pack, path, source.files.get(path)!);
  const manifestPath = paths.findLast((path) => path.toLowerCase() === 'pack.json');
  const claimed = manifestPath && own(parse(source.label, manifestPath).value, 'id');
  const id = typeof claimed === 'string' && ID.test(claimed) ? claimed : source.label;

  const unread = readingProblems(source, paths).map(({ file, ...fault }) => ({
    ...fault,
    spot: startOf(id, file),
  }));
  if (unread.length > 0) return { id, source, problems: unread };
  if (manifestPath === undefined) return { id, source, problems: [missingManifest(source, paths)] };
  const parsed = parse(id, manifestPath);
  const { manifest, problems } = readManifest(parsed, kinds);
  if (!manifest) return { id, source, problems };

  const files = new Map<string, ParsedFile[]>();
  for (const path of paths.filter((other) => isJson(other) && other !== manifestPath)) {
    const kind = kindOfFile(path, kinds);
    if (kind)
      files
        .set(kind.name, files.get(kind.name) ?? [])
        .get(kind.name)!
        .push(parse(id, path));
    else problems.push(unknownFile(id, path, kinds));
  }
  const assets = paths.filter((path) => !isJson(path) && !isScript(path));
  for (const path of assets) {
    const problem = badAsset(id, path, source.files.get(path)!);
    if (problem) problems.push(problem);
  }
  const texts = new Map([...files.values()].flat().map(({ file }) => [file.name, file]));
  return { id, source, manifest, manifestFile: parsed.file, files, texts, assets, problems };
}

/** Opens a pack, unless it is as it was when it was last opened. */
export function openOnce(source: PackSource, kinds: readonly Kind[], cache: OpenCache): Pack | Unopened {
  const held = [source.label, ...(source.problems ?? []), ...source.files.keys(), ...source.files.values()];
  const known = cache.packs.get(source);
  if (known && sameItems(known.held, held)) return known.pack;
  const pack = openPack(source, kinds, cache.files);
  cache.packs.set(source, { held, pack });
  return pack;
}
