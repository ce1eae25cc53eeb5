import { withVocabulary, type Vocabulary } from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';
import type { Static } from 'typebox';
import { effectList } from '../plugins/families.ts';
import { boostableTags, changeableStats, unitFormula } from '../units/names.ts';

/** One entry of a list of effects. */
export type EffectUse = Static<ReturnType<typeof effectList>>[number];

/** A list of effects from the registry. */
export const effectsField = (description: string) => effectList({ description });

/** What a change to one of a unit's numbers says. */
export const statChangeFields = {
  stat: withVocabulary(
    field.string({
      pattern: '^[A-Za-z][A-Za-z0-9_]*$',
      description:
        'hp, attack, attackInterval, speed, range, aggroRange, damageTaken, power (of effects), size, goldReward, xpReward, ' +
        'knockback (how far it is thrown), breaking (its blows on tiles), or a name in `stats`; for a Keeper also level, strength, cooldown and pickupRadius; for a trap, power, radius and every.',
    }),
    changeableStats,
  ),
  add: unitFormula({ default: 0, description: 'Added first.' }),
  mul: unitFormula({ default: 1, min: 0, description: 'Then multiplied by this.' }),
};

/** A word of a vocabulary, written as an id is. */
export const wordField = (vocabulary: Vocabulary, description: string) =>
  withVocabulary(field.string({ pattern: '^[a-z][a-z0-9_-]*$', description }), vocabulary);

/** The tag of what an effect strengthens. */
export const tagField = wordField(boostableTags, 'The tag, without "#".');

const areaIds: Vocabulary = {
  noun: 'area',
  lack: 'No layout has the area',
  builtIn: [],
  more: ({ layouts = {} }) =>
    (Object.values(layouts) as { areas: { id: string }[] }[]).flatMap(({ areas }) =>
      areas.map(({ id }) => id),
    ),
};

/** The id of one of the layout's areas. */
export const areaField = (description: string) => field.optional(wordField(areaIds, description));
