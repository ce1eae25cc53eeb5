import { createLoadCache, loadGame, type Game } from '@lair/host';
import { readZip } from '@lairsmith/packs';
import { shipped } from './zips.ts';

/** The shipped games. */
export const shippedSources = ['base', 'delve'].map((name) => readZip(shipped(name), name));

const cache = createLoadCache();

/** The shipped games and some zipped packs, which must all load. */
export async function gameWith(...zips: Uint8Array[]): Promise<Game> {
  const game = await loadGame([...shippedSources, ...zips.map((zip) => readZip(zip, 'mod.zip'))], cache);
  if (game.dropped.length > 0) throw new Error(game.diagnostics.map(({ message }) => message).join('\n'));
  return game;
}
