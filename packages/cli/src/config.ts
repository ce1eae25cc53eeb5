import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkGame, defineGame, type Game } from '@lairsmith/core';
import { compileValidators } from '@lairsmith/packs';
import { describeThrown, placeOf, shown } from './config-places.ts';
import { CommandError } from './errors.ts';
import { findAbove } from './find-above.ts';
import { libraryFile } from './installation.ts';

const CONFIG = 'lairsmith.config.ts';

/** The config in a folder or the nearest one above it, if there is any. */
export const findConfig = (folder: string): string | undefined => findAbove(CONFIG, folder);

/** A config that has been run. */
export interface LoadedConfig {
  game: Game;
  /** Its own file, and those of the game's that it imports. */
  files: string[];
  /** Ends its module runner. The game can then no longer import its commands. */
  close: () => Promise<void>;
}

async function importConfig(file: string): Promise<{ exported: unknown } & Omit<LoadedConfig, 'game'>> {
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
    return {
      exported: module.default,
      files: [...new Set([file, ...others])],
      close: () => environment.close(),
    };
  } catch (error) {
    const message = describeThrown(error, file);
    await environment.close();
    throw new CommandError(message);
  }
}

/** Runs a config and checks the game that it declares. Any mistake ends the command, with its place. */
export async function loadConfig(file: string): Promise<LoadedConfig> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new CommandError(`${shown(file)} is not a file. Give a game's ${CONFIG}.`);
  const { exported, files, close } = await importConfig(file);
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
  if (game && problems.length === 0)
    return { game: { validators: compileValidators(game.kinds), ...game }, files, close };
  await close();
  throw new CommandError(
    problems.map((problem) => `${placeOf(problem, files)}: ${problem.message}`).join('\n'),
  );
}
