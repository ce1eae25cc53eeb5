import type { GameEvent, Point } from '@lair/sim';
import { drawGlow, drawThing, type Appearance } from './appearance.ts';
import { COLORS, type Frame, type Stage } from './frame.ts';
import { FRAME_TO_BODY } from './units.ts';

/** Something that is drawn for a moment. `progress` runs from 0 to 1. */
export interface Flourish {
  seconds: number;
  /** It is all movement, and says nothing: reduced motion leaves it out. */
  ornament?: boolean;
  draw(frame: Frame, progress: number): void;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

function number(text: string, color: string, { x, y }: Point, size = 9): Flourish {
  const drift = (Math.random() - 0.5) * 14;
  return {
    seconds: 0.85,
    draw({ brush, calm }, progress) {
      const travel = calm ? 0.5 : easeOut(progress);
      brush.digits(
        text,
        color,
        { x: x + drift * travel, y: y - 14 - 14 * travel },
        size,
        Math.min(1, 3 * (1 - progress)),
      );
    },
  };
}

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
    brush.shape('glow', color, at, size * 1.3, 0.7 * (1 - progress));
    brush.shape('ring', color, at, size, 0.8 * (1 - progress));
  },
});

const shot = (sprite: string, from: Point, to: Point, size: number): Flourish => ({
  seconds: 0.14,
  draw(frame, progress) {
    const at = { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress - 4 };
    if (frame.skin === 'glyphs') return frame.brush.digits('*', COLORS.white, at, size);
    drawGlow(frame, { sprite }, at, size * 2.5, 0.5);
    drawThing(frame, { sprite }, at, size, { angle: Math.atan2(to.y - from.y, to.x - from.x) });
  },
});

const fall = (look: Appearance & { size: number }, at: Point): Flourish => ({
  seconds: 0.5,
  ornament: true,
  draw(frame, progress) {
    if (frame.skin === 'glyphs') return;
    const stance = { angle: easeOut(progress) * 1.5, opacity: 1 - progress, flash: progress < 0.15 };
    drawThing(frame, look, at, look.size * FRAME_TO_BODY, stance);
  },
});

const figure = (amount: number) => String(Math.max(1, Math.round(amount)));

/** How an event is seen. */
export function flourishesOf(
  event: GameEvent,
  { content, campaign, world, layout, terrain }: Stage,
): Flourish[] {
  switch (event.type) {
    case 'attack': {
      const far = Math.hypot(event.to.x - event.x, event.to.y - event.y) > 2 * terrain.tileSize;
      const sprite = event.projectile ?? (far ? campaign.looks.sprites.projectile : undefined);
      return sprite === undefined ? [] : [shot(sprite, event, event.to, 14)];
    }
    case 'ability':
      return event.projectile === undefined ? [] : [shot(event.projectile, event, event.to, 26)];
    case 'damage':
      if (event.amount <= 0) return [];
      return [
        sparks(COLORS.white, event, 3, 12),
        number(figure(event.amount), event.side === 'keeper' ? COLORS.danger : COLORS.white, event),
      ];
    case 'miss':
      return [number('×', COLORS.stone, event, 11)];
    case 'heal':
      return event.amount > 0 ? [number(`+${figure(event.amount)}`, COLORS.good, event)] : [];
    case 'death': {
      const look = content[event.kind][event.definition];
      return [...(look ? [fall(look, event)] : []), sparks(COLORS.stone, event, 8, 20)];
    }
    case 'teleport':
      return [wave(COLORS.good, event, 16), sparks(COLORS.good, event, 10, 22)];
    case 'blast':
      return [wave(COLORS.fire, event, event.radius), sparks(COLORS.gold, event, 14, event.radius)];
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
