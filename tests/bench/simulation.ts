import { loadGame } from '@lair/host';
import { playRun } from '@lair/lab';
import { createWorld, tick, TICKS_PER_SECOND } from '@lair/sim';
import type { PackSource } from '@lairsmith/packs';
import { readFolder } from '../../packages/cli/src/folder.ts';
import { battle } from './battle.ts';
import { maze } from './maze.ts';
import { sideBySide, swept, timed, type Row } from './measure.ts';

const base = await readFolder('content/base');

async function rulesWith(pack: PackSource) {
  const game = await loadGame([base, pack]);
  if (game.dropped.length > 0) throw new Error(game.diagnostics.map(({ message }) => message).join('\n'));
  return game.startRules();
}

/** Gives a function that plays some seconds of a battle and returns the time of one tick. */
async function ticker({ pack, setup }: ReturnType<typeof battle>, seconds = 1) {
  const rules = await rulesWith(pack);
  const world = createWorld(rules, setup);
  const ticks = seconds * TICKS_PER_SECOND;
  const play = () => {
    for (let i = 0; i < ticks; i++) tick(world, rules);
  };
  return async () => (await timed(play)) / ticks;
}

export async function* scaling(): AsyncGenerator<Row> {
  const [large, small] = await sideBySide(15, await ticker(battle(10_000)), await ticker(battle(1000)));
  yield {
    work: 'a tick with 10,000 units, against 1,000',
    rounds: [large, small],
    atMost: 12,
  };
}

export async function* mazes(): AsyncGenerator<Row> {
  /** The first ten seconds of a new World, so that all the search for ways is counted. */
  async function opening({ pack, setup }: ReturnType<typeof maze>) {
    const rules = await rulesWith(pack);
    return swept(() => {
      const world = createWorld(rules, setup);
      for (let i = 0; i < 10 * TICKS_PER_SECOND; i++) tick(world, rules);
    });
  }
  for (const units of [1000, 3000])
    yield {
      work: `ten seconds of ${units.toLocaleString('en')} units in a maze of 256 tiles a side, against one of 80`,
      rounds: await sideBySide(5, await opening(maze(256, units)), await opening(maze(80, units))),
      atMost: 2,
    };
}

const stacking = (more: object) => ({ seconds: 5, maxStacks: 3, ...more });

/** Each unit has a poison that hurts each second and a chill, and renews both before they end. */
const AILING = {
  'statuses.json': {
    poison: stacking({
      triggers: [{ on: 'timer', effects: [{ use: 'DAMAGE', amount: "2 * stacks('poison')" }] }],
    }),
    chill: stacking({ modifiers: [{ stat: 'attackInterval', mul: 1.1 }] }),
  },
  'monsters/ailing.json': {
    '*': {
      statuses: ['poison', 'chill'],
      abilities: [
        { on: 'timer', every: 4, effects: ['poison', 'chill'].map((status) => ({ use: 'STATUS', status })) },
      ],
    },
  },
};

export async function* statuses(): AsyncGenerator<Row> {
  const [ailing, well] = [await ticker(battle(1000, undefined, AILING), 4), await ticker(battle(1000), 4)];
  const [slow, fast] = await sideBySide(15, ailing, well);
  yield {
    work: 'a tick of 1,000 units with two timed statuses each, against none',
    rounds: [slow, fast],
    atMost: 2,
  };
}

const SCRIPT = `
import { attack, defineBehavior, pass } from 'lairsmith/plugin';
export const simple = defineBehavior({
  name: 'simple',
  description: 'The built-in SIMPLE, word for word.',
  params: {},
  act(self, world) {
    const enemy = world.nearestEnemy(self, self.aggroRange);
    return enemy ? attack(enemy, 'line') : pass;
  },
});`;

export async function* scripts(): AsyncGenerator<Row> {
  const scripted = await ticker(battle(1000, 'bench:simple', { 'scripts/simple.ts': SCRIPT }));
  const [slow, fast] = await sideBySide(15, scripted, await ticker(battle(1000, 'SIMPLE')));
  yield {
    work: 'a tick of 1,000 units with a scripted behavior, against built in',
    rounds: [slow, fast],
    atMost: 5,
  };
}

export async function* headless(): AsyncGenerator<Row> {
  const game = await loadGame([base]);
  const play = (seed: number) =>
    playRun(game.startRules(), { setup: { campaign: 'base:siege' }, bot: 'casual' }, seed).ticks;
  const seeds = Array.from({ length: 12 }, (_, index) => index + 1);
  let ticks = 0;
  const [taken] = await sideBySide(5, async () => {
    ticks = 0;
    return (await timed(() => seeds.forEach((seed) => (ticks += play(seed))))) / seeds.length;
  });
  const played = (1000 * ticks) / TICKS_PER_SECOND / seeds.length;
  yield {
    work: 'a headless Siege run, against game time',
    rounds: [taken, taken.map(() => played)],
    atLeast: 2000,
  };
}
