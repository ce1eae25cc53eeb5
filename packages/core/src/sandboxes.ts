import { isScript, manifestOf, type LoadCache, type PackSource } from '@lairsmith/packs';
import { openSandbox, type Sandbox } from '@lairsmith/sandbox';
import type { Game } from './game.ts';

interface Opened {
  id: string;
  scripts: [string, Uint8Array][];
  sandbox: Sandbox;
}

const lastOpened = new WeakMap<LoadCache, Opened[]>();

const sameScripts = (a: Opened['scripts'], b: Opened['scripts']) =>
  a.length === b.length && a.every(([path, bytes], index) => path === b[index]![0] && bytes === b[index]![1]);

/** The sandboxes that the last load with a cache opened, for packs with the same ids. */
export function keptSandboxes(
  { kinds }: Pick<Game, 'kinds'>,
  sources: readonly PackSource[],
  cache: LoadCache,
): Map<PackSource, Sandbox> {
  const opened = lastOpened.get(cache) ?? [];
  return new Map(
    sources.flatMap((source) => {
      const id = opened.length > 0 ? manifestOf(source, kinds)?.id : undefined;
      return opened.filter((kept) => kept.id === id).map(({ sandbox }) => [source, sandbox] as const);
    }),
  );
}

/** Runs the scripts of each pack that has some. */
export async function openSandboxes(
  game: Omit<Game, 'mount'>,
  sources: readonly PackSource[],
  cache?: LoadCache,
): Promise<Map<PackSource, Sandbox>> {
  const before = (cache && lastOpened.get(cache)) ?? [];
  const opened = new Map<PackSource, Opened>();
  for (const source of sources) {
    const scripts = [...source.files].filter(([path]) => isScript(path)).sort(([a], [b]) => (a < b ? -1 : 1));
    const id =
      scripts.length > 0 && !source.problems?.length ? manifestOf(source, game.kinds)?.id : undefined;
    if (id === undefined) continue;
    const kept = before.find((other) => other.id === id && sameScripts(other.scripts, scripts));
    opened.set(
      source,
      kept ?? {
        id,
        scripts,
        sandbox: await openSandbox(game, id, new Map(scripts)),
      },
    );
  }
  if (cache) lastOpened.set(cache, [...opened.values()]);
  return new Map([...opened].map(([source, { sandbox }]) => [source, sandbox]));
}
