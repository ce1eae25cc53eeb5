// Rules that are well formed, and cannot do what they seem to say. All are warnings, since format 1 allowed many.
import {
  isFields,
  type CheckContext,
  type Content,
  type Finding,
  type Kind,
  type Path,
} from '@lairsmith/packs';
import { usesIn } from '../uses.ts';

type Fields = Record<string, unknown>;
type Slip = [key: string, message: string, hint?: string];

/** The keys under which a definition may hold triggers or effects, at any depth. */
const WAYS_TO_RULES = ['abilities', 'triggers', 'effects', 'ability', 'choices', 'rooms', 'routes', 'areas'];

/** Effects that do nothing without one of these keys. */
const NEEDS: Partial<Record<string, string[]>> = {
  SET: ['value', 'add'],
  SPAWN: ['monster', 'hero', 'trap', 'item'],
  TRANSFORM: ['monster', 'hero', 'trap'],
  GIVE: ['item', 'reward'],
};

const FOR_UNITS = 'DAMAGE HEAL SLOW WEAKEN HASTE STATUS CURE CONVERT KNOCKBACK TELEPORT'.split(' ');

const TRAP_STATS = ['power', 'radius', 'every'];

function* effectSlips(effect: Fields): Generator<Slip> {
  const { use, to, radius, limit, pick } = effect as Fields & { use: string };
  const isPlural = to === 'enemies' || to === 'allies' || to === 'traps' || to === 'tiles';
  const hint = 'Add "to": "enemies" or "allies".';
  // A pack's own plugin may give these keys a meaning.
  if (use.includes(':')) return;
  if (radius !== undefined && !isPlural)
    yield ['radius', 'This reaches one unit, whatever its "radius".', hint];
  if (limit !== undefined && !isPlural) yield ['limit', 'This reaches one unit, whatever its "limit".', hint];
  if (pick !== undefined && limit === undefined)
    yield ['pick', 'Without a "limit", this reaches all, whatever its "pick".', 'Add "limit": 1.'];
  if ((to === 'traps' || to === 'tiles') && pick !== undefined && pick !== 'nearest')
    yield ['pick', `Of ${to}, it is always the nearest.`];
  if (to === 'tiles' && [...FOR_UNITS, 'STAT'].includes(use))
    yield ['to', `${use} works on units, not on tiles.`, 'SET_TILE, SPAWN and SHOW work on tiles.'];
  if (to === 'traps' && use === 'STAT' && !TRAP_STATS.includes(effect.stat as string))
    yield ['stat', `A trap has no such stat. It has: ${TRAP_STATS.join(', ')}.`];
  if (to === 'traps' && (FOR_UNITS.includes(use) || (use === 'TRANSFORM' && effect.trap === undefined)))
    yield ['to', `${use} works on units, not on traps.`, 'STAT, TRANSFORM and REMOVE work on traps.'];
  const needs = NEEDS[use];
  if (needs?.every((key) => effect[key] === undefined))
    yield ['use', `This ${use} does nothing.`, `Give it one of: ${needs.join(', ')}.`];
}

/** Whether an effect works on the unit that it reaches, and does not say which that is. */
function isUnaimed({ use, to, variable, trap }: Fields, { content }: CheckContext): boolean {
  if (to !== undefined) return false;
  // An aimed TELEPORT is a blink, and is meant for its user.
  if (use === 'TELEPORT') return false;
  if (use === 'SET') return (content.variables?.[variable as string] as Fields | undefined)?.scope === 'unit';
  return [...FOR_UNITS, 'STAT', 'TRANSFORM'].includes(use as string) && trap === undefined;
}

/** Effects that reach another unit than one would think, because of the trigger or action that they are in. */
function* aimSlips({ on, aim, effects }: Fields, path: Path, context: CheckContext): Generator<Finding> {
  const [message, hint] =
    on === 'kill' || on === 'unit-death'
      ? [
          'This reaches the unit that has died, and so does nothing.',
          'For the one that has the trigger, add "to": "self".',
        ]
      : aim === 'point' || aim === 'tile'
        ? [
            'This reaches the one who uses the action, wherever it is aimed.',
            'Add "to": "enemies" and a "radius", or if that is meant, "to": "self".',
          ]
        : [];
  for (const [index, effect] of message ? (effects as Fields[]).entries() : [])
    if (isUnaimed(effect, context))
      yield {
        severity: 'warning',
        code: 'idle-rule',
        message: message!,
        hint,
        path: [...path, 'effects', index],
      };
}

const isGivenTime = (status: string, content: Content) =>
  usesIn(content, 'STATUS').some(
    (use) => use.seconds !== undefined && (use.status === status || (use.status as string).startsWith('#')),
  );

function* triggerSlips(
  { on, every, signal }: Fields,
  holder: Fields,
  context: CheckContext,
): Generator<Slip> {
  if (on !== 'timer' && every !== 1)
    yield [
      'every',
      `Only a timer has "every", and this waits for "${on as string}".`,
      'To act every so many times, count with SET.',
    ];
  if (on !== 'signal' && signal !== undefined)
    yield ['signal', `Only "on": "signal" hears a word, and this waits for "${on as string}".`];
  if (on === 'expire' && holder.seconds === undefined && !isGivenTime(context.id, context.content))
    yield ['on', 'This status never runs out of time.', 'Give it "seconds".'];
  if (on === 'enter' && holder.solid === true && !holder.hp && !holder.reachesFliers)
    yield ['on', 'No unit can step on a solid tile.', 'Did you mean "bump"?'];
  if (on === 'slam' && holder.solid === false)
    yield ['on', 'Only a solid tile stops a unit that is thrown.', 'Did you mean "enter"?'];
  if (on === 'bump' && holder.solid === false)
    yield ['on', 'The Keeper bumps only into a solid tile.', 'Did you mean "enter"?'];
}

function* slipsWithin(value: unknown, path: Path, holder: Fields, context: CheckContext): Generator<Finding> {
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* slipsWithin(item, [...path, index], holder, context);
  if (!isFields(value)) return;
  const list = path.at(-2);
  const isTrigger = list === 'triggers' || list === 'abilities';
  const slips =
    list === 'effects' ? effectSlips(value) : isTrigger ? triggerSlips(value, holder, context) : [];
  for (const [key, message, hint] of slips)
    yield { severity: 'warning', code: 'idle-rule', message, hint, path: [...path, key] };
  if (isTrigger || path.length === 0) yield* aimSlips(value, path, context);
  // The parameters of a pack's own plugin may look like rules, and be none.
  if (typeof value.use === 'string' && value.use.includes(':')) return;
  for (const key of WAYS_TO_RULES)
    if (value[key]) yield* slipsWithin(value[key], [...path, key], holder, context);
}

const isEmpty = (value: unknown) => !value || (Array.isArray(value) && value.length === 0);

/** A kind that also warns of its idle rules, if it can have rules. */
export function withRuleWarnings(kind: Kind): Kind {
  if (!WAYS_TO_RULES.some((key) => kind.schema.properties?.[key])) return kind;
  return {
    ...kind,
    *check(definition: Fields, context) {
      yield* kind.check?.(definition, context) ?? [];
      if (WAYS_TO_RULES.some((key) => !isEmpty(definition[key])))
        yield* slipsWithin(definition, [], definition, context);
    },
  };
}
