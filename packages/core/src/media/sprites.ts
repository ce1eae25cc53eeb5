import { defineKind, field, type DefinitionOf, type Finding } from '@lairsmith/packs';

const JOINED_FRAMES = 16;

const animation = field.object({
  frames: field.list(field.integer({ min: 0 }), {
    single: true,
    minItems: 1,
    description: 'Frames of the sheet, counted from 0, row by row.',
  }),
  fps: field.number({ min: 0, max: 60, default: 8, description: 'Frames a second.' }),
});

/** The field of a sprite's animations, described in a game's own words. */
export const animationsField = (description: string) => field.record(animation, { default: {}, description });

/** The fields of a sprite. */
export const spriteFields = {
  image: field.asset(['svg', 'png'], { description: 'The picture, by its path in the pack.' }),
  columns: field.integer({ min: 1, max: 64, default: 1, description: 'Frames across the sheet.' }),
  rows: field.integer({ min: 1, max: 64, default: 1, description: 'Frames down the sheet.' }),
  animations: animationsField(
    'Frames by state, such as `walk`. A missing state shows `idle`, or else frame 0.',
  ),
  scale: field.number({ min: 0.1, max: 8, default: 1, description: 'Draws it larger or smaller.' }),
  tiling: field.choice(['single', 'vary', 'join'], {
    default: 'single',
    description:
      'How a tile picks its frame. `vary`: any, by its place. `join`: one of 16, the sum of north 1, east 2, south 4 and west 8 for each neighbor with this sprite.',
  }),
  under: field.optional(field.reference('sprites', { description: 'Drawn beneath it, when it is a tile.' })),
  pixelated: field.boolean({ default: false, description: 'Keeps the edges of pixel art hard.' }),
};

/** What the frames of a sprite depend on. */
export interface Frames {
  columns: number;
  rows: number;
  tiling: 'single' | 'vary' | 'join';
  animations: Readonly<Record<string, { frames: readonly number[]; fps: number }>>;
}

/** The frames that a sprite names and does not have. */
export function* checkSprite({ columns, rows, animations, tiling }: Frames): Generator<Finding> {
  const count = columns * rows;
  const involves = [{ path: ['columns'] }, { path: ['rows'] }];
  const hint = 'Set "columns" and "rows" to the number of frames across and down the picture.';
  if (tiling === 'join' && count < JOINED_FRAMES) {
    const message = `A joining tile needs ${JOINED_FRAMES} frames, and this sheet has ${count}.`;
    yield { code: 'invalid-value', message, hint, path: ['tiling'], involves };
  }
  for (const [name, { frames }] of Object.entries(animations)) {
    for (const [index, frame] of frames.entries()) {
      if (frame < count) continue;
      const message = `There is no frame ${frame}: the last of this sheet is ${count - 1}.`;
      yield { code: 'invalid-value', message, hint, path: ['animations', name, 'frames', index], involves };
    }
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
