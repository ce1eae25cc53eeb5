import type { GameEvent, Point } from '@lair/sim';
import { animationOf, lengthOf, type FrameSequence } from '@lairsmith/core';
import { drawGlow, drawThing, type Appearance } from './appearance.ts';
import { COLORS, type Frame, type Stage, type UnitLook } from './frame.ts';
import { drawMissile, MISSILE_SIZE } from './projectiles.ts';
import { BODY_RISE, FRAME_TO_BODY } from './units.ts';

/** Something that is drawn for a moment. `progress` runs from 0 to 1. */
export interface Flourish {
  seconds: number;
  /** It is all movement, and says nothing: reduced motion leaves it out. */
  ornament?: boolean;
  draw(frame: Frame, progress: number): void;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

/** How long a number or a word floats. */
export const FLOAT_SECONDS = 0.85;
/** How long SHOW shows a picture that does not move. */
const STILL_SECONDS = 0.6;
const LONGEST_DEATH_SECONDS = 10;
const FADE_SECONDS = 0.4;

function floating({ x, y }: Point, write: (frame: Frame, at: Point, opacity: number) => void): Flourish {
  const drift = (Math.random() - 0.5) * 14;
  return {
    seconds: FLOAT_SECONDS,
    draw(frame, progress) {
      const travel = frame.calm ? 0.5 : easeOut(progress);
      write(frame, { x: x + drift * travel, y: y - 14 - 14 * travel }, Math.min(1, 3 * (1 - progress)));
    },
  };
}

/** `said` is a function for a number that may grow as it floats. */
const number = (
  said: string | (() => string),
  color: string,
  from: Point,
  size = 9,
  icon?: string,
): Flourish =>
  floating(from, (frame, at, opacity) => {
    const text = typeof said === 'string' ? said : said();
    frame.brush.digits(text, color, at, size, opacity);
    if (icon === undefined || frame.skin === 'glyphs') return;
    const beside = { x: at.x + size * (0.26 * text.length + 0.5), y: at.y };
    drawThing(frame, { sprite: icon }, beside, (0.9 * size) / (frame.content.sprites[icon]?.scale ?? 1), {
      opacity,
    });
  });

function sparks(color: string, { x, y }: Point, count: number, reach: number): Flourish {
  const flights = Array.from({ length: count }, () => ({
    angle: Math.random() * 2 * Math.PI,
    far: reach * (0.4 + 0.6 * Math.random()),
  }));
  return {
    seconds: 0.45,
    ornament: true,
    draw({ brush }, progress) {
      for (const { angle, far } of flights) {
        const away = far * easeOut(progress);
        const at = { x: x + Math.cos(angle) * away, y: y + Math.sin(angle) * away + 6 * progress ** 2 };
        brush.shape('disc', color, at, 3.2 * (1 - progress) + 0.3);
      }
    },
  };
}

const wave = (color: string, at: Point, radius: number): Flourish => ({
  seconds: 0.4,
  draw({ brush, calm }, progress) {
    const size = 2 * radius * (calm ? 1 : 0.3 + 0.8 * easeOut(progress));
    brush.shape('glow', color, at, size * 1.3, 0.4 * (1 - progress));
    brush.shape('ring', color, at, size, 0.8 * (1 - progress));
  },
});

const shot = (sprite: string | undefined, from: Point, to: Point, size: number): Flourish => ({
  seconds: 0.14,
  draw(frame, progress) {
    const way = { x: to.x - from.x, y: to.y - from.y };
    drawMissile(frame, sprite, { x: from.x + way.x * progress, y: from.y + way.y * progress }, way, size);
  },
});

/** The seconds that an animation takes to show once. */
const roundOf = (sequence: FrameSequence) =>
  sequence.frames.length > 1 && Number.isFinite(lengthOf(sequence)) ? lengthOf(sequence) : STILL_SECONDS;

function animation(event: Extract<GameEvent, { type: 'show' }>, { content, terrain }: Stage): Flourish[] {
  const { sprite, animation: state, size = terrain.tileSize } = event;
  const picture = content.sprites[sprite];
  if (!picture) return [];
  const once = roundOf(animationOf(picture, state));
  const { seconds = once } = event;
  const draw = (frame: Frame, progress: number) => {
    const opacity = Math.min(1, (1 - progress) * Math.max(8, seconds * 4));
    if (frame.skin === 'glyphs') {
      const color = picture.glow ?? COLORS.white;
      if (size > 1.5 * terrain.tileSize) frame.brush.shape('area', color, event, size, opacity);
      return frame.brush.digits('*', color, event, terrain.tileSize, opacity);
    }
    drawGlow(frame, { sprite }, event, size * 2, 0.4 * opacity);
    drawThing(frame, { sprite }, event, size, {
      state,
      opacity,
      seconds: frame.calm ? once / 2 : progress * seconds,
    });
  };
  return [{ seconds, draw }];
}

/** The dust of a tile that has changed. */
export const dustAt = (at: Point): Flourish => sparks(COLORS.stone, at, 8, 22);

const fall = (look: Appearance & { size: number }, at: Point): Flourish => ({
  seconds: 0.5,
  ornament: true,
  draw(frame, progress) {
    if (frame.skin === 'glyphs') return;
    const stance = { angle: easeOut(progress) * 1.5, opacity: 1 - progress, flash: progress < 0.15 };
    drawThing(frame, look, at, look.size * FRAME_TO_BODY, stance);
  },
});

/** A unit's own animation of its death, which plays once and fades on its last frame. */
function death(look: UnitLook, { x, y }: Point, sequence: FrameSequence, facing: number): Flourish {
  const round = Math.min(LONGEST_DEATH_SECONDS, roundOf(sequence));
  const seconds = round + FADE_SECONDS;
  const draw = (frame: Frame, progress: number) => {
    if (frame.skin === 'glyphs') return;
    drawThing(frame, look, { x, y: y - look.size * BODY_RISE }, look.size * FRAME_TO_BODY, {
      state: 'death',
      once: true,
      seconds: frame.calm ? round : progress * seconds,
      opacity: Math.min(1, ((1 - progress) * seconds) / FADE_SECONDS),
      stretchX: facing,
    });
  };
  return { seconds, draw };
}

const figure = (amount: number) => String(Math.max(1, Math.round(amount)));

/** How an event is seen. `unit` is the one that it befell, and a `facing` below 0 is to the left. */
export function flourishesOf(
  event: GameEvent,
  stage: Stage,
  unit: UnitLook | undefined,
  facing = 1,
): Flourish[] {
  const { content, campaign, world, layout, terrain } = stage;
  switch (event.type) {
    case 'attack': {
      const far = Math.hypot(event.to.x - event.x, event.to.y - event.y) > 2 * terrain.tileSize;
      if (!far && event.projectile === undefined) return [];
      return [shot(event.projectile ?? campaign.looks.sprites.projectile, event, event.to, MISSILE_SIZE)];
    }
    case 'ability':
      return event.projectile === undefined ? [] : [shot(event.projectile, event, event.to, 26)];
    case 'damage': {
      if (event.amount <= 0) return [];
      const { color, sprite } = content.elements[event.element ?? ''] ?? {};
      const plain = event.side === 'keeper' ? COLORS.danger : COLORS.white;
      return [
        sparks(color ?? COLORS.fire, event, 2, 12),
        number(() => figure(event.amount), color ?? plain, event, 9, sprite),
      ];
    }
    case 'immune':
      return [
        floating(event, ({ brush, words }, at, opacity) =>
          brush.word(words.say('resist-all'), COLORS.white, at, 8, opacity),
        ),
      ];
    case 'status': {
      const status = content.statuses[event.definition];
      return status && !status.hidden ? [sparks(status.color ?? COLORS.wild, event, 5, 16)] : [];
    }
    case 'transform':
      return [wave(COLORS.wild, event, 20), sparks(COLORS.white, event, 12, 26)];
    case 'impact':
      return [wave(COLORS.gold, event, 6), sparks(COLORS.gold, event, 4, 12)];
    case 'show':
      return animation(event, stage);
    case 'miss':
      return [number('×', COLORS.stone, event, 11)];
    case 'heal':
      return event.amount > 0 ? [number(`+${figure(event.amount)}`, COLORS.good, event)] : [];
    case 'death': {
      const own = content.sprites[unit?.sprite ?? '']?.animations.death;
      const body = unit ? [own ? death(unit, event, own, facing) : fall(unit, event)] : [];
      return [...body, sparks(COLORS.stone, event, 8, 20)];
    }
    case 'teleport':
      return [wave(COLORS.good, event, 16), sparks(COLORS.good, event, 10, 22)];
    case 'blast': {
      const { color } = content.elements[event.element ?? ''] ?? content.statuses[event.status ?? ''] ?? {};
      return [
        wave(color ?? COLORS.fire, event, event.radius),
        sparks(color ?? COLORS.gold, event, 14, event.radius),
      ];
    }
    case 'trap':
      return content.traps[event.definition]?.oneTime
        ? [wave(COLORS.white, event, 14), sparks(COLORS.white, event, 8, 20)]
        : [];
    case 'item':
    case 'purchase':
      return [wave(COLORS.good, event, 16), sparks(COLORS.gold, event, 6, 18)];
    case 'crystalHit':
      return [
        sparks(COLORS.crystal, event, event.broken ? 40 : 6, event.broken ? 70 : 22),
        number(figure(event.amount), COLORS.crystal, { x: event.x, y: event.y - 18 }),
      ];
    case 'crystalMended':
      return layout.crystalPositions.map((at) => number(`+${figure(event.amount)}`, COLORS.crystal, at));
    case 'tileHit':
      return [sparks('#c48d50', event, event.broken ? 16 : 3, 20)];
    case 'pickup':
      return [sparks(COLORS.gold, event, 1, 26)];
    case 'sale':
      return [number(`+${event.amount}`, COLORS.gold, event, 11)];
    case 'theft':
      return [number(`-${event.amount}`, COLORS.gold, event, 13), sparks(COLORS.gold, event, 12, 28)];
    case 'levelUp':
      return [wave(COLORS.gold, { ...world.units[0] }, 40)];
    default:
      return [];
  }
}

/** How hard an event shakes the screen, in pixels. */
export function shakeOf(event: GameEvent, { world }: Stage): number {
  if (event.type === 'crystalHit') return event.broken ? 6 : 1;
  if (event.type === 'ability') return 2;
  return event.type === 'damage' && event.unit === world.units[0].id ? 1.5 : 0;
}
