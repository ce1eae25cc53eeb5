import {
  IN_SIGHT,
  tileAt,
  UNSEEN,
  type Definition,
  type GameContent,
  type Layout,
  type Point,
  type Rules,
  type Terrain,
  type unitDefinition,
  type World,
} from '@lair/sim';
import type { Brush } from '../pictures/brush.ts';
import type { SpriteBook } from '@lairsmith/runtime';

/** How things are drawn: as pictures, or as letters. */
export type Skin = Definition<'campaigns'>['looks']['skin'];

/** A unit's definition, with its placement's `with`. */
export type UnitLook = ReturnType<typeof unitDefinition>;

/** The part of the layout that is on screen. */
interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The room being played, as the view reads it. */
export interface Stage {
  world: World;
  content: GameContent;
  rules: Rules;
  campaign: Definition<'campaigns'>;
  gold: Definition<'gold'>;
  layout: Layout;
  terrain: Terrain;
}

/** The strings, in the player's language. */
export interface Words {
  say(name: string): string;
}

/** All that the drawing of one frame reads. */
export interface Frame extends Stage {
  brush: Brush;
  book: SpriteBook;
  bounds: Bounds;
  skin: Skin;
  /** The view's own clock, in seconds. It stops on pause. */
  now: number;
  /** How far the frame is from the last tick but one to the last, from 0 to 1. */
  blend: number;
  /** Whether to leave out shaking, swaying and flashes. */
  calm: boolean;
  words: Words;
}

/** The colors of what the view draws by itself. */
export const COLORS = {
  white: '#ffffff',
  gold: '#ffc83d',
  crystal: '#7ff0ff',
  danger: '#ff6257',
  good: '#7fe0a0',
  wild: '#c98bff',
  stone: '#9890ad',
  fire: '#ff8a3d',
  shadow: '#000000',
} as const;

/** How well the Keeper knows a place. Without a field of view, all is in sight. */
export const sightAt = ({ campaign, world, terrain }: Stage, { x, y }: Point): number =>
  campaign.sight ? (world.room.seen[tileAt(terrain, x, y)] ?? UNSEEN) : IN_SIGHT;

/** Whether something at a point may show on screen. */
export const onScreen = ({ bounds }: Pick<Frame, 'bounds'>, { x, y }: Point, margin = 60): boolean =>
  x > bounds.left - margin &&
  x < bounds.right + margin &&
  y > bounds.top - margin &&
  y < bounds.bottom + margin;
