import {
  withOption,
  formatDiagnostics,
  formatPlace,
  paint,
  printable,
  printJson,
  summarize,
  type OwnCommandTools,
} from '@lairsmith/cli';
import { counted } from '@lairsmith/core';
import { loadGame, type Game } from '@lair/host';
import { runScenario, type Failure, type ScenarioResult } from '@lair/lab';

function describeFailure(game: Game, id: string, { path, seed, wanted, actual }: Failure): string {
  const place = game.placeOf('tests', id, ['expect', path]) ?? game.placeOf('tests', id, []);
  const where = place
    ? `${formatPlace(place, game.packs.find((pack) => pack.id === place.pack)?.source)} `
    : '';
  const what =
    path === 'run'
      ? `stopped on seed ${seed}: ${String(actual)}`
      : `${path} on seed ${seed}: wanted ${JSON.stringify(wanted)}, got ${JSON.stringify(actual)}`;
  return printable(`     ${where}${what}`);
}

function printResults(game: Game, results: readonly ScenarioResult[]): void {
  for (const { id, passed, failures } of results) {
    console.log(`${passed ? paint('green', 'ok  ') : paint('red', 'FAIL')} ${id}`);
    for (const failure of failures) console.log(describeFailure(game, id, failure));
    for (const { tick, reason } of failures[0]?.refused ?? [])
      console.log(`     The command at tick ${tick} was refused: ${reason}.`);
  }
  const failed = results.filter(({ passed }) => !passed).length;
  if (game.dropped.length > 0) console.log(summarize(game));
  else if (results.length === 0) console.log('No scenarios. Write some in tests.json.');
  else console.log(`${counted(results.length, 'scenario')}, ${failed} failed.`);
}

/** Adds `test`. */
export function addTest(tools: OwnCommandTools): void {
  tools
    .command('test')
    .description('play the scenarios of the packs given')
    .argument('[pack...]', 'folders or zips')
    .option(...withOption)
    .option('--json', 'print { results, diagnostics } for another program')
    .action(async (packs: string[], { json, with: others = [] }: { json?: boolean; with?: string[] }) => {
      const sources = await tools.project.sourcesFor([...others, ...packs]);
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
}
