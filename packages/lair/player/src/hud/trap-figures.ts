import { findDefinition, TICKS_PER_SECOND, trapDamage, trapNumbers, type ActionOffer } from '@lair/sim';
import type { PlayScreen } from '../screens/parts.ts';
import { clockTime, duration, figure } from './figures.ts';

/** The trap that an upgrade turns its own into. */
export function trapAfter({ as, action }: ActionOffer): string | undefined {
  const { trap } = (action.effects.find(({ use }) => use === 'TRANSFORM') ?? {}) as { trap?: string };
  return as === 'upgrade' ? trap : undefined;
}

/** A trap's damage, rate and reach as they stand in this run. */
export function trapFigures(screen: PlayScreen, trap: string) {
  const { words, play } = screen;
  const { world, rules } = play.run;
  const { radius, every } = trapNumbers(world, rules, trap);
  const damage = trapDamage(world, rules, trap);
  const time = duration(screen, clockTime(screen, every * TICKS_PER_SECOND));
  const isOneTime = findDefinition(world, rules, 'traps', trap)?.oneTime;
  return {
    damage: damage === undefined ? undefined : figure(Math.round(10 * damage) / 10),
    rate: isOneTime ? words.say('trap-once') : words.say('trap-every', { time }),
    reach: Math.round(radius),
  };
}

/** The same in one line. */
export function trapLine(screen: PlayScreen, trap: string): string {
  const { words } = screen;
  const { damage, rate, reach } = trapFigures(screen, trap);
  const work = damage ? `${words.say('trap-damage')} ${damage}` : words.say('lasts');
  return `${work} ${rate} · ${words.say('range')}\u00a0${reach}`;
}
