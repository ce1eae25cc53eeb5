// Whom an effect reaches, which depends on the rule that it is in.
import {
  asFields,
  asList,
  asString,
  valueAt,
  type Definition,
  type Fields,
  type Library,
} from '@lairsmith/editor/toolkit';
import type { Path } from '@lairsmith/packs';
import type { EventName } from '@lair/sim';

const ON_UNITS = 'DAMAGE HEAL SLOW WEAKEN HASTE STAT STATUS CURE CONVERT KNOCKBACK TELEPORT'.split(' ');

/** Whether it matters which unit an effect reaches. Of a pack's own plugin, that is assumed. */
export function worksOnUnit(effect: Fields, library: Library): boolean {
  const use = asString(effect.use) ?? '';
  if (use === 'SET')
    return library.get('variables', asString(effect.variable) ?? '')?.inGame.scope === 'unit';
  if (use === 'TRANSFORM' || use === 'REMOVE') return !effect.trap;
  if (use === 'SPAWN') return effect.atTarget === true;
  if (use === 'GOLD') return effect.how === 'drop';
  return ON_UNITS.includes(use) || use.includes(':');
}

/** The other unit of each event that has one. */
const OTHERS: Partial<Record<EventName, string>> = {
  hit: 'the unit that is hit',
  miss: 'the unit that is missed',
  hurt: 'the attacker',
  dodge: 'the attacker',
  death: 'the killer',
  kill: 'the unit that died',
  enter: 'the unit that enters',
  leave: 'the unit that leaves',
  bump: 'the Keeper',
  slam: 'the unit thrown',
  'unit-spawn': 'the unit that spawns',
  'unit-death': 'the unit that died',
  purchase: 'the monster bought, if any',
  sale: 'the monster sold, if any',
  act: 'the unit aimed at, if any',
  'crystal-hit': 'the unit that hit it',
  'trap-sprung': 'the unit that sprang it',
  signal: 'the sender',
};

function selfOf({ kind, id, inGame }: Definition, library: Library): string {
  if (kind.name === 'statuses') return 'its bearer';
  if (kind.name === 'monsters' || kind.name === 'heroes') return 'the unit itself';
  const names: unknown[] = [id, ...asList(inGame.tags).map((tag) => `#${String(tag)}`)];
  const lists = (monster: Definition) => asList(monster.inGame.actions).some((name) => names.includes(name));
  return kind.name === 'actions' && library.usable('monsters').some(lists)
    ? 'its user itself'
    : 'the Keeper itself';
}

/** The other unit of the list of effects at a path, if it has one. */
function otherOf(definition: Definition, list: Path): string | undefined {
  const kind = definition.kind.name;
  const path = list.slice(0, -1);
  const { on, use, aim } = asFields(valueAt(definition.value, path));
  // An answer goes on with the units of its dialog.
  if (path.at(-2) === 'choices') return otherOf(definition, path.slice(0, -3));
  if (use !== undefined) return 'the unit that is hit';
  if (on === 'timer' && (kind === 'tiles' || path[0] === 'areas')) return 'each unit there';
  if (on === 'spawn' && kind === 'statuses') return 'the unit that applied it';
  if (on !== undefined) return OTHERS[on as EventName];
  if (aim === 'unit') return 'the unit aimed at';
  return kind === 'traps' ? OTHERS['trap-sprung'] : undefined;
}

/** Each value of `to` in words, for the effect at a path. */
export function reachInWords(definition: Definition, effect: Path, library: Library): Record<string, string> {
  const self = selfOf(definition, library);
  const isShot = valueAt(definition.value, [...effect, 'use']) === 'SHOOT';
  const other =
    otherOf(definition, effect.slice(0, -1)) ??
    (isShot && isAimedAtPlace(definition, effect.slice(0, -1)) ? 'the aim' : self);
  return { other, self, keeper: 'the Keeper', enemies: 'enemies', allies: 'allies', traps: 'traps' };
}

function isAimedAtPlace({ kind, value }: Definition, list: Path): boolean {
  if (kind.name === 'keepers') return list.join() === 'ability,effects';
  return list.join() === 'effects' && (value.aim === 'point' || value.aim === 'tile');
}

/** Whom a new effect reaches at first. Aimed at a place and with no `to`, it would fall on whoever aims. */
export function firstReach(
  definition: Definition,
  list: Path,
  effect: Fields,
  library: Library,
): Fields | undefined {
  if (!isAimedAtPlace(definition, list) || !worksOnUnit(effect, library)) return undefined;
  const before = asList(valueAt(definition.value, list))
    .map(asFields)
    .findLast(({ to }) => to !== undefined && to !== 'traps');
  return before && { to: before.to, ...(before.radius !== undefined && { radius: before.radius }) };
}
