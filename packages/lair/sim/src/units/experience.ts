import { bounded } from '../formulas.ts';
import { diceFor } from '../random.ts';
import { held, log, type Sim } from '../sim.ts';
import { raise } from '../raising.ts';
import { refreshUnit } from './refresh.ts';
import { rollFor } from './scope.ts';
import { statOf } from './stats.ts';

/** One kill raises the Keeper by no more levels than this; the rest of its experience is kept. */
const MOST_LEVELS_AT_ONCE = 20;

/** The experience that takes the Keeper to its next level. */
export function experienceToLevel(sim: Sim): number {
  const { units, run } = sim.world;
  const { xpToLevel } = held(sim, 'keepers', units[0].definition);
  return Math.max(1, rollFor(sim, units[0], xpToLevel, undefined, diceFor(run.seed, `level/${run.levels}`)));
}

/** Gives the Keeper experience, and any levels that it brings. */
export function gainExperience(sim: Sim, amount: number): void {
  const { run, units } = sim.world;
  const [keeper] = units;
  run.xp = bounded(run.xp + amount);
  const before = run.levels;
  while (run.xp >= experienceToLevel(sim) && run.levels < before + MOST_LEVELS_AT_ONCE) {
    run.xp -= experienceToLevel(sim);
    run.levels++;
    raise(sim, { on: 'level-up', amount: statOf(sim, keeper, 'level') ?? 0 });
  }
  if (run.levels === before) return;
  refreshUnit(sim, keeper);
  const level = statOf(sim, keeper, 'level') ?? 0;
  sim.events.push({ type: 'levelUp', level });
  log(sim, 'log-level-up', { level });
}
