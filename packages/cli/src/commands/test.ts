import { loadGame, type Game } from '@lairsmith/host';
import { runScenario, type Failure, type ScenarioResult } from '@lairsmith/lab';
import type { Command } from 'commander';
import { counted, formatDiagnostics, paint, printable, printJson, summarize } from '../report.ts';
import { readSources } from '../sources.ts';

function describeFailure(game: Game, id: string, { path, seed, wanted, actual }: Failure): string {
  const place = game.placeOf('tests', id, ['expect', path]) ?? game.placeOf('tests', id, []);
  const where = place ? `${place.file}:${place.line}:${place.column} ` : '';
  return printable(
    `     ${where}${path} on seed ${seed}: wanted ${JSON.stringify(wanted)}, got ${JSON.stringify(actual)}`,
  );
}

function printResults(game: Game, results: readonly ScenarioResult[]): void {
  for (const { id, passed, failures } of results) {
    console.log(`${passed ? paint('green', 'ok  ') : paint('red', 'FAIL')} ${id}`);
    for (const failure of failures) console.log(describeFailure(game, id, failure));
  }
  const failed = results.filter(({ passed }) => !passed).length;
  if (game.dropped.length > 0) console.log(summarize(game));
  else if (results.length === 0) console.log('No scenarios. Write some in tests.json.');
  else console.log(`${counted(results.length, 'scenario')}, ${failed} failed.`);
}

/** Adds `test`. */
export default (program: Command) => {
  program
    .command('test')
    .description('play the scenarios of the packs given')
    .argument('[pack...]', 'folders or zips')
    .option('--json', 'print { results, diagnostics } for another program')
    .action(async (packs: string[], { json }: { json?: boolean }) => {
      const sources = await readSources(packs);
      const game = await loadGame(sources);
      const given = game.packs.filter(({ source }) => sources.slice(-packs.length).includes(source));
      const results = Object.entries(game.content.tests)
        .filter(([id]) => given.some((pack) => id.startsWith(`${pack.id}:`)))
        .map(([id, scenario]) => runScenario(() => game.startRules(), id, scenario));
      if (json) printJson({ results, diagnostics: game.diagnostics });
      else {
        process.stdout.write(formatDiagnostics(game));
        printResults(game, results);
      }
      if (game.dropped.length > 0 || results.some(({ passed }) => !passed)) process.exitCode = 1;
    });
};
