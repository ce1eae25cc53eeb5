import type { Rules } from '../content.ts';
import { generateLayout } from '../generators/generating.ts';
import type { Point } from '../geometry.ts';
import { abandon } from '../gold/ledger.ts';
import { keyed } from '../keys.ts';
import { place } from './placing.ts';
import { centerOf, freePoint, nearestTile } from '../layouts/terrain.ts';
import { diceFor } from '../random.ts';
import { obstacleAt } from '../shop/shop.ts';
import { held, refreshGround, type Sim } from '../sim.ts';
import { spawnUnit } from '../units/spawning.ts';
import { refreshUnit } from '../units/stats.ts';
import { start, type Room, type RunRecord, type Unit } from '../world.ts';
import type { Campaign } from './kinds.ts';
import { roomPlanOf } from './routes.ts';

/** The state of a room in which nothing has happened yet. */
export function freshRoom(rules: Rules, campaign: Campaign, { room, depth }: RunRecord): Room {
  const { generator } = roomPlanOf(campaign, depth);
  return start('room', {
    generated: generator && !room.layout ? generateLayout(rules, generator, depth, room.seed) : null,
  });
}

/** The id of the Keeper's unit. Each room counts ids from it afresh, so a resumed room rolls as it did. */
const KEEPER_ID = 1;

/** The Keeper's unit, before it has its place and its numbers. */
export const freshKeeper = ({ keeper: definition }: Campaign, time: number): Unit =>
  start('unit', { id: KEEPER_ID, kind: 'keepers', definition, side: 'keeper', at: { x: 0, y: 0 }, time });

function keeperStart({ layout, terrain }: Sim): Point {
  const { width, height, tileSize } = terrain;
  const [crystal] = layout.crystalPositions;
  const wanted = layout.keeperStart ?? (crystal && { x: crystal.x, y: crystal.y - tileSize });
  return freePoint(
    terrain,
    wanted ?? centerOf(terrain, Math.floor(height / 2) * width + Math.floor(width / 2)),
  );
}

/** Clears the World and lays out the run's room: the ground, the Keeper, the layout's placements and the followers. */
export function layOutRoom(sim: Sim): void {
  const { world, campaign, rules } = sim;
  const { run } = world;
  world.random = diceFor(run.room.seed, 'room').random;
  world.nextId = KEEPER_ID + 1;
  world.room = freshRoom(rules, campaign, run);
  Object.assign(world, start('stage', {}));
  const keeper = freshKeeper(campaign, world.time);
  world.units = [keeper];
  refreshGround(sim);

  Object.assign(keeper, (keeper.home = keeperStart(sim)));
  keeper.modifiers = structuredClone(run.modifiers);
  refreshUnit(sim, keeper);
  keeper.hp = keeper.maxHp * run.health;
  place(sim, keyed(sim.layout.placements));
  for (const [index, id] of run.monsters.entries()) {
    if (!Object.hasOwn(rules.content.monsters, id)) continue;
    const at = nearestTile(
      sim.terrain,
      keeper,
      (tile) => !obstacleAt(sim, 'monsters', centerOf(sim.terrain, tile)),
    );
    const follower = spawnUnit(sim, 'monsters', id, 'keeper', at ?? keeper);
    follower.modifiers = structuredClone(run.monsterModifiers?.[index] ?? []);
    refreshUnit(sim, follower);
  }
}

const lastingModifiers = ({ modifiers }: Unit) => modifiers.filter(({ until }) => until === 0);

/** Notes in the run what carries on from the room that is being left. */
export function packUp(sim: Sim): void {
  const { world, campaign, crowd } = sim;
  const { run } = world;
  const [keeper] = world.units;
  const costOf = (unit: Unit) => held(sim, 'monsters', unit.definition).cost;
  abandon(run.ledger, world.gold);
  world.gold = [];
  run.health = Math.min(1, keeper.hp / keeper.maxHp + campaign.carry.healing);
  run.modifiers = lastingModifiers(keeper);
  const followers = crowd
    .of('keeper')
    .filter((unit) => unit.kind === 'monsters' && unit.hp > 0)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, campaign.carry.monsters);
  run.monsters = followers.map(({ definition }) => definition);
  run.monsterModifiers = followers.map(lastingModifiers);
}
