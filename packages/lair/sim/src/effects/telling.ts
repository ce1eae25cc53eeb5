import { withVocabulary, type Vocabulary } from '@lairsmith/packs';
import { defineEffect, effectList, field, unitFormula } from '../plugins/index.ts';

/** Writes in the log. */
export const say = defineEffect({
  name: 'SAY',
  description:
    'Writes a line in the log. `{name}` in it is the unit that causes it, `{target}` the unit reached, and `{amount}` its `amount`.',
  params: {
    string: field.reference('strings', { description: 'The line.' }),
    amount: field.optional(unitFormula({ description: 'A number for the line, rounded.' })),
    about: field.optional(
      field.choice(['self', 'target'], { description: 'Whom `{name}` stands for. Unset, `self`.' }),
    ),
  },
  apply: ({ source, target }, world, { string, amount, about }) => [
    {
      do: 'log',
      text: string,
      about: about === 'target' ? target.id : source.id,
      target: target.id,
      ...(amount !== undefined && { values: { amount: Math.round(world.roll(amount)) } }),
    },
  ],
});

const choice = field.object({
  id: field.optional(field.id()),
  text: field.text({ description: 'What the player may answer.' }),
  when: field.optional(unitFormula({ description: 'It is offered only if this holds.' })),
  effects: effectList({ description: 'What comes of it.' }),
});

/** Speaks to the player. */
export const dialog = defineEffect({
  name: 'DIALOG',
  description: 'Shows words, and the world waits until the player has answered. Bots take the first choice.',
  params: {
    speaker: field.optional(field.text({ description: 'Who speaks.' })),
    portrait: field.optional(field.reference('sprites', { description: "The speaker's picture." })),
    text: field.text({ description: 'What is said.' }),
    values: field.record(unitFormula({ description: 'A number.' }), {
      default: {},
      keyPattern: '^[A-Za-z][A-Za-z0-9]*$',
      description: 'Numbers for the `{names}` in its texts.',
    }),
    choices: field.list(choice, {
      default: [],
      maxItems: 9,
      description: 'The answers. With none, it only waits.',
    }),
  },
  apply: ({ target, at }, world, { speaker, portrait, text, values, choices }) => [
    {
      do: 'dialog',
      speaker,
      portrait,
      text,
      values: Object.fromEntries(
        Object.entries(values).map(([name, formula]) => [name, world.roll(formula)]),
      ),
      choices: choices.filter(({ when = 1 }) => world.roll(when) !== 0),
      unit: target.id,
      ...at,
    },
  ],
});

const animations: Vocabulary = {
  noun: 'animation',
  lack: 'No sprite has the animation',
  builtIn: ['idle'],
  more: ({ sprites = {} }) =>
    (Object.values(sprites) as { animations: object }[]).flatMap((sprite) => Object.keys(sprite.animations)),
};

/** Shows an animation. */
export const show = defineEffect({
  name: 'SHOW',
  description: "Plays a sprite's animation at the unit reached, or at the aim. It changes no rule.",
  params: {
    sprite: field.reference('sprites', { description: 'The picture.' }),
    animation: withVocabulary(
      field.string({ default: 'idle', description: 'Which of its animations.' }),
      animations,
    ),
    seconds: field.optional(
      field.seconds({ max: 60, description: 'How long it shows. Unset, it plays once.' }),
    ),
    size: field.optional(field.pixels({ max: 2000, description: 'Its width. Unset, that of a tile.' })),
  },
  apply: ({ spot: { x, y } }, _, { sprite, animation, seconds, size }) => [
    { do: 'show', sprite, animation, seconds, size, x, y },
  ],
});

/** Plays a sound. */
export const play = defineEffect({
  name: 'PLAY',
  description: 'Plays a sound.',
  params: { sound: field.reference('sounds', { description: 'The sound.' }) },
  apply: (_, __, { sound }) => [{ do: 'play', sound }],
});
