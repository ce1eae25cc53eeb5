import type { GameEvent } from '@lair/sim';
import type { Stage } from '../scene/frame.ts';

type Cue = keyof Stage['campaign']['looks']['sounds'];

const PLAIN: Partial<Record<GameEvent['type'], Cue>> = {
  heal: 'heal',
  crystalMended: 'heal',
  death: 'death',
  ability: 'ability',
  item: 'levelUp',
  levelUp: 'levelUp',
  tileHit: 'hit',
  miss: 'shoot',
  pickup: 'gold',
  theft: 'theft',
  purchase: 'buy',
  sale: 'buy',
  refused: 'refuse',
  wave: 'wave',
};

const PHASES: Partial<Record<string, Cue>> = { result: 'levelUp', won: 'victory', lost: 'defeat' };

/** The role of the sound by which an event is heard, if it is. */
export function cueOf(event: GameEvent, { world, content }: Stage): Cue | undefined {
  switch (event.type) {
    case 'damage':
      return event.unit === world.units[0].id ? 'keeperHit' : 'hit';
    case 'attack':
      return event.projectile === undefined ? undefined : 'shoot';
    case 'crystalHit':
      return event.broken ? 'crystalBreak' : 'crystalHit';
    case 'trap':
      return content.traps[event.definition]?.oneTime ? 'trap' : undefined;
    case 'phase':
      return PHASES[event.phase];
    default:
      return PLAIN[event.type];
  }
}
