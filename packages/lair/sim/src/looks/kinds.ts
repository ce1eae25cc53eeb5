import { animationsField, checkSound, checkSprite, soundFields, spriteFields } from '@lairsmith/core';
import { didYouMean, playsAnimation, decorationOf, type Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { usesIn } from '../uses.ts';
import { unfilledPlaceholders } from './placeholders.ts';

const STATES = ['idle', 'walk', 'attack', 'hurt', 'death', 'cracked', 'broken'];

const { pixelated, ...pictureFields } = spriteFields;

/** Pictures of everything that the game draws. */
export const sprites = defineKind({
  name: 'sprites',
  description: 'A picture: an SVG or PNG of the pack, whole or as a sheet of frames. Figures face right.',
  fields: {
    ...pictureFields,
    animations: animationsField(
      'Frames by state: `idle`, `walk`, `attack`, `hurt` and `death`; for a crystal also `cracked` and `broken`. A missing state shows `idle`, or else frame 0.',
    ),
    motion: field.choice(['none', 'step', 'hover', 'squish'], {
      default: 'step',
      description: 'How a unit with this sprite sways, on top of its frames.',
    }),
    glow: field.optional(field.color({ description: 'The light that it casts on the floor.' })),
    pixelated,
  },
  *check(sprite, { id, content }): Iterable<Finding> {
    yield* checkSprite(sprite);
    const isShown = (name: string) =>
      usesIn(content, 'SHOW').some((use) => use.sprite === id && use.animation === name) ||
      Object.values(content.layouts ?? {}).some((layout) => playsAnimation(decorationOf(layout), id, name));
    for (const name of Object.keys(sprite.animations).filter(
      (state) => !STATES.includes(state) && !isShown(state),
    ))
      yield {
        severity: 'warning',
        code: 'unused-animation',
        message: `Nothing is ever in the state "${name}", so this is never shown.`,
        hint: didYouMean(name, STATES) ?? `The states are: ${STATES.join(', ')}.`,
        path: ['animations', name],
      };
  },
});

/** Everything that the game plays. */
export const sounds = defineKind({
  name: 'sounds',
  description: 'A sound: a recording, or tones that the game synthesizes.',
  fields: soundFields,
  check: checkSound,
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
const color = (description: string) => field.optional(field.color({ description }));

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
    music: field.object(
      {
        day: sound('round and round while the Keeper builds'),
        night: sound('round and round while the waves come'),
        explore: sound('round and round in a room that is explored'),
        result: sound("round and round while a room's result is shown"),
      },
      { default: {}, description: 'Music by phase. A phase with none is silent.' },
    ),
    colors: field.object(
      {
        accent: color('Headings, prices and the main button.'),
        panel: color('The bars and sheets. Buttons and borders are mixed from it and `text`.'),
        text: color('The words on a panel.'),
        background: color('What lies behind the panels. Unset, a darker `panel`.'),
        highlight: color('Hints, and the ring round what has the keyboard.'),
        danger: color('Warnings and refusals.'),
      },
      { default: {}, description: "The interface's colors, while the campaign is played." },
    ),
    hidden: field.list(field.choice(['health', 'level', 'gold']), {
      default: [],
      description: "What the HUD leaves out: the Keeper's health or level, or the purse.",
    }),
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
