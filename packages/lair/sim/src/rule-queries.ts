// What views and bots ask of a World's variables, objectives and actions. Nothing here changes it or rolls its dice.
import type { Formula, Text } from '@lairsmith/packs';
import { cooldownOf, obstacleToUsing, readyAtOf, rehearse } from './actions/actions.ts';
import type { Action } from './actions/kinds.ts';
import { listingFor, listingsOf, type Listing } from './actions/listing.ts';
import { priceOf, type Price } from './prices/prices.ts';
import type { CommandOf } from './commands.ts';
import type { Rules } from './content.ts';
import type { Refusal } from './events.ts';
import type { Point } from './geometry.ts';
import { objectivesOf } from './objectives/objectives.ts';
import type { Change } from './plugins/values.ts';
import { bumpableAt } from './layouts/bumping.ts';
import { simOf } from './systems.ts';
import { steadyValue } from './units/scope.ts';
import { variablesIn } from './variables/choosing.ts';
import type { Variable } from './variables/kinds.ts';
import { valueOf } from './variables/values.ts';
import type { Unit, World } from './world.ts';

/** A variable's value. If each unit has its own, that of the unit given, or else the Keeper's. */
export const variableValue = (world: World, rules: Rules, id: string, unit: Unit = world.units[0]): number =>
  valueOf(simOf(world, rules), id, unit);

/** The variables that belong in this campaign, with their values: for a unit given, or else for the Keeper. */
export const variablesOf = (
  world: World,
  rules: Rules,
  unit?: Unit,
): { id: string; variable: Variable; value: number }[] =>
  variablesIn(rules.content, world.run.campaign).map(([id, variable]) => ({
    id,
    variable,
    value: variableValue(world, rules, id, unit),
  }));

/** An objective, as the HUD lists it. */
export interface ObjectiveStatus {
  text: Text;
  /** Whether it can win the room, or only lose the run. */
  wins: boolean;
  /** Set if it has decided the room. */
  outcome: 'won' | 'lost' | undefined;
  value: number | undefined;
  goal: number | undefined;
}

/** The room's objectives. */
export function objectiveStatus(world: World, rules: Rules): ObjectiveStatus[] {
  const sim = simOf(world, rules);
  const { outcome, decidedBy } = world.room;
  const now = (formula: Formula | undefined) =>
    formula === undefined ? undefined : steadyValue(sim, formula);
  return objectivesOf(sim).map(({ text, wins, value, goal }, index) => ({
    text,
    wins: wins !== undefined,
    outcome: index === decidedBy && outcome !== 'playing' ? outcome : undefined,
    value: now(value),
    goal: now(goal),
  }));
}

/** One thing that the player can do. Times are ticks. */
export interface ActionOffer extends Price, Pick<Listing, 'as' | 'item'> {
  /** For the command `act`. The Keeper's `ability` has the id `ability`. */
  id: string;
  of: number | undefined;
  action: Action;
  /** From where its range is measured. */
  from: Point;
  cooldown: number;
  cooldownLeft: number;
  /** Why it cannot be used now, wherever it would be aimed. */
  refusal: Refusal | undefined;
}

/** The actions of a monster or a trap or, with neither given, the Keeper's spells, the shop's wares and its items' uses. */
export function actionsOf(world: World, rules: Rules, of?: number): ActionOffer[] {
  const sim = simOf(world, rules);
  return listingsOf(sim, of).map((listing) => {
    const { id, action, as, item, unit, trap } = listing;
    return {
      id,
      of,
      action,
      as,
      item,
      from: trap ?? unit,
      ...priceOf(sim, action, unit),
      cooldown: cooldownOf(sim, listing),
      cooldownLeft: Math.max(0, readyAtOf(sim, listing) - world.time),
      refusal: obstacleToUsing(sim, listing),
    };
  });
}

/** Why an `act` would be refused now, or else where it would go off and what it would ask for if every chance came off. */
export function previewAction(
  world: World,
  rules: Rules,
  command: Omit<CommandOf<'act'>, 'type'>,
): { at: Point; target?: Unit; changes: Change[] } | Refusal {
  const sim = simOf(world, rules);
  const listing = listingFor(sim, command);
  return listing ? rehearse(sim, listing, command) : 'unknown';
}

/** Whether a point is on something beside the Keeper that has a trigger for being walked into. */
export const isBumpable = (world: World, rules: Rules, point: Point): boolean =>
  bumpableAt(simOf(world, rules), point) !== undefined;
