import {
  defineKind,
  field,
  frameCountOf,
  type DefinitionOf,
  type Finding,
  type Path,
} from '@lairsmith/packs';
import type { Frames } from './frames.ts';
import { MOST_FRAMES_ACROSS } from './sheet.ts';
import { PIECE_COUNTS } from './tiling.ts';

const LARGEST = 16_384;

const frame = field.integer({ min: 0 });
const size = (description: string, min = 0) => field.pixels({ min, max: LARGEST, description });

const animation = field.object({
  frames: field.list(frame, {
    single: true,
    minItems: 1,
    description: 'Frames of the sheet, counted from 0, row by row.',
  }),
  fps: field.number({ min: 0, max: 60, default: 8, description: 'Frames a second.' }),
  durations: field.optional(
    field.list(field.seconds({ min: 0.001, max: 3600 }), {
      description: 'How long each of its frames lasts, in place of `fps`.',
    }),
  ),
});

const packedFrame = field.object({
  x: size('From the left of the picture.'),
  y: size('From the top of the picture.'),
  width: size('To the right of `x`.'),
  height: size('Below `y`.'),
  left: field.optional(size('What was trimmed from its left.')),
  top: field.optional(size('What was trimmed from its top.')),
});

const variant = field.object({
  frame: field.integer({ min: 0, description: 'A frame of the sheet.' }),
  weight: field.number({ min: 0, max: 1e6, default: 1, description: 'How often, against the others.' }),
});

/** The field of a sprite's animations, described in a game's own words. */
export const animationsField = (description: string) => field.record(animation, { default: {}, description });

/** The fields of a sprite. */
export const spriteFields = {
  image: field.asset(['svg', 'png'], { description: 'The picture, by its path in the pack.' }),
  columns: field.integer({
    min: 1,
    max: MOST_FRAMES_ACROSS,
    default: 1,
    description: 'Frames across the sheet.',
  }),
  rows: field.integer({ min: 1, max: MOST_FRAMES_ACROSS, default: 1, description: 'Frames down the sheet.' }),
  margin: field.optional(size('Round the frames, at the edges of the picture.')),
  spacing: field.optional(size('Between two frames.')),
  frameSize: field.optional(
    field.object(
      { width: size('Across.', 1), height: size('Down.', 1) },
      { description: "A frame's size. Unset, what `columns` and `rows` leave." },
    ),
  ),
  frames: field.optional(
    field.list(packedFrame, {
      minItems: 1,
      maxItems: 65_536,
      description: 'Where each frame is in a packed or trimmed sheet, in place of `columns` and `rows`.',
    }),
  ),
  animations: animationsField(
    'Frames by state, such as `walk`. A missing state shows `idle`, or else frame 0.',
  ),
  scale: field.number({ min: 0.1, max: 8, default: 1, description: 'Draws it larger or smaller.' }),
  tiling: field.choice(['single', 'vary', 'join'], {
    default: 'single',
    description:
      'How a tile picks its frame. `vary`: any, by its place. `join`: one of 16, the sum of north 1, east 2, south 4 and west 8 for each neighbor with this sprite.',
  }),
  variants: field.optional(
    field.list(variant, { minItems: 1, description: 'The frames that `vary` picks from. Unset, all alike.' }),
  ),
  pieces: field.optional(
    field.list(frame, {
      description:
        'The frame of each piece that `join` picks from: 16, or 47 with corners. Unset, frames 0 to 15.',
    }),
  ),
  under: field.optional(field.reference('sprites', { description: 'Drawn beneath it, when it is a tile.' })),
  pixelated: field.boolean({ default: false, description: 'Keeps the edges of pixel art hard.' }),
};

/** Every frame that a sprite names, and where. */
function* namedFrames({ animations, variants = [], pieces = [] }: Frames): Generator<[number, Path]> {
  for (const [name, { frames }] of Object.entries(animations))
    for (const [index, one] of frames.entries()) yield [one, ['animations', name, 'frames', index]];
  for (const [index, one] of variants.entries()) yield [one.frame, ['variants', index, 'frame']];
  for (const [index, one] of pieces.entries()) yield [one, ['pieces', index]];
}

/** The frames that a sprite names and does not have, and lists of the wrong length. */
export function* checkSprite(sprite: Frames): Generator<Finding> {
  const { animations, tiling, pieces, variants } = sprite;
  const [code, count] = ['invalid-value', frameCountOf(sprite)];
  const involves = [{ path: ['columns'] }, { path: ['rows'] }, { path: ['frames'] }];
  const hint = sprite.frames
    ? 'Give each frame its place in "frames".'
    : 'Set "columns" and "rows" to the number of frames across and down the picture.';
  if (tiling === 'join' && !pieces && count < PIECE_COUNTS.sides) {
    const message = `A joining tile needs ${PIECE_COUNTS.sides} frames, and this sheet has ${count}.`;
    yield { code, message, hint, path: ['tiling'], involves };
  }
  if (pieces && pieces.length !== PIECE_COUNTS.sides && pieces.length !== PIECE_COUNTS.corners) {
    const message = `A joining tile has ${PIECE_COUNTS.sides} or ${PIECE_COUNTS.corners} pieces, and this has ${pieces.length}.`;
    yield { code, message, path: ['pieces'] };
  }
  if (variants?.every(({ weight }) => weight === 0))
    yield { code, message: 'One variant at least needs a weight above 0.', path: ['variants'] };
  for (const [name, { frames, durations = frames }] of Object.entries(animations)) {
    if (durations.length === frames.length) continue;
    const message = `The animation has ${frames.length} frames, and so needs as many durations; it has ${durations.length}.`;
    const at = ['animations', name];
    yield { code, message, path: [...at, 'durations'], involves: [{ path: [...at, 'frames'] }] };
  }
  for (const [one, path] of namedFrames(sprite)) {
    const message = `There is no frame ${one}: the last of this sheet is ${count - 1}.`;
    if (one >= count) yield { code, message, hint, path, involves };
  }
}

/** The kind `sprites`, which the editor and `lairsmith/runtime` know how to draw. */
export const sprites = defineKind({
  name: 'sprites',
  description: 'A picture: an SVG or PNG of the pack, whole or as a sheet of frames.',
  fields: spriteFields,
  check: checkSprite,
});

/** A finished sprite. */
export type SpriteDefinition = DefinitionOf<typeof sprites>;
