import {
  loadPacks,
  type Diagnostic,
  type Kind,
  type LoadCache,
  type LoadedPack,
  type PackSource,
} from '@lairsmith/packs';
import type { Sandbox } from '@lairsmith/sandbox';
import type { ContentOf, Game, LoadedGame } from './game.ts';
import { hashContent } from './hash.ts';
import { createRegistry } from './registry.ts';
import { keptSandboxes, openSandboxes } from './sandboxes.ts';

function loadWith<Kinds extends readonly Kind[]>(
  sandboxes: Map<PackSource, Sandbox>,
  { kinds, plugins, validators }: Game<Kinds>,
  sources: readonly PackSource[],
  cache?: LoadCache,
): LoadedGame<Kinds> {
  const runScripts = ({ source }: LoadedPack) =>
    sandboxes.get(source)?.report ?? { plugins: [], problems: [] };
  const loaded = loadPacks(sources, { kinds, plugins, validators, cache, runScripts });
  const { content } = loaded;
  const startPlugins = (warn?: (warning: Diagnostic) => void) => [
    ...plugins,
    ...loaded.packs.flatMap(({ source }) => sandboxes.get(source)?.startPlugins({ content, warn }) ?? []),
  ];
  let hash: string | undefined;
  return {
    ...loaded,
    content: content as ContentOf<Kinds>,
    plugins: startPlugins(),
    get hash() {
      return (hash ??= hashContent(loaded, kinds));
    },
    startPlugins,
    createRegistry: (warn) => createRegistry(startPlugins(warn)),
  };
}

/** Loads packs for a game, with their scripts. Hand the same cache to each reload. */
export const loadContent = async <Kinds extends readonly Kind[]>(
  game: Game<Kinds>,
  sources: readonly PackSource[],
  cache?: LoadCache,
): Promise<LoadedGame<Kinds>> => loadWith(await openSandboxes(game, sources, cache), game, sources, cache);

/** Loads packs without waiting. Their scripts are those of the last `loadContent` with this cache. */
export const reloadData = <Kinds extends readonly Kind[]>(
  game: Game<Kinds>,
  sources: readonly PackSource[],
  cache: LoadCache,
): LoadedGame<Kinds> => loadWith(keptSandboxes(game, sources, cache), game, sources, cache);

/** Whether a load lost none of the packs that another has in play. If it did, the game goes on with that other. */
export const canReplace = (good: Pick<LoadedGame, 'dropped'>, next: Pick<LoadedGame, 'dropped'>): boolean =>
  next.dropped.every(({ source }) => good.dropped.some((before) => before.source.label === source.label));
