import { field } from '@lairsmith/packs/depth';

/** How a thing is drawn, in either skin. */
export const appearanceFields = {
  sprite: field.optional(
    field.reference('sprites', { description: 'Its picture. Unset, it gets a placeholder.' }),
  ),
  glyph: field.optional(field.string({ pattern: '^.$', description: 'Its character in the glyph skin.' })),
  color: field.optional(field.color({ description: 'The color of its glyph.' })),
};
