// Prints the rows of docs/balance.md. Words given as arguments choose questions.
import type { BotName, RunPlan } from '@lair/lab';
import { candidates } from '@lair/sim';
import { lead, play, rulesOf, share } from './playing.ts';

const { content } = await rulesOf();
const campaign = content.campaigns['base:siege']!;
const levels = Object.fromEntries(
  content.variables['base:difficulty']!.choices.map(({ id, value }) => [id!, value]),
);

const siege = (bot: BotName, level: string, keeper = campaign.keeper): RunPlan => ({
  bot,
  setup: { campaign: 'base:siege', keeper, settings: { 'base:difficulty': levels[level]! } },
});

async function* difficulty() {
  yield ['normal, `idle`', share(await play(siege('idle', 'normal')))];
  const casual = await play(siege('casual', 'normal'));
  yield ['normal, `casual`', share(casual)];
  yield [
    'its losses that came before room 3',
    share(
      casual.filter(({ won }) => !won),
      ({ rooms }) => rooms.length < 3,
    ),
  ];
  yield ['easy, `casual`', share(await play(siege('casual', 'easy')))];
  for (const level of ['hard', 'nightmare'])
    yield [`${level}, \`skilled\``, share(await play(siege('skilled', level)))];
}

async function* placing() {
  for (const layout of ['base:corridor', 'base:bottleneck']) {
    const placed = await play(siege('skilled', 'nightmare'), layout);
    const huddled = await play(siege('huddling', 'nightmare'), layout);
    yield [layout, share(placed), share(huddled), lead(placed, huddled)];
  }
}

async function* purchases() {
  const mix = await play(siege('skilled', 'hard'));
  const wares = (['monsters', 'traps', 'actions'] as const).flatMap((kind) =>
    candidates<{ tags: string[]; weight: number }>(content[kind], campaign.shop[kind], campaign.rooms.length),
  );
  yield ['the mix', share(mix)];
  for (const buy of wares) {
    const runs = await play({ ...siege('skilled', 'hard'), buy });
    yield [buy, share(runs), lead(mix, runs)];
  }
}

async function* keepers() {
  for (const keeper of new Set([campaign.keeper, ...candidates(content.keepers, campaign.keepers, 1)]))
    yield [
      keeper,
      share(await play(siege('casual', 'normal', keeper))),
      share(await play(siege('skilled', 'nightmare', keeper))),
    ];
}

async function* delve() {
  const setup = { campaign: 'delve:delve' };
  const [skilled, casual] = [await play({ bot: 'skilled', setup }), await play({ bot: 'casual', setup })];
  yield ['Delve', share(skilled), share(casual), lead(skilled, casual)];
}

const questions = { difficulty, placing, purchases, keepers, delve };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(questions)) {
  const question = questions[name as keyof typeof questions];
  if (!question) throw new Error(`The questions are ${Object.keys(questions).join(', ')}.`);
  console.log(`\n${name}`);
  for await (const cells of question()) console.log(`| ${cells.join(' | ')} |`);
}
