import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { checkGame, defineGame, type ConfigProblem, type Game } from '@lairsmith/core';
import { compileValidators } from '@lairsmith/packs';
import { CommandError } from './errors.ts';
import { findAbove } from './find-above.ts';
import { libraryFile } from './installation.ts';

const CONFIG = 'lairsmith.config.ts';

/** The config in a folder or the nearest one above it, if there is any. */
export const findConfig = (folder: string): string | undefined => findAbove(CONFIG, folder);

const shown = (file: string) => (path.relative('.', file).startsWith('..') ? file : path.relative('.', file));
const escaped = (text: string) => text.replaceAll(/[^\w]/g, '\\$&');

/** The file and line of a mistake. The config is code, so they are found by the name of the declaration at fault. */
function placeOf({ path: [top], at }: Pick<ConfigProblem, 'path' | 'at'>, files: readonly string[]): string {
  const lines = files.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .map((text, index) => ({ text, file, place: `${shown(file)}:${index + 1}` })),
  );
  const indexesOf = (pattern: string) =>
    lines.flatMap(({ text }, index) => (new RegExp(pattern).test(text) ? index : []));
  const key = (name: string) => `(^|[\\s{,'"])${escaped(name)}['"]?\\s*[:,(]`;
  const named = at ? indexesOf(`name:\\s*['"\`]${escaped(at.name)}['"\`]`) : [];
  const start = named[(at?.occurrence ?? 1) - 1] ?? named.at(-1);
  const within = at?.within === undefined ? [] : indexesOf(key(at.within));
  const from = within.find((index) => index >= (start ?? 0)) ?? start ?? 0;
  const [found = start] =
    start === undefined
      ? [...(top === undefined ? [] : indexesOf(key(String(top)))), ...indexesOf('export default')]
      : at?.key === undefined
        ? []
        : indexesOf(key(at.key)).filter(
            (index) => index >= from && lines[index]!.file === lines[start]!.file,
          );
  return lines[found ?? 0]!.place;
}

/** What a config threw, with the innermost place in the game's own code. */
function describeThrown(error: unknown, file: string): string {
  const { message = String(error), stack = '' } = error as Partial<Error>;
  const frames = [...stack.matchAll(/(?:file:\/\/)?([^\s(]+\.[cm]?[jt]s):(\d+):\d+/g)];
  const [, source, line] =
    frames.find(([, at]) => at!.startsWith(path.dirname(file)) && !at!.includes('node_modules')) ?? [];
  return `${source ? `${shown(source)}:${line}` : shown(file)}: ${stripVTControlCharacters(message)
    .replaceAll(/__vite_ssr_import_\d+__\./g, '')
    .trim()}`;
}

async function importConfig(file: string): Promise<{ exported: unknown; files: string[] }> {
  const { createRunnableDevEnvironment, resolveConfig } = await import('vite');
  // The config gets the Lairsmith that is running, whichever other its project has installed, or none.
  const resolveId = (id: string) => {
    const library = libraryFile(id);
    return library && { id: pathToFileURL(library).href, external: true };
  };
  const settings = await resolveConfig(
    {
      configFile: false,
      envDir: false,
      root: path.dirname(file),
      logLevel: 'silent',
      plugins: [{ name: 'lairsmith', enforce: 'pre', resolveId }],
      environments: {
        config: { consumer: 'server', dev: { moduleRunnerTransform: true }, resolve: { external: true } },
      },
    },
    'serve',
  );
  // Unlike Vite's `runnerImport`, this stays open, for what the config imports later: its commands.
  const environment = createRunnableDevEnvironment('config', settings, {
    hot: false,
    runnerOptions: { hmr: false },
  });
  await environment.init();
  try {
    const module = await environment.runner.import<{ default?: unknown }>(file);
    const others = [...environment.runner.evaluatedModules.idToModuleMap.values()]
      .filter(({ meta }) => meta && !('externalize' in meta))
      .map((other) => other.file);
    return { exported: module.default, files: [...new Set([file, ...others])] };
  } catch (error) {
    throw new CommandError(describeThrown(error, file));
  }
}

/** Runs a config and checks the game that it declares. Any mistake ends the command, with its place. */
export async function loadConfig(file: string): Promise<Game> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new CommandError(`${shown(file)} is not a file. Give a game's ${CONFIG}.`);
  const { exported, files } = await importConfig(file);
  const problems = checkGame(exported);
  const game = problems.length === 0 ? defineGame(exported as Game) : undefined;
  const missing = (key: string, folders: readonly string[], marker: string) =>
    folders
      .filter((folder) => !existsSync(path.resolve(path.dirname(file), folder, marker)))
      .map((folder) => ({
        path: [key],
        message: `"${key}" names ${folder}, which ${marker ? `has no ${marker}` : 'does not exist'}.`,
      }));
  if (game)
    problems.push(
      ...missing('packs', game.packs, 'pack.json'),
      ...missing('template', game.template ? [game.template] : [], ''),
    );
  if (game && problems.length === 0) return { validators: compileValidators(game.kinds), ...game };
  throw new CommandError(
    problems.map((problem) => `${placeOf(problem, files)}: ${problem.message}`).join('\n'),
  );
}
