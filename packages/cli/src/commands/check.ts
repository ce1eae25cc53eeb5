import { loadGame } from '@lairsmith/host';
import type { Command } from 'commander';
import { withOption } from '../loading.ts';
import { formatDiagnostics, printJson, summarize } from '../report.ts';
import { readSources } from '../sources.ts';

/** Adds `check`. */
export default (program: Command) => {
  program
    .command('check')
    .description('report what is wrong with packs, and where')
    .argument('[pack...]', 'folders or zips')
    .option(...withOption)
    .option('--json', 'print { diagnostics } for another program')
    .action(async (packs: string[], { json, with: others = [] }: { json?: boolean; with?: string[] }) => {
      const game = await loadGame(await readSources([...others, ...packs]));
      if (json) printJson({ diagnostics: game.diagnostics });
      else console.log(formatDiagnostics(game) + summarize(game));
      if (game.dropped.length > 0) process.exitCode = 1;
    });
};
