// What things are worth to a bot, read from definitions and previews alone, so that it holds of any mod's.
// The scale is about one point for one point of an enemy's health.
import { formulaRange, type Formula } from '@lairsmith/packs';
import {
  buildTerrain,
  distance,
  imagine,
  routeThrough,
  stageOf,
  startScope,
  tileAt,
  type Change,
  type Definition,
  type Terrain,
  type Unit,
} from '@lair/sim';
import { homeOf } from './defense/lanes.ts';
import { plannedStand } from './defense/stand.ts';
import type { Situation } from './style.ts';

/** For what a bot cannot weigh, but takes to be good since the player was offered it. */
const SOMETHING = 15;

/** How much of a fighter a monster or a hero is. */
export function mightOf({ world, rules }: Situation, unit: Definition<'monsters' | 'heroes'>): number {
  const scope = startScope(rules.content, world.run.depth);
  const mean = (formula: Formula) =>
    formulaRange(formula, (name, word) => (name === 'depth' || word ? scope(name, word) : 1)).mean;
  const boosts = world.run.boosts.filter(({ tag }) => unit.tags.includes(tag)).length;
  const might = Math.sqrt(
    Math.max(0, mean(unit.hp) * mean(unit.attack)) / Math.max(0.1, mean(unit.attackInterval)),
  );
  return might * (1 + mean(unit.range) / 150) * (1 + unit.abilities.length / 5) * (1 + boosts / 4);
}

const mightOfId = (situation: Situation, kind: Unit['kind'], id: string) => {
  const definition = kind === 'keepers' ? undefined : situation.rules.content[kind][id];
  return definition ? mightOf(situation, definition) : 0;
};

/** What a status that lasts adds to one of the Keeper's monsters. */
function worthOfTraining(situation: Situation, unit: Unit, id: string): number {
  const { world, rules } = situation;
  const [before, after] = [undefined, id].map((status) => imagine(world, rules, unit, status).unit) as [
    Unit,
    Unit,
  ];
  const growth = Math.sqrt((after.maxHp / before.maxHp) * (before.attackTicks / after.attackTicks));
  const tricks = rules.content.statuses[id]?.triggers.length ?? 0;
  return Math.max(1, mightOfId(situation, unit.kind, unit.definition) * (growth * (1 + tricks / 3) - 1));
}

/** A wall is worth the longer way that it makes heroes walk, and a barricade in a gate the time that it holds them. */
function worthOfTile(situation: Situation, { tile: id, x, y }: Extract<Change, { do: 'set-tile' }>): number {
  const { world, rules } = situation;
  const { layout, terrain } = stageOf(world, rules);
  const tile = rules.content.tiles[id];
  if (!tile?.solid) return tile && (tile.speed < 1 || tile.triggers.length > 0) ? SOMETHING : 0;
  if (world.phase === 'night') return 0;
  const isGate = plannedStand(situation).gate.some((square) => distance(square, { x, y }) === 0);
  if (tile.hp && isGate) return Math.sqrt(tile.hp);
  const home = homeOf(situation);
  const wayOver = (ground: Terrain) =>
    layout.entrances.reduce(
      (sum, from) => sum + (routeThrough(ground, [from, ...from.waypoints, home])?.length ?? 0),
      0,
    );
  const tiles = { ...world.room.tiles, [tileAt(terrain, x, y)]: id };
  const detour =
    wayOver(buildTerrain(layout, rules.content.tiles, world.room.tileDamage, tiles)) - wayOver(terrain);
  return detour / (tile.hp ? 8 : 2);
}

/** What a change to one unit is worth. A status or a modifier is taken to help an ally and to hinder an enemy. */
function worthOnUnit(situation: Situation, change: Change, unit: Unit, isFighting: boolean): number {
  const sign = unit.side === 'keeper' ? 1 : -1;
  switch (change.do) {
    case 'damage':
      return -sign * Math.min(change.amount, unit.hp);
    case 'heal':
      // A healing is kept until at least half of it is of use.
      return unit.maxHp - unit.hp >= Math.min(change.amount, unit.maxHp) / 2 ? sign * change.amount : 0;
    case 'status': {
      const { maxStacks = 1, seconds } = situation.rules.content.statuses[change.status] ?? {};
      const isFull = unit.statuses.some(
        ({ definition, stacks }) => definition === change.status && stacks >= maxStacks,
      );
      const lasts = (change.seconds ?? seconds) === undefined;
      if (isFull || (!lasts && !isFighting)) return 0;
      return lasts && sign > 0 && unit.kind === 'monsters'
        ? worthOfTraining(situation, unit, change.status)
        : SOMETHING;
    }
    case 'modify':
      return change.seconds === undefined || isFighting ? SOMETHING : 0;
    case 'cure':
      return unit.statuses.some(({ cause }) => cause.side !== unit.side) ? sign * SOMETHING : 0;
    case 'transform':
      return (
        sign *
        (mightOfId(situation, change.kind, change.definition) -
          mightOfId(situation, unit.kind, unit.definition))
      );
    case 'convert':
      return sign < 0 ? 2 * mightOfId(situation, unit.kind, unit.definition) : 0;
    case 'remove':
      return -sign * unit.hp;
    case 'push':
    case 'teleport':
      return sign < 0 ? SOMETHING / 3 : 0;
    default:
      return 0;
  }
}

function worthOfChange(situation: Situation, change: Change, isFighting: boolean): number {
  const { world, rules } = situation;
  switch (change.do) {
    case 'shoot':
      return isFighting ? SOMETHING * (1 + (change.pierce ?? 0) / 2 + (change.chain ?? 0) / 2) : 0;
    case 'spawn':
      return (
        ((change.side ?? 'keeper') === 'keeper' ? 1 : -1) *
        mightOfId(situation, change.kind, change.definition)
      );
    case 'set-tile':
      return change.area === undefined ? worthOfTile(situation, change) : SOMETHING;
    case 'give-gold':
    case 'drop-gold':
      return change.amount / 2;
    case 'spend-gold':
    case 'steal-gold':
      return -change.amount / 2;
    case 'mend-crystal':
      return Math.min(change.amount, (stageOf(world, rules).campaign.crystal?.hp ?? 0) - world.run.crystalHp);
    case 'win':
      return Infinity;
    case 'lose':
      return -Infinity;
    case 'modify-trap':
      return change.seconds === undefined || isFighting ? SOMETHING : 0;
    case 'boost':
    case 'transform-trap':
    case 'lay-trap':
    case 'give-item':
    case 'give-reward':
      return 2 * SOMETHING;
    case 'set':
    case 'signal':
    case 'dialog':
      return SOMETHING / 3;
    default: {
      const unit = 'unit' in change && world.units.find(({ id }) => id === change.unit);
      return unit ? worthOnUnit(situation, change, unit, isFighting) : 0;
    }
  }
}

/** What some changes are worth together. What wears off counts only in a fight. */
export const worthOf = (situation: Situation, changes: readonly Change[], isFighting: boolean): number =>
  changes.reduce((sum, change) => sum + worthOfChange(situation, change, isFighting), 0);
