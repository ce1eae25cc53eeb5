import { loadContent, reloadData as reloadAnyData, type LoadedGame } from '@lairsmith/core';
import type { Diagnostic, LoadCache, PackSource } from '@lairsmith/packs';
import type { GameContent, Plugin, Rules } from '@lair/sim';
import { lair } from './lair.ts';

/** Packs loaded for this game. */
export type Game = Omit<LoadedGame, 'content' | 'plugins'> & {
  content: GameContent;
  /** The built-ins, then the packs' own. */
  plugins: readonly Plugin[];
  /** The rules for one run, with a fresh sandbox for the packs' scripts. Their warnings go to `warn`, or else to the console. */
  startRules(this: void, warn?: (warning: Diagnostic) => void): Rules;
};

/** What a tool has loaded for Lair, as Lair reads it. It is the same object. */
export function asLair(loaded: LoadedGame): Game {
  const game = loaded as Partial<Game> as Game;
  const { content, packs, placeOf } = game;
  game.startRules ??= (warn) => ({ content, packs, placeOf, plugins: loaded.startPlugins(warn) as Plugin[] });
  return game;
}

/** Loads packs for the game. Hand the same cache to each reload. */
export const loadGame = async (sources: readonly PackSource[], cache?: LoadCache): Promise<Game> =>
  asLair(await loadContent(lair, sources, cache));

/** Loads packs without waiting. Their scripts are those of the last `loadGame` with this cache. */
export const reloadData = (sources: readonly PackSource[], cache: LoadCache): Game =>
  asLair(reloadAnyData(lair, sources, cache));
