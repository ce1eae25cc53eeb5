import { didYouMean, type Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { unfilledPlaceholders } from './placeholders.ts';

const JOINED_FRAMES = 16;
const STATES = ['idle', 'walk', 'attack', 'cracked', 'broken'];

const animation = field.object({
  frames: field.list(field.integer({ min: 0 }), {
    single: true,
    minItems: 1,
    description: 'Frames of the sheet, counted from 0, row by row.',
  }),
  fps: field.number({ min: 0, max: 60, default: 8, description: 'Frames a second.' }),
});

/** Pictures of everything that the game draws. */
export const sprites = defineKind({
  name: 'sprites',
  description: 'A picture: an SVG or PNG of the pack, whole or as a sheet of frames. Figures face right.',
  fields: {
    image: field.asset(['svg', 'png'], { description: 'The picture, by its path in the pack.' }),
    columns: field.integer({ min: 1, max: 64, default: 1, description: 'Frames across the sheet.' }),
    rows: field.integer({ min: 1, max: 64, default: 1, description: 'Frames down the sheet.' }),
    animations: field.record(animation, {
      default: {},
      description:
        'Frames by state: `idle`, `walk` and `attack`; for a crystal also `cracked` and `broken`. A missing state shows `idle`, or else frame 0.',
    }),
    scale: field.number({ min: 0.1, max: 8, default: 1, description: 'Draws it larger or smaller.' }),
    tiling: field.choice(['single', 'vary', 'join'], {
      default: 'single',
      description:
        'How a tile picks its frame. `vary`: any, by its place. `join`: one of 16, the sum of north 1, east 2, south 4 and west 8 for each neighbor with this sprite.',
    }),
    under: field.optional(
      field.reference('sprites', { description: 'Drawn beneath it, when it is a tile.' }),
    ),
    motion: field.choice(['none', 'step', 'hover', 'squish'], {
      default: 'step',
      description: 'How a unit with this sprite sways, on top of its frames.',
    }),
    glow: field.optional(field.color({ description: 'The light that it casts on the floor.' })),
    pixelated: field.boolean({ default: false, description: 'Keeps the edges of pixel art hard.' }),
  },
  *check({ columns, rows, animations, tiling }) {
    const count = columns * rows;
    const involves = [{ path: ['columns'] }, { path: ['rows'] }];
    const hint = 'Set "columns" and "rows" to the number of frames across and down the picture.';
    if (tiling === 'join' && count < JOINED_FRAMES) {
      const message = `A joining tile needs ${JOINED_FRAMES} frames, and this sheet has ${count}.`;
      yield { code: 'invalid-value', message, hint, path: ['tiling'], involves };
    }
    for (const [name, { frames }] of Object.entries(animations)) {
      if (!STATES.includes(name))
        yield {
          severity: 'warning',
          code: 'unused-animation',
          message: `Nothing is ever in the state "${name}", so this is never shown.`,
          hint: didYouMean(name, STATES) ?? `The states are: ${STATES.join(', ')}.`,
          path: ['animations', name],
        };
      for (const [index, frame] of frames.entries()) {
        if (frame < count) continue;
        const message = `There is no frame ${frame}: the last of this sheet is ${count - 1}.`;
        yield { code: 'invalid-value', message, hint, path: ['animations', name, 'frames', index], involves };
      }
    }
  },
});

const hertz = { min: 20, max: 16000, unit: 'Hz' };

const tone = field.object({
  wave: field.choice(['sine', 'triangle', 'square', 'sawtooth', 'noise'], {
    default: 'triangle',
    description: 'Its timbre. For `noise`, the pitch is that of a filter.',
  }),
  pitch: field.number({ ...hertz, description: 'The pitch at its start.' }),
  slideTo: field.optional(field.number({ ...hertz, description: 'The pitch at its end.' })),
  at: field.seconds({ max: 10, default: 0, description: 'When it starts.' }),
  duration: field.seconds({ min: 0.01, max: 10, default: 0.15, description: 'How long it takes to fade.' }),
  volume: field.number({ min: 0, max: 1, default: 1, description: 'Its share of the volume.' }),
});

/** Everything that the game plays. */
export const sounds = defineKind({
  name: 'sounds',
  description: 'A sound: a recording, or tones that the game synthesizes.',
  fields: {
    file: field.optional(
      field.asset(['wav', 'ogg', 'mp3'], { description: 'A recording, played in place of the tones.' }),
    ),
    tones: field.list(tone, { default: [], maxItems: 32, description: 'Notes and noises that make it up.' }),
    volume: field.number({ min: 0, max: 1, default: 0.5, description: 'How loud it is.' }),
    vary: field.number({
      min: 0,
      max: 0.5,
      default: 0.04,
      description: 'How far its pitch strays each time.',
    }),
  },
  *check({ file, tones }) {
    if (file === undefined && tones.length === 0)
      yield { code: 'missing-field', message: 'A sound needs a "file" or some "tones".', path: [] };
  },
});

/** The words of the interface and the log. */
export const strings = defineKind({
  name: 'strings',
  description: 'Words of the interface or the log. They are found by bare name, and the latest pack wins.',
  fields: {
    text: field.text({
      description:
        'The words. `{name}` stands for a value, and `{amount|coin|coins}` for the form that suits it.',
    }),
  },
  check: ({ text }, context): Iterable<Finding> => unfilledPlaceholders(text, context),
});

const sprite = (description: string) => field.optional(field.reference('sprites', { description }));
const sound = (when: string) => field.optional(field.reference('sounds', { description: `Played ${when}.` }));

/** A campaign's pictures and sounds for what has no definition of its own. */
export const looksField = field.object(
  {
    sprites: field.object(
      {
        crystal: sprite('The crystal, with the states `idle`, `cracked` and `broken`.'),
        coin: sprite('Gold in flight, and the purse.'),
        pileSmall: sprite('A little gold.'),
        pileMedium: sprite('Gold worth `mediumPile` or more.'),
        pileLarge: sprite('Gold worth `largePile` or more.'),
        entrance: sprite('Where waves come in.'),
        projectile: sprite('A ranged attack with no picture of its own.'),
        placeholder: sprite('Anything with neither a sprite nor a glyph.'),
      },
      { default: {}, description: 'Pictures by role.' },
    ),
    sounds: field.object(
      {
        hit: sound('when a unit is hurt'),
        keeperHit: sound('when the Keeper is hurt'),
        shoot: sound('on a ranged attack'),
        death: sound('when a unit dies'),
        heal: sound('when a unit is healed'),
        gold: sound('when gold is picked up'),
        theft: sound('when gold is stolen'),
        buy: sound('on hiring, buying and selling'),
        refuse: sound('when a command cannot be done'),
        trap: sound('when a trap springs'),
        ability: sound("on the Keeper's ability"),
        crystalHit: sound('when the crystal is hurt'),
        crystalBreak: sound('when the crystal breaks'),
        wave: sound('when a wave starts'),
        levelUp: sound('on a new level, an item and a cleared room'),
        victory: sound('when the run is won'),
        defeat: sound('when the run is lost'),
      },
      { default: {}, description: 'Sounds by role.' },
    ),
    skin: field.choice(['sprites', 'glyphs'], {
      default: 'sprites',
      description: 'Whether things are drawn as pictures or as letters, until the player chooses.',
    }),
    goldGlyph: field.string({ default: '$', description: 'Gold in the glyph skin.' }),
    goldColor: field.color({ default: '#FFD700', description: 'Gold in the glyph skin.' }),
    mediumPile: field.integer({ min: 0, default: 20, description: 'The least gold of a medium pile.' }),
    largePile: field.integer({ min: 0, default: 50, description: 'The least gold of a large pile.' }),
  },
  { default: {}, description: 'How the campaign looks and sounds.' },
);
