import { loadGame, type Game } from '@lairsmith/host';
import type { LoadedPack, PackSource } from '@lairsmith/packs';
import { CommandError } from './errors.ts';
import { formatDiagnostics, summarize } from './report.ts';
import { readSource, withShipped } from './sources.ts';

/** Loads packs for a command that needs all of them. It shows any diagnostics, and ends the command on an error. */
export async function loadSound(sources: readonly PackSource[]): Promise<Game> {
  const game = await loadGame(sources);
  process.stderr.write(formatDiagnostics(game));
  if (game.dropped.length > 0) throw new CommandError(summarize(game), 1);
  return game;
}

/** Loads one pack, soundly, after the others that it depends on. */
export async function loadOne(
  location: string,
  others: readonly string[] = [],
): Promise<{ game: Game; pack: LoadedPack }> {
  const given = await Promise.all([...others, location].map(readSource));
  const game = await loadSound(await withShipped(given));
  return { game, pack: game.packs.find(({ source }) => source === given.at(-1))! };
}

/** The arguments of `.option()` for `--with`, which may be repeated. */
export const withOption = [
  '--with <pack>',
  'a pack that it depends on; may be repeated',
  (location: string, earlier: string[] = []) => [...earlier, location],
] as const;
