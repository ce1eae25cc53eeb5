import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import type { Project } from '../project.ts';
import { printable } from '../report.ts';
import { editorSettings, schemaFiles, scriptSettings, TOOLING } from '../tooling.ts';
import { writeAll } from '../write.ts';

/** Adds `schemas`. */
export default (program: Command, { game }: Project) => {
  program
    .command('schemas')
    .description("write the game's JSON Schemas and script types, for VS Code")
    .argument('[dir]', "a pack's folder, or one that holds packs", '.')
    .action(async (folder: string) => {
      const at = (file: string) => path.join(folder, file);
      const settings = [
        editorSettings(game, path.resolve(folder)),
        ...(existsSync(at('pack.json')) ? [scriptSettings] : []),
      ];
      const kept = settings.map(([file]) => at(file)).filter((file) => existsSync(file));
      writeAll([
        ...schemaFiles(game).map(([file, text]) => [path.join(folder, TOOLING, file), text] as const),
        ...settings.map(([file, text]) => [at(file), text] as const).filter(([file]) => !kept.includes(file)),
      ]);
      console.log(printable(`Wrote ${at(TOOLING)}.`));
      for (const file of kept)
        console.log(printable(`Left ${file} as it is. Delete it to have it written anew.`));
    });
};
