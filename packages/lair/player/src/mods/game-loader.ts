import { createLoadCache, loadGame, type Game } from '@lair/host';
import { manifestOf } from '@lairsmith/packs';
import { kinds } from '@lair/sim';
import type { GameLoader } from './modded-game.ts';

/** Reads packs for this game. Each load reuses what the one before it read. */
export function gameLoader(): GameLoader<Game> {
  const cache = createLoadCache();
  return { load: (sources) => loadGame(sources, cache), manifestOf: (source) => manifestOf(source, kinds) };
}
