import type { CommandOf } from '../commands.ts';
import { previewEffects, runEffects } from '../effects/running.ts';
import type { Refusal } from '../events.ts';
import type { Point } from '../geometry.ts';
import { takeItem } from '../items/inventory.ts';
import type { Origin } from '../origin.ts';
import type { Change } from '../plugins/values.ts';
import { raise } from '../raising.ts';
import { held, log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { ticksOf } from '../time.ts';
import { trapOrigin, unitOrigin } from '../units/origins.ts';
import { steadyValue } from '../units/scope.ts';
import { DISABLED } from '../units/state.ts';
import { modified } from '../units/stats.ts';
import { takeAim, type Aim } from './aiming.ts';
import { obstacleToBuilding } from './building.ts';
import {
  ABILITY,
  keeperListings,
  listingFor,
  listingsOf,
  spentKey,
  spentOf,
  type Listing,
} from './listing.ts';
import { obstacleToPaying, pay, priceOf } from '../prices/prices.ts';

const cooldownKey = ({ id, unit, trap }: Listing) => `${(trap ?? unit).id}/${id}`;

/** The `time` from which an action can be used again. */
export const readyAtOf = ({ world: { room } }: Sim, listing: Listing): number =>
  listing.id === ABILITY ? room.abilityReadyAt : (room.cooldowns[cooldownKey(listing)] ?? 0);

function setReadyAt({ world: { room } }: Sim, listing: Listing, time: number): void {
  if (listing.id === ABILITY) room.abilityReadyAt = time;
  else room.cooldowns[cooldownKey(listing)] = time;
}

/** The ticks between two uses of an action. The stat `cooldown` changes those of the Keeper's spells. */
export function cooldownOf(sim: Sim, { action, as, unit }: Listing): number {
  const seconds = steadyValue(sim, action.cooldown, unit);
  return ticksOf(Math.max(0, as === 'spell' ? modified(sim, unit, 'cooldown', seconds) : seconds));
}

/** Why an action cannot be used now, wherever it would be aimed. */
export function obstacleToUsing(sim: Sim, listing: Listing): Refusal | undefined {
  const { action, as, unit } = listing;
  if ((as === 'spell' || as === 'use') && unit.disabled & DISABLED.actions) return 'disabled';
  if (action.aim !== 'unit' && steadyValue(sim, action.when ?? 1, unit) === 0) return 'unmet';
  if (sim.world.time < readyAtOf(sim, listing)) return 'cooldown';
  return obstacleToPaying(sim, priceOf(sim, action, unit), unit);
}

function originOf(sim: Sim, { id, unit, trap }: Listing): Origin {
  if (id === ABILITY) return { ...unitOrigin(sim, unit, 'ability'), targetIsReached: true };
  return {
    ...(trap ? trapOrigin(sim, trap) : unitOrigin(sim, unit)),
    site: { kind: 'actions', id, path: ['effects'] },
  };
}

/** An action's aim and what it would ask for there, or why it would be refused. The World stays as it is. */
export function rehearse(
  sim: Sim,
  listing: Listing,
  point: Partial<Point>,
): (Aim & { changes: Change[] }) | Refusal {
  const { action, unit } = listing;
  const aim = obstacleToUsing(sim, listing) ?? takeAim(sim, listing, point);
  if (typeof aim === 'string') return aim;
  if (aim.target && steadyValue(sim, action.when ?? 1, unit, aim.target) === 0)
    return action.unmet ? 'unmet' : 'no-target';
  const changes = previewEffects(sim, action.effects, originOf(sim, listing), aim.at, aim.target);
  return obstacleToBuilding(sim, changes) ?? { ...aim, changes };
}

function perform(sim: Sim, listing: Listing, { at, target }: Aim): void {
  const { id, action, as, unit, trap, item } = listing;
  const { x, y } = trap ?? unit;
  const price = priceOf(sim, action, unit);
  const cooldown = cooldownOf(sim, listing);
  pay(sim, price, unit);
  if (trap) trap.paid += price.cost;
  if (cooldown > 0 || id === ABILITY) setReadyAt(sim, listing, sim.world.time + Math.max(1, cooldown));
  if (action.once) spentOf(sim, listing).push(spentKey(id));
  if (item && sim.campaign.combat.log) log(sim, 'log-item', { name: held(sim, 'items', item).name });
  if (item && (action.usesUp ?? held(sim, 'items', item).slot === undefined)) takeItem(sim, item);

  const other = (target ?? (as === 'upgrade' && !trap ? unit : undefined))?.id ?? 0;
  const facts = { other, amount: price.cost, subject: `actions/${id}` };
  if (as === 'ware' || (as === 'upgrade' && price.cost + Object.keys(price.costs).length > 0)) {
    sim.events.push({ type: 'purchase', kind: 'actions', definition: id, cost: price.cost, ...at });
    raise(sim, { on: 'purchase', ...facts });
  } else sim.events.push({ type: 'ability', action: id, x, y, to: at, projectile: action.projectile });
  raise(sim, { on: 'act', ...facts });
  runEffects(sim, action.effects, originOf(sim, listing), at, target);
}

function act(sim: Sim, command: Omit<CommandOf<'act'>, 'type'>): Refusal | undefined {
  const listing = listingFor(sim, command);
  if (listing?.action.takesTurn && sim.world.room.turnTicks > 0) return 'not-now';
  const aim = listing ? rehearse(sim, listing, command) : 'unknown';
  if (typeof aim === 'string') return aim;
  perform(sim, listing!, aim);
  if (listing!.action.takesTurn) sim.clock.spendTurn?.(sim);
  return undefined;
}

/** The player casts spells, buys upgrades and wares, and uses items. */
export const actions: System = {
  commands: { act, ability: (sim, { x, y }) => act(sim, { action: ABILITY, x, y }) },
  reload(sim) {
    const { world } = sim;
    const holders = new Set(Object.keys(world.room.cooldowns).map((key) => Number.parseInt(key)));
    for (const listing of [...keeperListings(sim), ...[...holders].flatMap((id) => listingsOf(sim, id))])
      if (readyAtOf(sim, listing) > world.time + cooldownOf(sim, listing))
        setReadyAt(sim, listing, world.time + cooldownOf(sim, listing));
  },
};
