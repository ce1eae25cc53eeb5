// Which actions the player has, and whose each is.
import type { CommandOf } from '../commands.ts';
import type { Definition } from '../content.ts';
import { candidates } from '../picking.ts';
import { held, type Sim } from '../sim.ts';
import { isOwned } from '../units/sides.ts';
import { definitionOf } from '../units/stats.ts';
import type { Trap, Unit } from '../world.ts';
import type { Action } from './kinds.ts';

/** The id under which the Keeper's `ability` is one of its spells. */
export const ABILITY = 'ability';

/** An action, with who has it. */
export interface Listing {
  id: string;
  action: Action;
  as: 'spell' | 'ware' | 'use' | 'upgrade';
  /** `self`: the monster that has it, or else the Keeper. */
  unit: Unit;
  trap?: Trap;
  /** For a `use`, the id of the item. */
  item?: string;
}

type Ability = NonNullable<Definition<'keepers'>['ability']>;

const asActions = new WeakMap<Ability, Action>();

function actionOf(ability: Ability): Action {
  const rest = { tags: [], weight: 1, cost: 0, costs: {}, once: false, takesTurn: false, tiles: [] };
  if (!asActions.has(ability)) asActions.set(ability, { ...rest, aim: 'point', targets: 'any', ...ability });
  return asActions.get(ability)!;
}

/** Where a listing's use is noted, if it can be used only once. */
export const spentOf = ({ world }: Sim, { as, unit, trap }: Listing): string[] =>
  as === 'upgrade' ? (trap ?? unit).spent : world.run.spent;

/** The key of an action in a list of what is spent. */
export const spentKey = (id: string): string => `actions/${id}`;

/** Whether a key in a list of what is spent is an action's. */
export const isActionKey = (key: string): boolean => key.startsWith(spentKey(''));

function listed(sim: Sim, references: readonly string[], holder: Omit<Listing, 'id' | 'action'>): Listing[] {
  if (references.length === 0) return [];
  const { actions } = sim.rules.content;
  return candidates(actions, references, sim.world.run.depth)
    .map((id) => ({ id, action: actions[id]!, ...holder }))
    .filter((listing) => !listing.action.once || !spentOf(sim, listing).includes(spentKey(listing.id)));
}

/** The Keeper's spells, its `ability` first; the shop's wares; and the uses of each sort of item that it carries. */
export function keeperListings(sim: Sim): Listing[] {
  const { units, run } = sim.world;
  const [unit] = units;
  const { ability, actions } = held(sim, 'keepers', unit.definition);
  const items = [...new Set(run.inventory.map(({ definition }) => definition))];
  return [
    ...(ability ? [{ id: ABILITY, action: actionOf(ability), as: 'spell' as const, unit }] : []),
    ...listed(sim, actions, { as: 'spell', unit }),
    ...listed(sim, sim.campaign.shop.actions, { as: 'ware', unit }),
    ...items.flatMap((item) => listed(sim, held(sim, 'items', item).actions, { as: 'use', unit, item })),
  ];
}

/** The upgrades and orders of a trap, or of a monster on the Keeper's side. */
export function upgradeListings(sim: Sim, id: number): Listing[] {
  const unit = sim.crowd.live(id);
  if (unit) {
    const definition = definitionOf(sim, unit);
    const isOwn = isOwned(unit) && 'actions' in definition;
    return isOwn ? listed(sim, definition.actions, { as: 'upgrade', unit }) : [];
  }
  const trap = sim.world.traps.find((other) => other.id === id && other.side === 'keeper');
  return trap
    ? listed(sim, held(sim, 'traps', trap.definition).actions, {
        as: 'upgrade',
        unit: sim.world.units[0],
        trap,
      })
    : [];
}

/** The actions of a monster or a trap or, with neither given, the Keeper's. */
export const listingsOf = (sim: Sim, of?: number): Listing[] =>
  of === undefined || of === sim.world.units[0].id ? keeperListings(sim) : upgradeListings(sim, of);

/** The action that a command names. */
export const listingFor = (
  sim: Sim,
  { action, of, item }: Omit<CommandOf<'act'>, 'type'>,
): Listing | undefined =>
  listingsOf(sim, of).find(
    (listing) => listing.id === action && (item === undefined || listing.item === item),
  );
