import type { Command } from 'commander';
import { withOption } from '../options.ts';
import type { Project } from '../project.ts';
import { formatDiagnostics, printJson, summarize } from '../report.ts';

/** Adds `check`. */
export default (program: Command, project: Project) => {
  program
    .command('check')
    .description('report what is wrong with packs, and where')
    .argument('[pack...]', 'folders or zips')
    .option(...withOption)
    .option('--json', 'print { diagnostics } for another program')
    .action(async (packs: string[], { json, with: others = [] }: { json?: boolean; with?: string[] }) => {
      const game = await project.load(await project.sourcesFor([...others, ...packs]));
      if (json) printJson({ diagnostics: game.diagnostics });
      else console.log(formatDiagnostics(game) + summarize(game));
      if (game.dropped.length > 0) process.exitCode = 1;
    });
};
