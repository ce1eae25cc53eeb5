import { defineKind, field, type DefinitionOf, type Finding } from '@lairsmith/packs';

/** Tones are played into a recording, which takes 10 MB a minute. */
const MAX_SECONDS = 120;

const hertz = { min: 20, max: 16000, unit: 'Hz' };

const tone = field.object({
  wave: field.choice(['sine', 'triangle', 'square', 'sawtooth', 'noise'], {
    default: 'triangle',
    description: 'Its timbre. For `noise`, the pitch is that of a filter.',
  }),
  pitch: field.number({ ...hertz, description: 'The pitch at its start.' }),
  slideTo: field.optional(field.number({ ...hertz, description: 'The pitch at its end.' })),
  at: field.seconds({ max: MAX_SECONDS, default: 0, description: 'When it starts.' }),
  duration: field.seconds({ min: 0.01, max: 10, default: 0.15, description: 'How long it takes to fade.' }),
  volume: field.number({ min: 0, max: 1, default: 1, description: 'Its share of the volume.' }),
});

/** The fields of a sound. */
export const soundFields = {
  file: field.optional(
    field.asset(['wav', 'ogg', 'mp3'], { description: 'A recording, played in place of the tones.' }),
  ),
  tones: field.list(tone, { default: [], maxItems: 512, description: 'Notes and noises that make it up.' }),
  loopSeconds: field.optional(
    field.seconds({
      min: 0.1,
      max: MAX_SECONDS,
      description:
        'As music, it starts again after so long, while its last notes ring on. Unset, at its end.',
    }),
  ),
  volume: field.number({ min: 0, max: 1, default: 0.5, description: 'How loud it is.' }),
  vary: field.number({
    min: 0,
    max: 0.5,
    default: 0.04,
    description: 'How far its pitch strays each time.',
  }),
};

/** The fault of a sound that has nothing to play. */
export function* checkSound({
  file,
  tones,
}: {
  file?: string;
  tones: readonly unknown[];
}): Generator<Finding> {
  if (file === undefined && tones.length === 0)
    yield { code: 'missing-field', message: 'A sound needs a "file" or some "tones".', path: [] };
}

/** The kind `sounds`, which the editor and `lairsmith/runtime` know how to play. */
export const sounds = defineKind({
  name: 'sounds',
  description: 'A sound: a recording, or tones that the game synthesizes.',
  fields: soundFields,
  check: checkSound,
});

/** A finished sound. */
export type SoundDefinition = DefinitionOf<typeof sounds>;
