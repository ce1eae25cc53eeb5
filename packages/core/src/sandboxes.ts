import { decodeText, isScript, manifestOf, type LoadCache, type PackSource } from '@lairsmith/packs';
import { openSandbox, packsNamedIn, type Sandbox, type Sources } from '@lairsmith/sandbox';
import type { Game } from './game.ts';

interface Opened {
  id: string;
  /** Its scripts and its libraries', as one text. */
  key: string;
  sandbox: Sandbox;
}

const lastOpened = new WeakMap<LoadCache, Opened[]>();

const hasScripts = ({ files }: PackSource) => [...files.keys()].some(isScript);

const scriptsOf = ({ files }: PackSource) =>
  new Map(
    [...files]
      .filter(([path]) => isScript(path))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, bytes]) => [path, decodeText(bytes)]),
  );

/** A pack's scripts, with those of each pack that they import from, and so on. The loader checks that they may. */
function withLibraries(id: string, own: ReadonlyMap<string, string>, all: Sources): Sources {
  const reached = new Map([[id, own]]);
  for (const scripts of reached.values())
    for (const pack of [...scripts.values()].flatMap(packsNamedIn)) {
      const library = all.get(pack);
      if (library && !reached.has(pack)) reached.set(pack, library);
    }
  return reached;
}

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
  const scripted = sources.filter(hasScripts).flatMap((source) => {
    const id = source.problems?.length ? undefined : manifestOf(source, game.kinds)?.id;
    return id === undefined ? [] : { source, id, scripts: scriptsOf(source) };
  });
  // Of two packs with one id, the first is the one that loads.
  const all = new Map(scripted.toReversed().map(({ id, scripts }) => [id, scripts]));
  const opened = new Map<PackSource, Opened>();
  for (const { source, id, scripts } of scripted) {
    const needed = withLibraries(id, scripts, all);
    const key = JSON.stringify([...needed].map(([pack, files]) => [pack, ...files]));
    const kept = before.find((other) => other.key === key);
    opened.set(source, kept ?? { id, key, sandbox: await openSandbox(game, id, needed, scripted.length) });
  }
  if (cache) lastOpened.set(cache, [...opened.values()]);
  return new Map([...opened].map(([source, { sandbox }]) => [source, sandbox]));
}
