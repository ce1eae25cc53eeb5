import { loadGame } from '@lairsmith/host';
import type { Command } from 'commander';
import { formatDiagnostics, printJson, summarize } from '../report.ts';
import { readSources } from '../sources.ts';

/** Adds `check`. */
export default (program: Command) => {
  program
    .command('check')
    .description('report what is wrong with packs, and where')
    .argument('[pack...]', 'folders or zips')
    .option('--json', 'print { diagnostics } for another program')
    .action(async (packs: string[], { json }: { json?: boolean }) => {
      const game = await loadGame(await readSources(packs));
      if (json) printJson({ diagnostics: game.diagnostics });
      else console.log(formatDiagnostics(game) + summarize(game));
      if (game.dropped.length > 0) process.exitCode = 1;
    });
};
