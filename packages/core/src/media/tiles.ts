import { defineKind, field } from '@lairsmith/packs';

/** The kind `tiles`, which the editor paints with and `lairsmith/runtime` makes tile maps of. */
export const tiles = defineKind({
  name: 'tiles',
  description: 'One square of a level.',
  fields: {
    sprite: field.optional(field.reference('sprites', { description: 'Its picture.' })),
    solid: field.boolean({ default: false, description: 'Nothing passes through it.' }),
  },
});
