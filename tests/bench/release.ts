// A tick of the first release's base pack, under today's rules and under that release's own code.
import * as lab from '@lair/lab';
import * as sim from '@lair/sim';
import * as packs from '@lairsmith/packs';
import { readFolder } from '../../packages/cli/src/folder.ts';
import { battle } from './battle.ts';
import { sideBySide, timed, type Row } from './measure.ts';

const OLD = `${process.cwd()}/node_modules/.cache/bench-release`;
/** A seed plays out differently under the two, so only many put as many units and coins in a mean tick of each. */
const SEEDS = Array.from({ length: 24 }, (_, index) => index + 1);
const today = { lab, sim, packs };
type Code = typeof today;

function rulesOf({ packs, sim }: Code, sources: packs.PackSource[]) {
  const { content } = packs.loadPacks(sources, { kinds: sim.kinds, plugins: sim.builtInPlugins });
  return { content, plugins: sim.builtInPlugins } as unknown as sim.Rules;
}

export async function* release(): AsyncGenerator<Row> {
  const old = (await import(/* @vite-ignore */ `${OLD}/dist/all.mjs`)) as Code;
  const base = await readFolder(`${OLD}/content/base`);

  const siege = (code: Code) => {
    const rules = rulesOf(code, [base]);
    const play = (seed: number) =>
      code.lab.playRun(rules, { setup: { campaign: 'base:siege' }, bot: 'casual' }, seed).ticks;
    return async () => {
      let ticks = 0;
      const taken = await timed(() => SEEDS.forEach((seed) => (ticks += play(seed))));
      return taken / ticks;
    };
  };
  const crowd = (code: Code) => {
    const { pack, setup } = battle(1000);
    const rules = rulesOf(code, [base, pack]);
    const world = code.sim.createWorld(rules, setup);
    const play = () => {
      for (let i = 0; i < 120; i++) code.sim.tick(world, rules);
    };
    return async () => (await timed(play)) / 120;
  };
  for (const [work, ticker, rounds, target] of [
    ["a tick of headless runs of the first release's Siege", siege, 7, { atLeast: 2 }],
    ['a tick of 1,000 units', crowd, 41, { atMost: 1.1 }],
  ] as const) {
    const [now, then] = await sideBySide(rounds, ticker(today), ticker(old));
    yield {
      work: `${work}, against that release's code`,
      rounds: [now, then],
      ...target,
    };
  }
}
