import path from 'node:path';
import { findConfig, loadConfig } from './config.ts';
import { shipped } from './installation.ts';
import { Project } from './project.ts';

/** The config that was named, or else the nearest to a folder, if there is any. */
export const configFor = (folder: string, named?: string): string | undefined =>
  named === undefined ? findConfig(folder) : path.resolve(folder, named);

/** The project of a config that was named, or of the nearest to a folder, or else that of the game that ships. */
export async function openProject(folder: string, named?: string): Promise<Project> {
  const config = configFor(folder, named);
  if (config !== undefined) return new Project((await loadConfig(config)).game, path.dirname(config), config);
  // oxlint-disable-next-line no-restricted-imports -- the one line that names the default game
  return new Project((await import('@lair/cli')).default, shipped());
}
