import { defineKind, field } from '@lairsmith/packs';

/** Pictures of everything that the game draws. */
export const sprites = defineKind({
  name: 'sprites',
  description: 'A picture: an SVG or PNG of the pack, whole or as a sheet of frames.',
  fields: { image: field.asset(['svg', 'png'], { description: 'The picture, by its path in the pack.' }) },
});

/** Everything that the game plays. */
export const sounds = defineKind({
  name: 'sounds',
  description: 'A sound.',
  fields: { file: field.optional(field.asset(['wav', 'ogg', 'mp3'], { description: 'The recording.' })) },
});

/** The words of the interface and the log. */
export const strings = defineKind({
  name: 'strings',
  description: 'Words of the interface or the log.',
  fields: { text: field.text({ description: 'The words. `{name}` stands for a value.' }) },
});
