import type { Rules } from '../content.ts';
import { generateLayout } from '../generators/generating.ts';
import type { Point } from '../geometry.ts';
import { abandon } from '../gold/ledger.ts';
import { keyed } from '../keys.ts';
import { place } from '../layouts/placing.ts';
import { centerOf, freePoint, nearestTile } from '../terrain/terrain.ts';
import { diceFor } from '../random.ts';
import { obstacleAt } from '../shop/shop.ts';
import { lookUp, refreshGround, type Sim } from '../sim.ts';
import { makeUnit, spawnUnit } from '../units/spawning.ts';
import { definitionOf } from '../units/stats.ts';
import { start, type Room, type RunRecord, type Unit } from '../world.ts';
import type { Campaign } from './kinds.ts';
import { priceOf } from '../prices/prices.ts';
import { isActionKey } from '../actions/listing.ts';
import { raiseItemSpawns } from '../items/inventory.ts';
import { raise } from '../raising.ts';
import { isOwned } from '../units/sides.ts';
import { raiseStatusSpawns } from '../units/status-spawns.ts';
import { roomPlanOf } from '../room-plan.ts';
import { grantReward } from './result.ts';
import type { Lasting } from './state.ts';

/** The state of a room in which nothing has happened yet. */
export function freshRoom(rules: Rules, campaign: Campaign, { room, depth }: RunRecord): Room {
  const { generator } = roomPlanOf(campaign, depth);
  return start('room', {
    generated: generator && !room.layout ? generateLayout(rules, generator, depth, room.seed) : null,
  });
}

/** The id of the Keeper's unit. Each room counts ids from it afresh, so a resumed room rolls as it did. */
const KEEPER_ID = 1;

/** What the Keeper's unit starts from. */
export const keeperOf = (campaign: Campaign, run: RunRecord, at: Point = { x: 0, y: 0 }) =>
  ({
    id: KEEPER_ID,
    kind: 'keepers',
    definition: run.keeper || campaign.keeper,
    side: 'keeper',
    at,
  }) as const;

function keeperStart({ layout, terrain }: Sim): Point {
  const { width, height, tileSize } = terrain;
  const [crystal] = layout.crystalPositions;
  const wanted = layout.keeperStart ?? (crystal && { x: crystal.x, y: crystal.y - tileSize });
  return freePoint(
    terrain,
    wanted ?? centerOf(terrain, Math.floor(height / 2) * width + Math.floor(width / 2)),
  );
}

/** A copy of what a unit brings along, less any status that no pack has any more. */
function brought(sim: Sim, lasting: Lasting): Lasting {
  const copy = structuredClone(lasting);
  return { ...copy, statuses: copy.statuses.filter(({ definition }) => lookUp(sim, 'statuses', definition)) };
}

function bringFollowers(sim: Sim): void {
  const { run, units } = sim.world;
  for (const [index, id] of run.monsters.entries()) {
    if (!Object.hasOwn(sim.rules.content.monsters, id)) continue;
    const isFree = (tile: number) => !obstacleAt(sim, 'monsters', centerOf(sim.terrain, tile));
    const lasting = run.monsterStates[index];
    spawnUnit(
      sim,
      'monsters',
      id,
      'keeper',
      nearestTile(sim.terrain, units[0], isFree) ?? units[0],
      lasting && brought(sim, lasting),
    );
  }
}

/** Clears the World and lays out the run's room: the ground, the Keeper, the layout's placements and the followers. */
export function layOutRoom(sim: Sim): void {
  const { world, campaign, rules } = sim;
  const { run } = world;
  world.random = diceFor(run.room.seed, 'room').random;
  world.nextId = KEEPER_ID + 1;
  world.room = Object.assign(freshRoom(rules, campaign, run), { since: world.time, phaseSince: world.time });
  Object.assign(world, start('stage', {}));
  world.units = [start('unit', { ...keeperOf(campaign, run), time: world.time })];
  refreshGround(sim);

  const own = brought(sim, {
    modifiers: run.modifiers,
    statuses: run.statuses,
    variables: run.keeperVariables,
    patch: null,
    spent: [],
  });
  const keeper = makeUnit(sim, keeperOf(campaign, run, keeperStart(sim)), own);
  keeper.hp = keeper.maxHp * run.health;
  world.units = [keeper];
  sim.crowd.reset(world, sim.terrain);
  raise(sim, { on: 'room-start' });
  raise(sim, { on: 'spawn', unit: keeper.id });
  raiseItemSpawns(sim);
  raiseStatusSpawns(sim, keeper, keeper.statuses);
  // Before any other unit is made, so that its health can depend on them.
  for (const id of run.mutators.filter((mutator) => !run.rewards.includes(mutator))) grantReward(sim, id);
  place(sim, keyed(sim.layout.placements));
  bringFollowers(sim);
}

/** What lasts of a unit. Ids count anew in each room, so its statuses no longer name who applied them. */
const lastingOf = ({ modifiers, statuses, variables, patch, spent }: Unit): Lasting => ({
  modifiers: modifiers.filter(({ until }) => until === 0),
  statuses: statuses
    .filter(({ until }) => until === 0)
    .map((status) => ({ ...status, since: 0, dueAt: 0, cause: { ...status.cause, unit: 0, trap: 0 } })),
  variables,
  patch,
  spent: spent.filter(isActionKey),
});

/** Notes in the run what carries on from the room that is being left. */
export function packUp(sim: Sim): void {
  const { world, campaign, crowd } = sim;
  const { run } = world;
  const [keeper] = world.units;
  abandon(run.ledger, world.gold);
  world.gold = [];
  run.health = Math.min(1, keeper.hp / keeper.maxHp + campaign.carry.healing);
  ({ modifiers: run.modifiers, statuses: run.statuses, variables: run.keeperVariables } = lastingOf(keeper));
  const followers = crowd
    .of('keeper')
    .flatMap((unit) => {
      const definition = definitionOf(sim, unit);
      const follows = 'follows' in definition && definition.follows && unit.hp > 0 && isOwned(unit);
      return follows ? { unit, cost: priceOf(sim, definition).cost } : [];
    })
    .sort((a, b) => b.cost - a.cost)
    .slice(0, campaign.carry.monsters);
  run.monsters = followers.map(({ unit }) => unit.definition);
  run.monsterStates = followers.map(({ unit }) => lastingOf(unit));
}
