import type { GameEvent } from '@lair/sim';
import type { Stage, UnitLook } from '../scene/frame.ts';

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
  shoot: 'shoot',
  pickup: 'gold',
  theft: 'theft',
  purchase: 'buy',
  sale: 'buy',
  refused: 'refuse',
  wave: 'wave',
};

const OWN: Partial<Record<GameEvent['type'], keyof UnitLook['sounds']>> = {
  spawn: 'spawn',
  attack: 'attack',
  damage: 'hurt',
  death: 'death',
};

const PHASES: Partial<Record<string, Cue>> = { result: 'levelUp', won: 'victory', lost: 'defeat' };

function cueOf(event: GameEvent, { world, content }: Stage): Cue | undefined {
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

/** The sound by which an event is heard, if it is: that of the unit that it befell, or else the campaign's. */
export function soundOf(event: GameEvent, stage: Stage, unit?: UnitLook): string | undefined {
  if (event.type === 'play') return event.sound;
  const [own, cue] = [OWN[event.type], cueOf(event, stage)];
  return (own && unit?.sounds[own]) ?? (cue && stage.campaign.looks.sounds[cue]);
}
