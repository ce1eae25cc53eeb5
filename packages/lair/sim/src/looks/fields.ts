import { field } from '@lairsmith/packs/depth';

/** How a thing is drawn, in either skin. */
export const appearanceFields = {
  sprite: field.optional(
    field.reference('sprites', { description: 'Its picture. Unset, it gets a placeholder.' }),
  ),
  glyph: field.optional(field.string({ pattern: '^.$', description: 'Its character in the glyph skin.' })),
  color: field.optional(field.color({ description: 'The color of its glyph.' })),
};

/** The picture of something that is only seen to fly, and hits at once. */
export const projectileField = field.optional(
  field.reference('sprites', { description: 'What is seen to fly at the target.' }),
);

const sound = (when: string) => field.optional(field.reference('sounds', { description: `Played ${when}.` }));

/** A unit's own sounds. */
export const unitSoundsField = field.object(
  {
    spawn: sound('when it appears'),
    attack: sound('when it attacks'),
    hurt: sound('when it is hurt'),
    death: sound('when it dies'),
    music: sound("round and round while it lives, in place of the phase's music"),
  },
  { default: {}, description: "Its own sounds, in place of the campaign's." },
);
