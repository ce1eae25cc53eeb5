import { log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { definitionOf } from '../units/stats.ts';

function narrate(sim: Sim): void {
  const { events, crowd } = sim;
  const [keeper] = sim.world.units;
  let attacker = 0;
  const nameOf = (id: number) => definitionOf(sim, crowd.any(id) ?? keeper).name;
  // The lines that this adds to the list are passed over, like all else that is no blow.
  for (const event of events) {
    if (event.type !== 'damage' && event.type !== 'miss') {
      attacker = event.type === 'attack' ? event.unit : 0;
      continue;
    }
    const amount = event.type === 'damage' ? Math.round(event.amount) : 0;
    const outcome = event.type === 'miss' ? 'miss' : 'hit';
    if (attacker === keeper.id)
      log(sim, `log-you-${crowd.live(event.unit) ? outcome : 'slay'}`, { name: nameOf(event.unit), amount });
    else if (event.unit === keeper.id)
      log(sim, attacker ? `log-they-${outcome}` : 'log-hurt', { name: nameOf(attacker), amount });
    attacker = 0;
  }
}

/** Tells of the Keeper's fights in the log. It runs before the dead are taken away, to know their names. */
export const narration: System = { usedBy: (campaign) => campaign.combat.log, tick: narrate };
