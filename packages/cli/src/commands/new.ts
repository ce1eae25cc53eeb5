import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { CommandError } from '../errors.ts';
import { newGameFiles } from '../new-game.ts';
import { folderId, newPackFiles } from '../new-pack.ts';
import type { Project } from '../project.ts';
import { printable } from '../report.ts';
import { writeAll } from '../write.ts';

async function fill(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  const there = existsSync(folder) ? await readdir(folder) : [];
  const placed = [...files].map(([file, contents]) => [path.join(folder, file), contents] as const);
  if (there.some((entry) => !entry.startsWith('.')) || placed.some(([file]) => existsSync(file)))
    throw new CommandError(`${folder} is not empty. Give a new folder.`);
  writeAll(placed);
}

const quoted = (folder: string) => (/[^\w./\\:-]/.test(folder) ? `"${folder}"` : folder);

/** Adds `new`. */
export default (program: Command, project: Project) => {
  program
    .command('new')
    .description('make a working pack, with schemas wired up for VS Code')
    .argument('<dir>', "a new or empty folder; its name gives the pack's id")
    .option('--starter', 'make a whole game instead: a Vite project with a small shooter')
    .action(async (folder: string, { starter }: { starter?: boolean }) => {
      if (starter) {
        await fill(folder, await newGameFiles(path.resolve(folder)));
        return console.log(
          printable(
            `Made a game in ${folder}. To edit it: cd ${quoted(folder)} && npm install && npm run edit`,
          ),
        );
      }
      const id = folderId(path.basename(path.resolve(folder)), await project.shippedIds());
      await fill(folder, await newPackFiles(id, path.resolve(folder), project));
      console.log(
        printable(
          `Made the pack "${id}" in ${folder}. To edit it beside the running game: lairsmith dev ${quoted(folder)}`,
        ),
      );
    });
};
