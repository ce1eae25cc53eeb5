import { bounded } from '../formulas.ts';
import type { Point } from '../geometry.ts';
import { raise } from '../raising.ts';
import { diceFor, fraction } from '../random.ts';
import { log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { swing } from '../units/combat.ts';
import { definitionOf } from '../units/stats.ts';
import type { Unit } from '../world.ts';

/** One attack on the crystal at a point. */
export function strikeCrystal(sim: Sim, unit: Unit, { x, y }: Point): void {
  const { run } = sim.world;
  if (run.crystalHp <= 0) return;
  const amount = Math.min(run.crystalHp, swing(sim, unit, { x, y }));
  if (amount <= 0) return;
  run.crystalHp -= amount;
  sim.events.push({ type: 'crystalHit', amount, broken: run.crystalHp <= 0, x, y });
  raise(sim, { on: 'crystal-hit', other: unit.id, amount });
  if (run.crystalHp <= 0) log(sim, 'log-crystal-broken');
}

/** Mends the crystal, unless it is broken. */
function mendCrystal(sim: Sim, offered: number): void {
  const { run } = sim.world;
  const amount = Math.min(offered, (sim.campaign.crystal?.hp ?? 0) - run.crystalHp);
  if (run.crystalHp <= 0 || amount <= 0) return;
  run.crystalHp += amount;
  sim.events.push({ type: 'crystalMended', amount });
}

/** Some heroes go for the crystal. It keeps its share of health when its campaign changes. */
export const crystal: System = {
  startUnit(sim, unit) {
    const made = definitionOf(sim, unit);
    if ('targetCrystalChance' in made && unit.side === 'heroes')
      unit.seeksCrystal =
        fraction(diceFor(sim.world.run.room.seed, `crystal/${unit.id}`)) < made.targetCrystalChance;
  },
  changes: { 'mend-crystal': (sim, { amount }) => mendCrystal(sim, bounded(amount)) },
  isLost: ({ campaign, world }) => campaign.crystal?.endsRun === true && world.run.crystalHp <= 0,
  reload({ world, campaign }, before) {
    const [was, is] = [before.campaign.crystal?.hp ?? 0, campaign.crystal?.hp ?? 0];
    if (was !== is) world.run.crystalHp = was > 0 ? (world.run.crystalHp / was) * is : is;
  },
};
