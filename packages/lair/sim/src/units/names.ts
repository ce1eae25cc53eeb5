import {
  withVocabulary,
  type Content,
  type Formula,
  type MoreNames,
  type Vocabulary,
} from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';

/** The numbers of a live unit that formulas can read, beside its `stats`. */
const UNIT_NAMES = ['hp', 'maxHp', 'speed', 'range', 'aggroRange', 'level', 'strength', 'age'];

/** The names in a definition's `stats`. */
export const ownStats: MoreNames = ({ stats }) =>
  typeof stats === 'object' && stats ? Object.keys(stats) : [];

/** The numbers that STAT and BOOST can change, beside `stats`. */
const CHANGEABLE = [
  'hp',
  'attack',
  'attackInterval',
  'speed',
  'range',
  'aggroRange',
  'damageTaken',
  'power',
  'level',
  'strength',
  'cooldown',
  'pickupRadius',
  'radius',
  'every',
];

const definitionsOf = (content: Content, kinds: readonly string[]) =>
  kinds.flatMap((kind) => Object.values(content[kind] ?? {}) as Record<string, unknown>[]);

function allStats(content: Content): string[] {
  const units = definitionsOf(content, ['keepers', 'monsters', 'heroes']);
  const ofScenarios = definitionsOf(content, ['tests']).map(
    ({ keeper }) => keeper as Record<string, unknown>,
  );
  return [...units, ...ofScenarios].flatMap((unit) => [...ownStats(unit, content)]);
}

/** The stats that a formula can read of another unit. */
export const readableStats: Vocabulary = { noun: 'stat', builtIn: UNIT_NAMES, more: allStats };

/** The stats that an effect can change. */
export const changeableStats: Vocabulary = { noun: 'stat', builtIn: CHANGEABLE, more: allStats };

/** The tags of all that can be the Keeper's. */
export const boostableTags: Vocabulary = {
  noun: 'tag',
  builtIn: [],
  more: (content) =>
    definitionsOf(content, ['keepers', 'monsters', 'heroes', 'traps']).flatMap(
      ({ tags }) => tags as string[],
    ),
};

/** A formula that may use the acting unit's numbers and `target.<stat>`. */
export const unitFormula = (options: {
  description: string;
  default?: Formula;
  rolled?: string;
  min?: number;
}) =>
  withVocabulary(
    field.formula({ ...options, names: [...UNIT_NAMES, 'target.*'], moreNames: ownStats }),
    readableStats,
  );

/** The condition of an ability, or of an entry of a behavior list. */
export const whenField = field.optional(
  unitFormula({ description: 'It counts only while this holds, such as "hp < maxHp / 4".' }),
);
