import { isHidden, isPackFile, LIMITS, type PackSource } from '@lairsmith/packs';

/** Files that came together, by their paths. Only those from a folder have a slash. */
export type Dropped = ReadonlyMap<string, File>;

/** A folder with more than this was not meant. */
const MOST_FILES = 5000;

/** Files that were picked, or dropped with no folder. */
export const looseFiles = (files: Iterable<File>): Dropped =>
  new Map(Array.from(files, (file) => [file.name, file]));

async function gather(entry: FileSystemEntry, into: Map<string, File>): Promise<void> {
  if (into.size >= MOST_FILES) throw new Error(`The folder holds more than ${MOST_FILES} files.`);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    into.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  // A reader gives a folder a part at a time.
  for (let part = await more(); part.length > 0; part = await more())
    for (const child of part) if (!child.name.startsWith('.')) await gather(child, into);
}

/** The files of a drop, with those in its folders. It must be called while the event is being handled. */
export async function droppedFiles({ items }: DataTransfer): Promise<Dropped> {
  const parts = Array.from(items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = new Map<string, File>();
  for (const { entry, file } of parts) {
    if (entry?.isDirectory) await gather(entry, files);
    else if (file) files.set(file.name, file);
  }
  return files;
}

/** The name of a dropped folder that is a pack. */
export const packFolderIn = (files: Dropped): string | undefined =>
  [...files.keys()].find((path) => /^[^/]+\/pack\.json$/i.test(path))?.split('/')[0];

/** The pack in a dropped folder. */
export async function readFolder(dropped: Dropped, folder: string): Promise<PackSource> {
  const own = [...dropped]
    .filter(([path]) => path.startsWith(`${folder}/`))
    .map(([path, file]) => [path.slice(folder.length + 1), file] as const)
    .filter(([path]) => isPackFile(path) && !path.split('/').some(isHidden));
  if (own.reduce((size, [, file]) => size + file.size, 0) > LIMITS.packBytes)
    throw new Error(`${folder} is larger than a pack may be.`);
  const files = own.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())] as const);
  return { label: folder, files: new Map(await Promise.all(files)) };
}
