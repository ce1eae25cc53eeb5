import type { PackSource } from '../content.ts';
import type { Kind } from '../kind.ts';
import { LIMITS } from '../limits.ts';
import { fileTooLarge } from '../text/parse.ts';

const HIDDEN = /(^|\/)(\.[^/]*|node_modules|__MACOSX)(\/|$)/i;
const TOOLING = /(^|\/)(package|package-lock|tsconfig|jsconfig)\.json$|~$|(^|\/)thumbs\.db$/i;
const KNOWN = /\.(json|svg|png|wav|mp3|ogg)$|^assets\/|^(readme|licen[cs]e|credits|changelog)(\.md|\.txt)?$/i;

/** Whether a file or folder is one that no pack holds: dot-files, `node_modules` and the like. */
export const isHidden = (path: string) => HIDDEN.test(path);

/** Whether a file is one of a pack's scripts. */
export const isScript = (path: string) => /^scripts\/.*(?<!\.d)\.[jt]s$/i.test(path) && !isHidden(path);

/** Whether a file is part of a pack, as opposed to what tools and editors leave beside it. */
export const isPackFile = (path: string) =>
  !isHidden(path) && !TOOLING.test(path) && (KNOWN.test(path) || isScript(path));

/** Whether a file is read as JSON. */
export const isJson = (path: string) => /\.json$/i.test(path) && !/^assets\//i.test(path);

/** Whether a path could lead out of the folder it starts in, or is an address. */
export const leavesPack = (path: string) => /^[/\\]|^[a-z][a-z\d+.-]*:|(^|[/\\])\.\.([/\\]|$)|\0/i.test(path);

/** The kind whose definitions a file holds: `<kind>.json`, or any `.json` under `<kind>/`, in any letter case. */
export function kindOfFile<Named extends Pick<Kind, 'name'>>(
  path: string,
  kinds: readonly Named[],
): Named | undefined {
  if (!isJson(path) || !isPackFile(path)) return undefined;
  const name = (
    path.includes('/') ? path.slice(0, path.indexOf('/')) : path.slice(0, -'.json'.length)
  ).toLowerCase();
  return kinds.find((kind) => kind.name.toLowerCase() === name);
}

/** The limits that files of these sizes break. A reader asks before it takes their bytes into memory. */
export function checkSizes(
  sizes: readonly { path: string; size: number }[],
): NonNullable<PackSource['problems']> {
  const tooLarge = (message: string) => [{ code: 'too-large', message, file: 'pack.json' }];
  if (sizes.length > LIMITS.packFiles) return tooLarge(`This pack has more than ${LIMITS.packFiles} files.`);
  if (sizes.reduce((sum, { size }) => sum + size, 0) > LIMITS.packBytes)
    return tooLarge(`This pack's files take more than ${LIMITS.packBytes / 2 ** 20} MiB.`);
  return sizes
    .filter(({ path, size }) => size > LIMITS.fileBytes && (isJson(path) || isScript(path)))
    .map(({ path, size }) => ({ ...fileTooLarge(size), file: path }));
}
