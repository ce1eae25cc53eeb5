import type { DefinitionOf, Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { triggersField } from '../effects/trigger-fields.ts';
import { runFormula } from '../units/names.ts';

const group = field.object({
  id: field.optional(field.id()),
  hero: field.optional(field.reference('heroes', { byTag: true, description: 'The hero that comes.' })),
  monster: field.optional(
    field.reference('monsters', { byTag: true, description: "A monster that comes, on the heroes' side." }),
  ),
  count: runFormula({
    default: 1,
    min: 0,
    rolled: 'once for each room',
    description: 'How many come, rounded down. `wave` is the number of its own wave.',
  }),
  delay: field.seconds({ default: 0, description: "The time from the wave's start to the first." }),
  interval: field.seconds({ default: 1, description: 'The time from one to the next.' }),
  entrance: field.optional(
    field.string({ description: "The id of one of the layout's entrances. Unset, it uses any." }),
  ),
});

const wave = field.object({
  id: field.optional(field.id()),
  delay: field.seconds({
    default: 5,
    description: 'The time from nightfall, or from the last spawn of the wave before.',
  }),
  groups: field.list(group, { default: [], description: 'Who comes: each holds a hero or a monster.' }),
});

/** The waves of one night. */
export const waves = defineKind({
  name: 'waves',
  description: 'The waves of one night.',
  fields: {
    waves: field.list(wave, { default: [], description: 'The waves, in order.' }),
    triggers: triggersField('What happens in a room that has these waves.'),
  },
  roles: {
    waves: { list: 'waves', delay: 'delay' },
    groups: {
      list: 'groups',
      who: ['hero', 'monster'],
      count: 'count',
      delay: 'delay',
      interval: 'interval',
      at: 'entrance',
      points: 'layouts.entrances',
    },
  },
  *check(set): Generator<Finding> {
    for (const [waveIndex, { groups }] of set.waves.entries())
      for (const [index, { hero, monster }] of groups.entries())
        if ((hero === undefined) === (monster === undefined))
          yield {
            code: hero === undefined ? 'missing-field' : 'invalid-value',
            message: 'A group holds either a "hero" or a "monster".',
            path: ['waves', waveIndex, 'groups', index],
          };
  },
});

/** A finished set of waves. */
export type WaveSet = DefinitionOf<typeof waves>;
