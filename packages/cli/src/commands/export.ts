import type { Command } from 'commander';
import { kindNamed } from '../kinds.ts';
import { loadOne, withOption } from '../loading.ts';
import { printable } from '../report.ts';
import { writeWhole } from '../write.ts';

/** Adds `export`. */
export default (program: Command) => {
  program
    .command('export')
    .description("write a pack's definitions of one kind as a table for a spreadsheet")
    .argument('<kind>', 'such as heroes')
    .argument('<pack>', 'a folder or a zip')
    .requiredOption('--out <file>', 'the CSV file to write')
    .option(...withOption)
    .action(async (name: string, location: string, options: { out: string; with?: string[] }) => {
      const kind = kindNamed(name);
      const { game, pack } = await loadOne(location, options.with);
      const { exportTable } = await import('@lairsmith/importers');
      await writeWhole(options.out, exportTable(kind, { game, pack: pack.id }));
      console.log(printable(`Wrote ${options.out}.`));
    });
};
