import type { Manifest } from '@lairsmith/packs';
import type { Mod, Profile } from './library.ts';
import type { ModdedGame } from './modded-game.ts';
import { importProfile } from './profile-file.ts';
import { refusedReport, type Report } from './report.ts';

const MAX_FILE_BYTES = 256 * 2 ** 20;
/** How often a long list says how far it is. Each time draws the whole screen. */
const PROGRESS_STEPS = 10;

/** A zip that has been read but not loaded, and the name of its file. */
export interface Zip {
  file: string;
  mod: Mod;
  manifest: Manifest;
}

/** What a file holds: a mod, a profile, or nothing of use. */
export type Dropped = Zip | { profile: Omit<Profile, 'id'> } | { refusal: Report };

function readProfile(bytes: Uint8Array, file: string, packs: ModdedGame): Dropped {
  const reading = importProfile(bytes);
  if ('problem' in reading) {
    const format = 'format' in reading ? reading.format : undefined;
    return { refusal: { name: `profile-${reading.problem}`, values: { file, format }, failed: true } };
  }
  const { name, mods } = reading.value;
  return mods.every(({ id, zip }) => packs.manifestOf(zip, id)?.id === id)
    ? { profile: { name: name || file.replace(/\..*$/, ''), mods } }
    : { refusal: refusedReport(file) };
}

async function readFile(source: File, packs: ModdedGame): Promise<Dropped> {
  const file = source.name;
  const buffer = source.size <= MAX_FILE_BYTES && (await source.arrayBuffer().catch(() => undefined));
  if (!buffer) return { refusal: { name: 'mod-unreadable', values: { file }, failed: true } };
  if (/\.(json|txt)$/i.test(file)) return readProfile(new Uint8Array(buffer), file, packs);
  const trial = await packs.open(new Uint8Array(buffer), file);
  return 'errors' in trial ? { refusal: refusedReport(file, trial.errors) } : { ...trial, file };
}

/** Reads the player's files, in their order. */
export async function readDropped(
  files: readonly File[],
  packs: ModdedGame,
  onProgress: (number: number) => void,
): Promise<Dropped[]> {
  const dropped: Dropped[] = [];
  const stride = Math.ceil(files.length / PROGRESS_STEPS);
  for (const [index, file] of files.entries()) {
    if ((files.length - 1 - index) % stride === 0) onProgress(index + 1);
    dropped.push(await readFile(file, packs));
  }
  return dropped;
}
