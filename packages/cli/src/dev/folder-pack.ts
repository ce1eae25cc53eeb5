import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LIMITS } from '@lairsmith/packs';
import { codeOf, fileFault } from '../errors.ts';
import { retryWhileHeld } from '../held-files.ts';
import { attempt, listFolder } from '../listing.ts';
import { isLeftOver, writeWhole } from '../write.ts';
import { confine } from './confine.ts';
import { HttpError } from './http-error.ts';
import { digest, stampOf, type ServedPack, type Snapshot, type VersionedFile } from './served-pack.ts';

type Cached = VersionedFile & { stamp: string | undefined };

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
    const listing = listFolder(this.folder);
    const { folders, problems } = listing;
    for (const file of listing.hidden.filter((other) => isLeftOver(basename(other))))
      attempt(file, { ...listing, problems: [] }, () => fs.rmSync(file));
    let size = 0;
    for (const { path, real, stats } of listing.files) {
      size += stats.size;
      if (size > LIMITS.packBytes || files.size >= LIMITS.packFiles) {
        const limit = `${LIMITS.packBytes / 2 ** 20} MiB or ${LIMITS.packFiles} files`;
        problems.push({ code: 'too-large', file: path, message: `The pack holds more than ${limit}.` });
        break;
      }
      const file = attempt(path, listing, () => this.#load(path, real, stats));
      if (file) files.set(path, file);
    }
    this.#cache = files;
    return { ...info, files, folders, problems };
  }

  write(path: string, bytes: Uint8Array | undefined, expected: string | undefined): void {
    if (this.readOnly) throw new HttpError(403, this.readOnly);
    if (!this.#exists()) throw new HttpError(410, `The folder ${this.folder} is gone.`);
    try {
      const file = confine(this.folder, path);
      const check = () => {
        const version = fs.existsSync(file) ? digest(fs.readFileSync(file)) : undefined;
        if (version !== expected) throw new HttpError(412, `${path} was changed by another program.`);
      };
      const remove = () => {
        check();
        fs.rmSync(join(this.folder, path), { force: true });
      };
      retryWhileHeld(check);
      if (isReadOnly(file)) throw new HttpError(403, `${path} cannot be written: it is read-only.`);
      if (bytes) writeWhole(file, bytes, check);
      else retryWhileHeld(remove);
    } catch (error) {
      const code = codeOf(error);
      throw code ? new HttpError(500, fileFault(path, code) ?? `${path} cannot be written: ${code}.`) : error;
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
}
