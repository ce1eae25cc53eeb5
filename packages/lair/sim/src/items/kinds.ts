import { defineKind, field } from '@lairsmith/packs/depth';
import { effectsField } from '../effects/fields.ts';
import { appearanceFields } from '../looks/fields.ts';

/** What lies on the floor for the Keeper to take. */
export const items = defineKind({
  name: 'items',
  description: 'Something on the floor that the Keeper uses by stepping on it.',
  fields: {
    name: field.text({ description: 'What players call it.' }),
    effects: effectsField('What it does to the Keeper.'),
    ...appearanceFields,
  },
});
