import { zipSync } from 'fflate';
import type { PackSource } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { checkSizes, isHidden, isPackFile, leavesPack } from '../packs/paths.ts';
import { quote } from '../values.ts';
import { readDirectory, type ZipEntry } from './directory.ts';
import { unpack } from './unpack.ts';

type Listed = ZipEntry & { path: string };

/** The folder that holds the topmost pack.json, when just one does. */
function wrapperOf(entries: Listed[]): string {
  const folders = entries
    .filter(({ path }) => /(^|\/)pack\.json$/i.test(path))
    .map(({ path }) => path.slice(0, -'pack.json'.length))
    .sort((a, b) => a.length - b.length);
  const [top = ''] = folders;
  return folders.every((folder) => folder.startsWith(top)) ? top : '';
}

function readEntries(bytes: Uint8Array): Omit<PackSource, 'label'> {
  const refuse = (code: string, message: string) => ({
    files: new Map(),
    problems: [{ code, message, file: 'pack.json' }],
  });
  const listed: Listed[] = [];
  for (const entry of readDirectory(bytes)) {
    if (leavesPack(entry.name))
      return refuse('unsafe-path', `The zip's entry ${quote(entry.name)} leads out of the pack.`);
    const path = entry.name
      .split(/[/\\]/)
      .filter((part) => part !== '' && part !== '.')
      .join('/');
    if (!isHidden(path) && !/[/\\]$/.test(entry.name)) listed.push({ ...entry, path });
    if (listed.length > 10 * LIMITS.packFiles) break;
  }
  const wrapper = wrapperOf(listed);
  const entries = listed
    .filter(({ path }) => path.startsWith(wrapper) && isPackFile(path.slice(wrapper.length)))
    .map((entry) => ({ ...entry, path: entry.path.slice(wrapper.length) }));
  const problems = checkSizes(listed.length > 10 * LIMITS.packFiles ? listed : entries);
  if (problems.length > 0) return { files: new Map(), problems };
  if (entries.reduce((sum, { packedSize }) => sum + packedSize, 0) > bytes.length)
    throw new Error('Its entries overlap, or it was cut short');
  const files = new Map<string, Uint8Array>();
  for (const entry of entries) {
    if (entry.isLink) return refuse('unsafe-path', `The zip's entry ${quote(entry.name)} is a link.`);
    if (files.has(entry.path)) throw new Error(`It holds ${entry.path} twice`);
    files.set(entry.path, unpack(bytes, entry));
  }
  return { files };
}

/** Reads a zipped pack. One that is damaged, unsafe or too large comes back with no files and a problem. */
export function readZip(bytes: Uint8Array, label: string): PackSource {
  try {
    return { label, ...readEntries(bytes) };
  } catch (error) {
    const cause = error instanceof RangeError ? 'It is damaged' : (error as Error).message;
    const message = `${label} cannot be read. ${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
    const problem = { code: 'bad-archive', message, hint: 'Download it or zip it again.', file: 'pack.json' };
    return { label, files: new Map(), problems: [problem] };
  }
}

/** Zips a pack. The same files give the same bytes, on any machine and day. */
export function writeZip(source: Pick<PackSource, 'files'>): Uint8Array<ArrayBuffer> {
  const paths = [...source.files.keys()].filter(isPackFile).sort();
  // A zip stores local time, so a local date gives the same bytes in every time zone.
  const mtime = new Date(2000, 0, 1, 12);
  return new Uint8Array(
    zipSync(Object.fromEntries(paths.map((path) => [path, source.files.get(path)!])), { mtime, level: 9 }),
  );
}
