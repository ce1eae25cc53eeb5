import { counted } from '@lairsmith/core';
import { writeZip } from '@lairsmith/packs';
import type { Command } from 'commander';
import { withOption } from '../options.ts';
import { refusePackFile } from '../output.ts';
import type { Project } from '../project.ts';
import { writeWhole } from '../write.ts';

/** Adds `pack`. */
export default (program: Command, project: Project) => {
  program
    .command('pack')
    .description('check a pack, then zip it: the same bytes every time')
    .argument('<pack>', 'a folder or a zip')
    .requiredOption('--out <file>', 'the zip to write')
    .option(...withOption)
    .action(async (location: string, options: { out: string; with?: string[] }) => {
      refusePackFile(options.out, project.game.kinds);
      const { pack } = await project.loadOne(location, options.with);
      writeWhole(options.out, writeZip(pack.source));
      console.log(
        `Wrote ${options.out}: ${pack.id} ${pack.version}, ${counted(pack.source.files.size, 'file')}.`,
      );
    });
};
