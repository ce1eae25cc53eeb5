import { evaluate } from '../formulas.ts';
import { award, pieces } from '../gold/ledger.ts';
import type { Layout } from '../layouts/kinds.ts';
import { diceFor } from '../random.ts';
import { log, lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { ticksOf, TICKS_PER_SECOND } from '../time.ts';
import { hasRoomForUnit, removeUnits, spawnUnit } from '../units/spawning.ts';
import type { RoomChoice } from '../world.ts';
import { planWaves, type PlannedWave } from './plan.ts';

const plans = new WeakMap<Sim, { room: RoomChoice; layout: Layout; plan: PlannedWave[] }>();

/** This room's waves. */
export function planOf(sim: Sim): PlannedWave[] {
  const { layout } = sim;
  const { room, depth } = sim.world.run;
  const known = plans.get(sim);
  if (known?.room === room && known.layout === layout) return known.plan;
  const plan = planWaves(
    sim.rules.content,
    lookUp(sim, 'waves', room.waves) ?? { waves: [] },
    layout,
    depth,
    room.seed,
  );
  plans.set(sim, { room, layout, plan });
  return plan;
}

/** The wave that is spawning or awaited. */
function currentWave(sim: Sim): PlannedWave | undefined {
  const { done } = sim.world.waves;
  for (const wave of planOf(sim)) if (wave.groups.length > 0 && !done.includes(wave.key)) return wave;
  return undefined;
}

/** The ticks until the next wave, and the gold for calling it now; nothing while one spawns or none is left. */
export function awaitedWave(sim: Sim): { ticks: number; bonus: number } | undefined {
  const { waves, run } = sim.world;
  const wave = currentWave(sim);
  if (!wave || waves.begunAt >= 0) return undefined;
  const ticks = Math.max(0, wave.delay - waves.clock);
  const scope = (name: string) => (name === 'depth' ? run.depth : ticks / TICKS_PER_SECOND);
  return {
    ticks,
    bonus: pieces(evaluate(sim.campaign.night.earlyBonus, scope, diceFor(run.room.seed, wave.key))),
  };
}

/** Whether the last hero of the last wave is gone. */
export const isNightOver = (sim: Sim): boolean => sim.crowd.of('heroes').length === 0 && !currentWave(sim);

function begin(sim: Sim, wave: PlannedWave): void {
  const { waves } = sim.world;
  const plan = planOf(sim).filter(({ groups }) => groups.length > 0);
  const values = { number: plan.indexOf(wave) + 1, of: plan.length };
  waves.begunAt = waves.clock;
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
    if (world.phase !== 'night') return;
    const progress = world.waves;
    const wave = currentWave(sim);
    if (wave) {
      if (progress.begunAt < 0 && progress.clock >= wave.delay) begin(sim, wave);
      if (progress.begunAt >= 0 && spawnDue(sim, wave))
        Object.assign(progress, { done: [...progress.done, wave.key], clock: 0, begunAt: -1 });
    } else if (progress.clock >= ticksOf(sim.campaign.night.dawn)) {
      removeUnits(sim, sim.crowd.of('heroes'));
      log(sim, 'log-dawn');
    }
    progress.clock++;
  },
  commands: {
    callWave(sim) {
      const [wave, awaited] = [currentWave(sim), awaitedWave(sim)];
      if (sim.world.phase !== 'night' || !wave || !awaited) return 'not-now';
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
