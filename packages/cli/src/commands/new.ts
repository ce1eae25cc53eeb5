import { existsSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { CommandError } from '../errors.ts';
import { shipped } from '../installation.ts';
import { shippedGames } from '../sources.ts';
import { starterFiles, TOOLING } from '../starter.ts';
import { writeAll } from '../write.ts';

function idOf(name: string): string {
  const id = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, '-')
    .replace(/^-|-$/g, '');
  return /^[a-z]/.test(id) && !shippedGames().includes(id) ? id : `my-${id || 'pack'}`;
}

/** Adds `new`. */
export default (program: Command) => {
  program
    .command('new')
    .description('make a working pack, with schemas wired up for VS Code')
    .argument('<dir>', "a new or empty folder; its name gives the pack's id")
    .action(async (folder: string) => {
      const name = path.basename(path.resolve(folder));
      const files = Object.entries(starterFiles(idOf(name), path.resolve(folder)));
      const there = existsSync(folder) ? await readdir(folder) : [];
      if (
        there.some((entry) => !entry.startsWith('.')) ||
        files.some(([file]) => existsSync(path.join(folder, file)))
      )
        throw new CommandError(`${folder} is not empty. Give a new folder.`);
      await writeAll(files.map(([file, text]) => [path.join(folder, file), text]));
      await cp(shipped('schemas'), path.join(folder, TOOLING), { recursive: true });
      console.log(
        `Made the pack "${idOf(name)}" in ${folder}. To edit it beside the running game: lairsmith dev ${/[^\w./\\:-]/.test(folder) ? `"${folder}"` : folder}`,
      );
    });
};
