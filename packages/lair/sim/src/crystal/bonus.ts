import type { Campaign } from '../campaign/kinds.ts';
import type { Sim } from '../sim.ts';

type Bonus = NonNullable<Campaign['crystal']>['bonuses'][number];

/** Counts a room that ends with the crystal standing, and returns the bonus that this earns. */
export function countIntactRoom({ world: { run }, campaign }: Sim): Bonus | undefined {
  if (run.crystalHp <= 0) return undefined;
  run.crystalsIntact++;
  return campaign.crystal?.bonuses.findLast(
    ({ intact = campaign.rooms.length }) => run.crystalsIntact >= intact,
  );
}
