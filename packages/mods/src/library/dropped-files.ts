import type { ModdedGame, Trial } from './modded-game.ts';

const MAX_FILE_BYTES = 256 * 2 ** 20;
/** How often a long list says how far it is. Each time draws the whole screen. */
const PROGRESS_STEPS = 10;

/** A zip that has been read, and the name of its file. */
export type Zip = Trial & { file: string };

/** What to do next: add zips that can load together, import a profile, or say that a file could not be read. */
export type Dropped = { zips: Zip[] } | { file: string; profile: Uint8Array | undefined };

const idOf = (zip: Zip) => ('mod' in zip ? zip.mod.id : undefined);

/** Reads the player's files, in their order. Zips in a row are one step, up to a second version of a pack. */
export async function readDropped(
  files: readonly File[],
  packs: ModdedGame,
  onProgress: (number: number) => void,
): Promise<Dropped[]> {
  const steps: Dropped[] = [];
  const read = async (file: File) => file.size <= MAX_FILE_BYTES && file.arrayBuffer().catch(() => undefined);
  const stride = Math.ceil(files.length / PROGRESS_STEPS);
  for (const [index, file] of files.entries()) {
    if ((files.length - 1 - index) % stride === 0) onProgress(index + 1);
    const buffer = await read(file);
    if (!buffer || /\.(json|txt)$/i.test(file.name)) {
      steps.push({ file: file.name, profile: buffer ? new Uint8Array(buffer) : undefined });
      continue;
    }
    const zip = { ...(await packs.open(new Uint8Array(buffer), file.name)), file: file.name };
    const last = steps.at(-1);
    if (last && 'zips' in last && !last.zips.some((other) => idOf(other) === idOf(zip))) last.zips.push(zip);
    else steps.push({ zips: [zip] });
  }
  return steps;
}
