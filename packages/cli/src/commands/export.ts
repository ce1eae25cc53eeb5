import type { Command } from 'commander';
import { withOption } from '../options.ts';
import { refusePackFile } from '../output.ts';
import type { Project } from '../project.ts';
import { printable } from '../report.ts';
import { writeWhole } from '../write.ts';

/** Adds `export`. */
export default (program: Command, project: Project) => {
  program
    .command('export')
    .description("write a pack's definitions of one kind as a table for a spreadsheet")
    .argument('<kind>', 'the kind of definitions')
    .argument('<pack>', 'a folder or a zip')
    .requiredOption('--out <file>', 'the CSV file to write')
    .option(...withOption)
    .action(async (name: string, location: string, options: { out: string; with?: string[] }) => {
      refusePackFile(options.out, project.game.kinds);
      const kind = project.kindNamed(name);
      const { game, pack } = await project.loadOne(location, options.with);
      const { exportTable } = await import('@lairsmith/importers');
      writeWhole(options.out, exportTable(kind, { game, pack: pack.id, load: project.load }));
      console.log(printable(`Wrote ${options.out}.`));
    });
};
