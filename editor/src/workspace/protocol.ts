import type { FileRef, PackInfo } from './storage.ts';

/** A pack as the dev server lists it. A file comes without its bytes if the editor has that version. */
export interface PackListing extends PackInfo {
  /** The bytes are in `data` as base64, or in a binary answer have their `length` here. */
  files: { path: string; version: string; data?: string; length?: number }[];
}

/** The dev server's answer to `POST api/packs`. With `?binary` it is one line, and the files' bytes follow in order. */
export interface PacksAnswer {
  format: number;
  packs: PackListing[];
}

/** `GET api/changes?rewrites` may send a list of these as a `rewrites` event, in place of its plain message. */
export interface RewriteListing extends FileRef {
  /** The version that the file had. */
  replaces: string;
  version: string;
  /** The bytes, as base64. */
  data: string;
}
