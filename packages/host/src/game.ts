import {
  loadPacks,
  type Diagnostic,
  type LoadCache,
  type Loaded,
  type LoadedPack,
  type PackSource,
} from '@lairsmith/packs';
import { builtInPlugins, kinds, type GameContent, type Plugin, type Rules } from '@lairsmith/sim';
import { hashContent } from './hash.ts';
import type { Sandbox } from './scripts/sandbox.ts';
import { keptSandboxes, openSandboxes } from './scripts/sandboxes.ts';
import { validators } from './validators.ts';

/** Packs loaded for this game. */
export type Game = Omit<Loaded, 'content'> & {
  content: GameContent;
  /** The built-ins, then the packs' own. */
  plugins: readonly Plugin[];
  /** Stands for all that can change the outcome of a run. */
  readonly hash: string;
  /** The rules for one run, with a fresh sandbox for the packs' scripts. Their warnings go to `warn`, or else to the console. */
  startRules(warn?: (warning: Diagnostic) => void): Rules;
};

/** Loads packs for the game. Hand the same cache to each reload. */
export async function loadGame(sources: readonly PackSource[], cache?: LoadCache): Promise<Game> {
  return gameOf(sources, await openSandboxes(sources, cache), cache);
}

/** Loads packs without waiting. Their scripts are those of the last `loadGame` with this cache. */
export const reloadData = (sources: readonly PackSource[], cache: LoadCache): Game =>
  gameOf(sources, keptSandboxes(sources, cache), cache);

function gameOf(
  sources: readonly PackSource[],
  sandboxes: Map<PackSource, Sandbox>,
  cache?: LoadCache,
): Game {
  const runScripts = ({ source }: LoadedPack) =>
    sandboxes.get(source)?.report ?? { plugins: [], problems: [] };
  const loaded = loadPacks(sources, { kinds, plugins: builtInPlugins, validators, cache, runScripts });
  const content = loaded.content as unknown as GameContent;
  const startPlugins = (warn?: (warning: Diagnostic) => void) => [
    ...builtInPlugins,
    ...loaded.packs.flatMap(({ source }) => sandboxes.get(source)?.startPlugins(content, warn) ?? []),
  ];
  let hash: string | undefined;
  return {
    ...loaded,
    content,
    plugins: startPlugins(),
    get hash() {
      return (hash ??= hashContent(loaded));
    },
    startRules: (warn) => ({ content, plugins: startPlugins(warn), packs: loaded.packs }),
  };
}
