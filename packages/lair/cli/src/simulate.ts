import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import {
  printable,
  printJson,
  refusePackFile,
  writeWhole,
  type OwnCommandTools,
  type Project,
} from '@lairsmith/cli';
import type { Game } from '@lair/host';
import {
  bots,
  compare,
  recordRun,
  reportLines,
  reportPage,
  summarize,
  type BotName,
  type Report,
  type RunOutcome,
} from '@lair/lab';
import { inLanguage, type KindName } from '@lair/sim';
import { InvalidArgumentError, Option } from 'commander';
import { choicesOf, mustExist, type ChoiceFlags } from './choices.ts';
import { JOB_COMMAND, playBatch, serveJob } from './jobs.ts';
import { loadFor } from './loading.ts';
import { progressBar } from './progress.ts';

interface Options extends ChoiceFlags {
  campaign?: string;
  runs: number;
  seed: number;
  jobs: number;
  bot: BotName;
  buy?: string;
  against?: string[] | true;
  html?: string;
  record?: string;
  json?: boolean;
}

const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const namesIn = (games: readonly Game[]) => (key: string) => {
  const [kind, id = key] = key.split('/') as [KindName, string?];
  return inLanguage(games.map(({ content }) => content[kind]?.[id]?.name).find(Boolean), 'en') || id;
};

async function simulate(project: Project, packs: string[], options: Options): Promise<void> {
  const { runs, seed, bot, against } = options;
  for (const file of [options.html, options.record]) refusePackFile(file, project.game.kinds);
  const game = await loadFor(project, packs, options.campaign);
  const { content } = game;
  const campaigns = Object.keys(content.campaigns);
  const ending = campaigns.filter((id) => content.campaigns[id]!.repeatFrom === undefined);
  const only = [campaigns, ending].find(({ length }) => length === 1)?.[0];
  const campaign = mustExist('campaign', options.campaign ?? only, campaigns);
  const wares = Object.keys({ ...content.monsters, ...content.traps, ...content.actions });
  const buy = options.buy && mustExist('monster or trap', options.buy, wares);
  const games = against ? [game, await loadFor(project, against === true ? [] : against, campaign)] : [game];
  for (const other of games) mustExist('campaign', campaign, Object.keys(other.content.campaigns));

  const plan = { setup: { campaign, ...choicesOf(content, campaign, options) }, bot, buy };
  const step = progressBar(runs * games.length);
  const played: RunOutcome[][] = [];
  for (const each of games)
    played.push(await playBatch(each, { plan, firstSeed: seed, runs }, options.jobs, step));
  const [ours = [], theirs] = played;

  const report: Report = {
    title: `${campaign}, played by the ${bot} bot on seeds ${seed} to ${seed + runs - 1}`,
    batches: games.map((each, index) => ({
      label: each.packs.map(({ id }) => id).join(' + '),
      summary: summarize(played[index] ?? []),
    })),
    change: theirs && compare(theirs, ours),
    hasCrystal: games.some((each) => each.content.campaigns[campaign]?.crystal !== undefined),
    nameOf: namesIn(games),
  };
  if (options.html) writeWhole(options.html, reportPage(report));
  if (options.record)
    writeWhole(options.record, JSON.stringify(recordRun(game.startRules(), game.hash, plan, seed)));
  const [first, second] = report.batches;
  if (options.json)
    printJson({ ...first?.summary, ...(second && { against: second.summary, change: report.change }) });
  else console.log(reportLines(report).map(printable).join('\n'));
}

/** Adds `simulate`. */
export function addSimulate(tools: OwnCommandTools): void {
  tools
    .command('simulate')
    .description('have a bot play many runs, and report how hard each room is')
    .argument('[pack...]', 'folders or zips')
    .option('--campaign <id>', 'the campaign to play; needed when there are several')
    .option('--runs <n>', 'how many runs', wholeNumber(1, 1_000_000), 100)
    .option(
      '--seed <s>',
      'the seed of the first run; the others count on from it',
      wholeNumber(0, 2 ** 32),
      1,
    )
    .option('--jobs <j>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
    .addOption(new Option('--bot <name>', 'who plays').choices(Object.keys(bots)).default('casual'))
    .option('--buy <id>', 'the bot buys only this monster, trap, ware or upgrade')
    .option('--set <id=value>', 'chooses a setting; may be repeated', collect)
    .option('--keeper <id>', "the Keeper to walk, of the campaign's")
    .option('--mutator <id>', 'takes a mutator; may be repeated', collect)
    .option(
      '--against [pack...]',
      'also play these packs on the same seeds, and compare; with none, the base game',
    )
    .option('--html <file>', 'write a report with charts')
    .option('--record <file>', 'write a replay of the first run')
    .option('--json', 'print { runs, winRate, interval, hash, rooms } for another program')
    .action((packs: string[], options: Options) => simulate(tools.project, packs, options));
  if (!isMainThread) tools.command(JOB_COMMAND).action(serveJob);
}
