import type { PackSource } from '@lairsmith/packs';

/** Names one file: its pack's key and its path in that pack. */
export interface FileRef {
  pack: string;
  path: string;
}

/** A file's name as one string, for maps. */
export const fileId = ({ pack, path }: FileRef): string => `${pack}/${path}`;

/** A file's bytes, where none means that there is no such file. */
export type Contents = Uint8Array | undefined;

/** A file and what it is to hold. */
export interface FileChange {
  file: FileRef;
  bytes: Contents;
}

/** What a storage knows of a pack beside its files. */
export interface PackInfo {
  /** Stays the same for as long as the pack stays where it is. */
  key: string;
  label: string;
  /** Why it cannot be edited, if it cannot. */
  readOnly?: string;
  /** Its folder is gone, so its list of files says nothing. */
  missing?: boolean;
  problems?: PackSource['problems'];
}

/** A file as it is stored. The version changes whenever the bytes do. */
export interface StoredFile {
  bytes: Uint8Array;
  version: string;
}

/** A stored file that a writer has given other bytes. */
export interface Rewrite {
  file: FileRef;
  /** The version that it had. */
  replaces: string;
  stored: StoredFile;
}

/** A pack as it is stored. */
export interface StoredPack extends PackInfo {
  files: ReadonlyMap<string, StoredFile>;
}

/** Where packs are kept. A method that fails rejects with a sentence for the user. */
export interface PackStorage {
  /** Completes "Saved …", as in "to disk". */
  place: string;
  read(): Promise<StoredPack[]>;
  /** Writes a file, or with no bytes deletes it, unless it is no longer at the version expected. */
  write(
    file: FileRef,
    bytes: Uint8Array | undefined,
    expected?: string,
  ): Promise<{ version?: string } | 'stale'>;
  /** Calls back when what is stored, or whether it can be reached, may have changed. It may say what has. */
  watch(listener: (rewrites?: readonly Rewrite[]) => void): void;
  /** Only a storage that is not tied to folders can take in a pack, which gives its key, or give one up. */
  shelf?: { add(source: PackSource): Promise<string>; remove(key: string): Promise<void> };
}
