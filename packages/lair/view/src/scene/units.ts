import type { Unit } from '@lair/sim';
import { lengthOf, type FrameSequence } from '@lairsmith/core';
import { drawGlow, drawThing, type Stance } from './appearance.ts';
import { figuresOf, type Figure } from './figures.ts';
import { COLORS, type Frame } from './frame.ts';
import type { Poses } from './poses.ts';
import { drawStars, drawStatuses, isStunned } from './statuses.ts';

/** A sprite's frame is this much wider than the body that it shows. */
export const FRAME_TO_BODY = 1.5;
/** A body is drawn this share of its size above its place. */
export const BODY_RISE = 0.18;
const BLOW_SECONDS = 0.2;
const LONGEST_BLOW_SECONDS = 1;
const FLASH_SECONDS = 0.08;
const GROW_SECONDS = 0.25;
/** In a crowd larger than this, shadows and sway are left out. */
const CROWD = 300;

const SIDE_COLORS = { keeper: COLORS.good, heroes: COLORS.danger, wild: COLORS.wild, neutral: COLORS.stone };

/** Whether a blow, given or taken so many seconds ago, still shows: for one round of its animation, within bounds. */
const isPlaying = (animation: FrameSequence | undefined, seconds: number): boolean =>
  seconds < BLOW_SECONDS ||
  (seconds < LONGEST_BLOW_SECONDS &&
    animation !== undefined &&
    animation.frames.length > 1 &&
    seconds < lengthOf(animation));

const isTimed = ({ until }: Unit['modifiers'][number]) => until > 0;

function stanceOf(
  frame: Frame,
  { unit, pose, sprite, isKeeper }: Figure,
  still: boolean,
): Stance & { lift: number } {
  const { now } = frame;
  const walking = now - pose.movedAt < 0.1;
  const striking = isPlaying(sprite?.animations.attack, now - pose.struckAt);
  const hurt = sprite?.animations.hurt !== undefined && isPlaying(sprite.animations.hurt, now - pose.hurtAt);
  const state = striking ? 'attack' : hurt ? 'hurt' : walking ? 'walk' : 'idle';
  const seconds = striking ? now - pose.struckAt : hurt ? now - pose.hurtAt : now + unit.id * 0.37;
  const flash = !frame.calm && now - pose.hurtAt < FLASH_SECONDS;
  const rim = isKeeper ? COLORS.gold : SIDE_COLORS[unit.side];
  const stance = {
    state,
    seconds,
    flash,
    rim,
    stretchX: pose.facing as number,
    stretchY: 1,
    angle: 0,
    lift: 0,
  };
  if (still) return stance;
  const motion = sprite?.motion ?? 'step';
  const beat = Math.sin((now + unit.id * 0.37) * (walking ? 13 : 3.5));
  if (motion === 'hover' || unit.flying) stance.lift = 4 + 1.5 * Math.sin(now * 4 + unit.id);
  else if (motion === 'squish') {
    stance.stretchX *= 1 + beat * 0.08;
    stance.stretchY -= beat * 0.08;
  } else if (motion === 'step' && walking) stance.lift = Math.abs(beat) * 1.3;
  else if (motion === 'step') stance.stretchY += beat * 0.018;
  const grown = Math.min(1, 0.3 + (now - pose.bornAt) / GROW_SECONDS);
  stance.stretchX *= grown;
  stance.stretchY *= grown;
  return stance;
}

function drawMarks(frame: Frame, { unit, at, statuses, isKeeper }: Figure): void {
  const { brush, campaign, world } = frame;
  const plain = frame.skin === 'glyphs';
  const half = frame.terrain.tileSize / 2;
  const top = at.y - (plain ? half : unit.size * 1.05);
  // A letter has no plinth to say whose it is.
  if (plain && unit.side === 'keeper' && !isKeeper)
    brush.rectangle(COLORS.good, at.x - half * 0.6, at.y + half * 0.85, half * 1.2, half * 0.12);
  if (isStunned(unit, statuses))
    drawStars(frame, { x: at.x, y: top + (plain ? 0 : 3) }, plain ? half * 0.8 : unit.size * 0.6);
  if (unit.hp < unit.maxHp)
    brush.bar(SIDE_COLORS[unit.side], at.x, top, unit.size, 1.8, unit.hp / unit.maxHp);
  // Below it, since numbers float above.
  drawStatuses(frame, statuses, { x: at.x, y: at.y + (plain ? half * 0.8 : unit.size * 0.55) });
  if (!unit.seeksCrystal || world.run.crystalHp <= 0 || plain) return;
  const [sprite, above] = [campaign.looks.sprites.crystal, { x: at.x, y: top - 5 }];
  if (sprite === undefined) brush.digits('◆', COLORS.crystal, above, 8);
  else drawThing(frame, { sprite }, above, 8, { seconds: 0 });
}

/** Draws what lies at a unit's feet: its light, and its shadow or its plinth. */
function drawFooting(frame: Frame, { unit, at, look, sprite, isKeeper }: Figure): void {
  const { brush } = frame;
  const { size } = unit;
  const feet = { x: at.x, y: at.y + size * 0.42 };
  if (sprite?.glow !== undefined) drawGlow(frame, look, at, size * (isKeeper ? 7 : 3), 0.2);
  if (unit.side === 'keeper')
    brush.shape('plinth', isKeeper ? COLORS.gold : COLORS.good, feet, size * 1.4, 0.9, size * 0.7);
  else brush.shape('disc', COLORS.shadow, feet, size * 0.95, 0.35, size * 0.4);
  if (unit.modifiers.some(isTimed)) brush.shape('glow', COLORS.wild, feet, size * 2, 0.6, size);
}

function drawBody(frame: Frame, figure: Figure, still: boolean): void {
  const { unit, pose, at, look, statuses } = figure;
  const stunned = isStunned(unit, statuses);
  const stance = stanceOf(frame, figure, still || stunned);
  if (stunned) Object.assign(stance, { state: 'idle', seconds: 0, angle: -0.2 * pose.facing });
  const blow = (frame.now - pose.struckAt) / BLOW_SECONDS;
  const lunge = blow < 1 && !frame.calm ? Math.sin(blow * Math.PI) * 3.5 : 0;
  const rise = frame.skin === 'glyphs' ? 0 : unit.size * BODY_RISE + stance.lift;
  const body = { x: at.x + pose.aim.x * lunge, y: at.y + pose.aim.y * lunge - rise };
  drawThing(frame, look, body, unit.size * FRAME_TO_BODY, stance);
}

/** Draws the units in sight from back to front, the Keeper over all. The function that it gives draws their health and statuses. */
export function drawUnits(frame: Frame, poses: Poses, selected: number | undefined): () => void {
  const figures = figuresOf(frame, poses);
  const isBare = figures.length > CROWD || frame.skin === 'glyphs';
  figures.forEach((figure) => {
    const { unit, at } = figure;
    if (unit.id === selected)
      frame.brush.shape('area', COLORS.white, at, 2 * Math.max(unit.range, unit.size), 0.7);
    if (!isBare) drawFooting(frame, figure);
  });
  figures.forEach((figure) => drawBody(frame, figure, isBare || frame.calm));
  return () => figures.forEach((figure) => drawMarks(frame, figure));
}
