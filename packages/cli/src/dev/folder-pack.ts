import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isHidden, isPackFile, LIMITS, type PackSource } from '@lairsmith/packs';
import { retryWhileHeld } from '../held-files.ts';
import { confine, inside } from './confine.ts';
import { codeOf, Refusal } from './refusal.ts';
import { isLeftOver, writeSafely } from './safe-write.ts';
import { digest, stampOf, type ServedPack, type Snapshot, type VersionedFile } from './served-pack.ts';

type Problem = NonNullable<PackSource['problems']>[number];
type Cached = VersionedFile & { stamp: string | undefined };

const REASONS: Record<string, string> = {
  EACCES: 'it is read-only',
  EPERM: 'it is read-only, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'its disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EISDIR: 'a folder has that name',
  ENOTDIR: 'a file has the name of its folder',
};

/** Renaming would replace a read-only file, and the superuser may write anywhere, so the mode is asked first. */
function isReadOnly(file: string): boolean {
  const modeOf = (path: string) => fs.statSync(path, { throwIfNoEntry: false })?.mode;
  let folder = dirname(file);
  while (modeOf(folder) === undefined) folder = dirname(folder);
  return [file, folder].some((path) => ((modeOf(path) ?? 0o200) & 0o222) === 0);
}

/** A pack in a folder on disk. */
export class FolderPack implements ServedPack {
  readonly key: string;
  #cache = new Map<string, Cached>();

  constructor(
    private readonly folder: string,
    private readonly readOnly?: string,
  ) {
    this.key = digest(folder);
  }

  read(): Snapshot {
    const info = { key: this.key, label: basename(this.folder), readOnly: this.readOnly };
    if (!this.#exists()) return { ...info, missing: true, files: new Map(), folders: [] };
    const files = new Map<string, Cached>();
    const problems: Problem[] = [];
    const folders: string[] = [];
    let size = 0;
    for (const { path, real, stats } of this.#walk('', fs.realpathSync(this.folder), folders, problems)) {
      size += stats.size;
      if (size > LIMITS.packBytes || files.size >= LIMITS.packFiles) {
        const limit = `${LIMITS.packBytes / 2 ** 20} MiB or ${LIMITS.packFiles} files`;
        problems.push({ code: 'too-large', file: path, message: `The pack holds more than ${limit}.` });
        break;
      }
      const file = this.#attempt(path, problems, () => this.#load(path, real, stats));
      if (file) files.set(path, file);
    }
    this.#cache = files;
    return { ...info, files, folders, problems };
  }

  write(path: string, bytes: Uint8Array | undefined, expected: string | undefined): void {
    if (this.readOnly) throw new Refusal(403, this.readOnly);
    if (!this.#exists()) throw new Refusal(410, `The folder ${this.folder} is gone.`);
    try {
      const file = confine(this.folder, path);
      const check = () => {
        const version = fs.existsSync(file) ? digest(fs.readFileSync(file)) : undefined;
        if (version !== expected) throw new Refusal(412, `${path} was changed by another program.`);
      };
      const remove = () => {
        check();
        fs.rmSync(join(this.folder, path), { force: true });
      };
      retryWhileHeld(check);
      if (isReadOnly(file)) throw new Refusal(403, `${path} cannot be written: ${REASONS.EACCES}.`);
      if (bytes) writeSafely(file, bytes, check);
      else retryWhileHeld(remove);
    } catch (error) {
      const code = codeOf(error);
      throw code ? new Refusal(500, `${path} cannot be written: ${REASONS[code] ?? code}.`) : error;
    }
  }

  #exists(): boolean {
    return fs.existsSync(this.folder) && fs.statSync(this.folder).isDirectory();
  }

  #load(path: string, real: string, stats: fs.Stats): Cached {
    const [stamp, known] = [stampOf(stats), this.#cache.get(path)];
    if (stamp && known?.stamp === stamp) return known;
    const bytes = fs.readFileSync(real);
    return { bytes, version: digest(bytes), stamp };
  }

  /** Something that vanishes while it is read is simply not there. */
  #attempt<Result>(path: string, problems: Problem[], read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      const code = codeOf(error);
      if (!code) throw error;
      if (code !== 'ENOENT')
        problems.push({ code: 'unreadable', file: path, message: `It cannot be read (${code}).` });
      return undefined;
    }
  }

  *#walk(
    prefix: string,
    folder: string,
    folders: string[],
    problems: Problem[],
  ): Generator<{ path: string; real: string; stats: fs.Stats }> {
    folders.push(folder);
    const entries = this.#attempt(prefix, problems, () => fs.readdirSync(folder, { withFileTypes: true }));
    for (const entry of entries ?? []) {
      const path = prefix + entry.name;
      if (isLeftOver(entry.name)) this.#attempt(path, [], () => fs.rmSync(join(folder, entry.name)));
      if (isHidden(entry.name)) continue;
      const real = entry.isSymbolicLink() ? inside(this.folder, path) : join(folder, entry.name);
      if (!real) {
        problems.push({ code: 'unsafe-path', file: path, message: 'This link leads out of the pack.' });
        continue;
      }
      const stats = this.#attempt(path, problems, () => fs.statSync(real));
      if (stats?.isFile() && isPackFile(path)) yield { path, real, stats };
      const isLoop = entry.isSymbolicLink() && folders.includes(real);
      if (stats?.isDirectory() && !isLoop) yield* this.#walk(`${path}/`, real, folders, problems);
    }
  }
}
