import { field, withVocabulary } from '@lairsmith/packs';
import type { Static } from 'typebox';
import { boostableTags, changeableStats } from '../units/names.ts';

const effectUse = field.pluginUse('effect', {
  id: field.optional(field.id()),
  to: field.optional(
    field.choice(['other', 'self', 'keeper', 'enemies', 'allies'], {
      description:
        'Whom it reaches. Unset, it is `other`: the unit that was hit, that hurt, that sprang the trap or ' +
        'took the item, or else `self`. `enemies` and `allies` are all within `radius`.',
    }),
  ),
  radius: field.optional(
    field.pixels({ description: 'For `enemies` and `allies`. Unset, it is the whole room.' }),
  ),
  chance: field.optional(
    field.chance({ description: 'How likely it is to work on each unit. Unset, it always does.' }),
  ),
});

/** One entry of a list of effects. */
export type EffectUse = Static<typeof effectUse>;

/** A list of effects from the registry. */
export const effectsField = (description: string) =>
  field.list(effectUse, { default: [], single: true, description });

/** The name of a number that an effect changes. */
export const statField = withVocabulary(
  field.string({
    pattern: '^[A-Za-z][A-Za-z0-9_]*$',
    description:
      'hp, attack, attackInterval, speed, range, aggroRange, damageTaken, power (of effects), or a name in ' +
      '`stats`; for a Keeper also level, strength, cooldown and pickupRadius; for a trap, power, radius and every.',
  }),
  changeableStats,
);

/** The tag of what an effect strengthens. */
export const tagField = withVocabulary(
  field.string({ pattern: '^[a-z][a-z0-9_-]*$', description: 'The tag, without "#".' }),
  boostableTags,
);
