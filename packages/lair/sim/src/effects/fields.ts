import { withVocabulary } from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';
import type { Static } from 'typebox';
import { effects } from '../plugins/families.ts';
import { boostableTags, changeableStats } from '../units/names.ts';

const effectUse = effects.use();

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
