// What a trap does to a foe, read from previews of its effects.
import { imagine, trapNumbers, type Change, type Imagined } from '@lair/sim';
import type { Situation } from '../style.ts';

/** The share of a shot's further hits that find someone: those in its line, and those that it jumps to. */
const [PIERCED, CHAINED] = [0.35, 0.6];
/** A foe that cannot move counts as this slow, since it is seldom held for good. */
const HELD = 0.6;

/** What one springing of a trap does to one foe. */
export interface Harm {
  damage: number;
  /** The damage a second, and the seconds, of what it leaves on the foe. */
  lingers: number;
  seconds: number;
  /** What it multiplies the foe's speed by, and the damage that the foe takes. */
  speed: number;
  damageTaken: number;
  /** How far it throws the foe, in pixels. */
  thrown: number;
}

/** The damage among some changes, as a foe would take it. */
export const damageOf = (foe: Imagined, changes: readonly Change[]): number =>
  changes.reduce(
    (sum, change) => sum + (change.do === 'damage' ? foe.takes(change.amount, change.element) : 0),
    0,
  );

function addStatus({ world, rules }: Situation, harm: Harm, foe: Imagined, id: string, power: number): void {
  const status = rules.content.statuses[id];
  if (!status || foe.isImmuneTo(id)) return;
  const bearer = imagine(world, rules, foe.unit, id);
  const elements = [undefined, ...Object.keys(rules.content.elements)];
  const taken = (who: Imagined) => elements.reduce((sum, element) => sum + who.takes(1, element), 0);
  for (const { on, every, effects } of status.triggers)
    if (on === 'timer')
      harm.lingers += (power * damageOf(bearer, bearer.suffers(effects))) / Math.max(every, 0.1);
  harm.seconds = Math.max(harm.seconds, status.seconds ?? 10);
  harm.speed *= status.disables.includes('move') ? HELD : bearer.unit.speed / (foe.unit.speed || 1);
  harm.damageTaken *= taken(bearer) / (taken(foe) || 1);
}

/** What one springing of a trap of a definition would do to a foe. */
export function harmOf(situation: Situation, trap: string, foe: Imagined): Harm {
  const { world, rules } = situation;
  const { power } = trapNumbers(world, rules, trap);
  const harm = { damage: 0, lingers: 0, seconds: 0, speed: 1, damageTaken: 1, thrown: 0 };
  const add = (changes: Change[], hits: number, isShot: boolean) => {
    harm.damage += hits * power * damageOf(foe, changes);
    for (const change of changes)
      if (change.do === 'status') addStatus(situation, harm, foe, change.status, power);
      else if (change.do === 'push') harm.thrown += change.x * foe.knockback;
      else if (change.do === 'modify' && (change.stat === 'speed' || change.stat === 'damageTaken'))
        harm[change.stat] *= change.mul ?? 1;
      else if (change.do === 'shoot' && !isShot)
        add(
          foe.suffers(change.effects, trap),
          1 + PIERCED * (change.pierce ?? 0) + CHAINED * (change.chain ?? 0),
          true,
        );
  };
  const { effects, affects } = rules.content.traps[trap]!;
  if (affects === 'enemies' && foe.springs(trap)) add(foe.suffers(effects, trap), 1, false);
  return harm;
}
