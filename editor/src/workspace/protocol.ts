import type { PackInfo } from './storage.ts';

/** A pack as the dev server lists it. `data` is base64, and is left out for a version the editor has. */
export interface PackListing extends PackInfo {
  files: { path: string; version: string; data?: string }[];
}

/** The dev server's answer to `POST api/packs`. */
export interface PacksAnswer {
  format: number;
  packs: PackListing[];
}
