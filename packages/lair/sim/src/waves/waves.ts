import { evaluate } from '../formulas.ts';
import { award, pieces } from '../gold/ledger.ts';
import { diceFor } from '../random.ts';
import { log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { ticksOf, TICKS_PER_SECOND } from '../time.ts';
import { invadersOf } from '../units/sides.ts';
import { hasRoomForUnit, removeUnits, spawnUnit } from '../units/spawning.ts';
import { hasWinningObjective } from '../objectives/objectives.ts';
import { raise } from '../raising.ts';
import { runScope } from '../units/scope.ts';
import { currentWave, planOf, settleCounts } from './live-plan.ts';
import type { PlannedWave } from './plan.ts';

/** Whether waves come in the phase that the run is in. */
const isNight = ({ world: { phase } }: Sim) => phase === 'night' || phase === 'trial';

/** The ticks until the next wave, and the gold for calling it now; nothing while one spawns or none is left. */
export function awaitedWave(sim: Sim): { ticks: number; bonus: number } | undefined {
  const { waves, run } = sim.world;
  const wave = currentWave(sim);
  if (!wave || waves.begunAt >= 0) return undefined;
  const ticks = Math.max(0, wave.delay - waves.clock);
  const scope = (name: string, word?: string) =>
    name === 'seconds' ? ticks / TICKS_PER_SECOND : runScope(sim)(name, word);
  return {
    ticks,
    bonus: pieces(evaluate(sim.campaign.night.earlyBonus, scope, diceFor(run.room.seed, wave.key))),
  };
}

/** Whether the last hero of the last wave is gone, in a room that is won so. */
export const isNightOver = (sim: Sim): boolean =>
  sim.crowd.of('heroes').length === 0 &&
  !currentWave(sim) &&
  !hasWinningObjective(sim) &&
  invadersOf(sim).length === 0;

function begin(sim: Sim, wave: PlannedWave): void {
  const { waves } = sim.world;
  const plan = planOf(sim).filter(({ groups }) => groups.length > 0);
  const values = { number: plan.indexOf(wave) + 1, of: plan.length };
  // An earlier wave that was empty when its time came stays so.
  settleCounts(sim, planOf(sim).slice(0, planOf(sim).indexOf(wave) + 1));
  waves.begunAt = waves.clock;
  // Rules count empty waves too, so that a wave's number never depends on another's counts.
  waves.number = planOf(sim).findIndex(({ key }) => key === wave.key) + 1;
  raise(sim, { on: 'wave-start', amount: waves.number });
  sim.events.push({ type: 'wave', ...values });
  log(sim, 'log-wave', values);
}

/** Spawns whoever is due. Returns whether the whole wave has come. */
function spawnDue(sim: Sim, wave: PlannedWave): boolean {
  const { waves } = sim.world;
  const elapsed = waves.clock - waves.begunAt;
  let isWhole = true;
  for (const group of wave.groups) {
    const { key } = group;
    let count = waves.spawned[key] ?? 0;
    while (count < group.count && group.delay + count * group.interval <= elapsed) {
      waves.spawned[key] = ++count;
      // Past the limit a hero is passed over, not delayed, so that the night still ends.
      if (hasRoomForUnit(sim))
        spawnUnit(sim, group.kind, group.definition, 'heroes', group).entrance = group.entrance;
    }
    isWhole &&= count >= group.count;
  }
  return isWhole;
}

/** Sends the night's waves in. It follows an edit by itself, since it counts by keys what has spawned. */
export const waves: System = {
  tick(sim) {
    const { world } = sim;
    if (!isNight(sim)) return;
    const progress = world.waves;
    const wave = currentWave(sim);
    if (wave) {
      if (progress.begunAt < 0 && progress.clock >= wave.delay) begin(sim, wave);
      if (progress.begunAt >= 0 && spawnDue(sim, wave))
        Object.assign(progress, { done: [...progress.done, wave.key], clock: 0, begunAt: -1 });
    } else if (
      progress.clock >= ticksOf(sim.campaign.night.dawn) &&
      world.phase === 'night' &&
      !hasWinningObjective(sim)
    ) {
      removeUnits(sim, [...sim.crowd.of('heroes'), ...invadersOf(sim)]);
      log(sim, 'log-dawn');
    }
    progress.clock++;
  },
  commands: {
    callWave(sim) {
      const [wave, awaited] = [currentWave(sim), awaitedWave(sim)];
      if (!isNight(sim) || !wave || !awaited) return 'not-now';
      award(sim.world.run.ledger, awaited.bonus);
      if (awaited.bonus > 0) log(sim, 'log-early', { amount: awaited.bonus });
      begin(sim, wave);
      return undefined;
    },
  },
  reload(sim, before) {
    // When the wave under way is removed, or another is put before it, the next one is awaited in full.
    if (currentWave(sim)?.key !== currentWave(before)?.key)
      Object.assign(sim.world.waves, { clock: 0, begunAt: -1 });
  },
};
