import { DISABLED, findDefinition, unitDefinition, type Definition, type Point, type Unit } from '@lair/sim';
import { bareName } from '@lairsmith/core';
import { INK } from '../pictures/stamps.ts';
import { drawThing, glyphOf } from './appearance.ts';
import { COLORS, type Frame } from './frame.ts';

const ICON = 10;
const DIGIT = 8;
/** Past this many, a `+` stands for the rest. The tooltip lists them all. */
const MOST_ICONS = 4;
const STARS = 3;
const NONE: readonly ShownStatus[] = [];
const HELPLESS = DISABLED.move | DISABLED.attack;

/** A status that players see. */
export interface ShownStatus {
  id: string;
  look: Definition<'statuses'>;
  stacks: number;
  /** A boss gave it to itself. */
  isWindUp: boolean;
}

/** A unit's statuses, but for the hidden ones. */
export const shownStatuses = ({ world, rules }: Frame, unit: Unit): readonly ShownStatus[] =>
  unit.statuses.length === 0
    ? NONE
    : unit.statuses.flatMap(({ definition: id, stacks, cause }) => {
        const look = findDefinition(world, rules, 'statuses', id);
        if (!look || look.hidden) return [];
        return {
          id,
          look,
          stacks,
          isWindUp: cause.unit === unit.id && unitDefinition(world, rules, unit).boss,
        };
      });

/** Whether a unit can neither move nor attack, for a reason that players may see. */
export const isStunned = (unit: Unit, statuses: readonly ShownStatus[]): boolean =>
  (unit.disabled & HELPLESS) === HELPLESS &&
  statuses.some(({ look, isWindUp }) => look.disables.length > 0 && !isWindUp);

function drawIcon(frame: Frame, { id, look }: ShownStatus, at: Point): void {
  const { brush } = frame;
  const sprite = frame.skin === 'sprites' ? frame.content.sprites[look.sprite ?? ''] : undefined;
  brush.shape('disc', INK, at, ICON * 1.15, 0.8);
  if (sprite) return drawThing(frame, look, at, ICON / sprite.scale);
  const glyph = glyphOf({ glyph: look.glyph, name: { en: bareName(id), ...look.name } });
  brush.cell(brush.stamps.letter(glyph, look.color ?? COLORS.white, ICON), at.x, at.y, ICON);
}

/** Draws a row that hangs from a point: each status as its icon or its glyph, and its stacks if it has several. */
export function drawStatuses(frame: Frame, statuses: readonly ShownStatus[], top: Point): void {
  if (statuses.length === 0) return;
  const row = statuses.slice(0, MOST_ICONS).map((status, index) => {
    const more = index === MOST_ICONS - 1 && statuses.length > MOST_ICONS ? '+' : '';
    const text = `${status.stacks > 1 ? status.stacks : ''}${more}`;
    return { status, text, width: ICON + 1 + text.length * DIGIT * 0.52 };
  });
  const y = top.y + ICON / 2;
  let x = top.x - row.reduce((sum, { width }) => sum + width, 0) / 2;
  for (const { status, text, width } of row) {
    drawIcon(frame, status, { x: x + ICON / 2, y });
    frame.brush.digits(text, COLORS.white, { x: x + (ICON + width) / 2 - 1, y: y + 1.5 }, DIGIT);
    x += width;
  }
}

/** Draws the stars that circle a stunned unit's head. */
export function drawStars({ brush, calm, now }: Frame, head: Point, radius: number): void {
  for (let star = 0; star < STARS; star++) {
    const angle = (calm ? 0.5 : now * 4) + (2 * Math.PI * star) / STARS;
    const at = { x: head.x + Math.cos(angle) * radius, y: head.y + Math.sin(angle) * radius * 0.35 };
    brush.shape('star', COLORS.gold, at, 7);
  }
}
