// What formulas may name. `scope.ts` gives the values.
import {
  orFormula,
  orKinds,
  withVocabulary,
  type Content,
  type FieldSchema,
  type FormulaOptions,
  type MoreNames,
  type Vocabulary,
} from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';
import type { TSchema } from 'typebox';
import { SIDES } from '../plugins/values.ts';
import { gathering } from '../uses.ts';

/** The numbers of a live unit that formulas can read, beside its `stats`. */
const UNIT_NAMES = ['hp', 'maxHp', 'speed', 'range', 'aggroRange', 'level', 'strength', 'age', 'attack'];

/** The numbers of a run that all its formulas can read. */
export const RUN_NAMES = ['gold', 'crystalHp', 'wave', 'elapsed', 'enemiesInSight'];

/** What a trigger knows of its event. Elsewhere they are 0. */
const EVENT_NAMES = ['event.amount', 'event.attack'];

/** The numbers that STAT, BOOST and `modifiers` can change, beside `stats`. */
const CHANGEABLE = [
  'hp',
  'attack',
  'attackInterval',
  'speed',
  'range',
  'aggroRange',
  'damageTaken',
  'power',
  'size',
  'goldReward',
  'xpReward',
  'knockback',
  'breaking',
  'level',
  'strength',
  'cooldown',
  'pickupRadius',
  'radius',
  'every',
];

const statsOf = ({ stats }: Record<string, unknown>) =>
  typeof stats === 'object' && stats ? Object.keys(stats) : [];

const statsOfUnits = gathering(statsOf);
const statsOfScenarios = gathering(({ keeper }) => statsOf(keeper as Record<string, unknown>));

const allStats = (content: Content): string[] => [
  ...statsOfUnits(content, ['keepers', 'monsters', 'heroes']),
  ...statsOfScenarios(content, ['tests']),
];

/** The names in a unit's `stats`. What is no unit, such as a status, may meet any unit's. */
export const ownStats: MoreNames = (definition, content) =>
  'stats' in definition ? statsOf(definition) : allStats(content);

/** The stats that a formula can read of another unit. */
export const readableStats: Vocabulary = {
  noun: 'stat',
  lack: 'A formula cannot read the stat',
  builtIn: UNIT_NAMES,
  more: allStats,
};

/** The stats that an effect can change. */
export const changeableStats: Vocabulary = {
  noun: 'stat',
  builtIn: CHANGEABLE,
  otherWords: { maxHp: 'hp', health: 'hp', damage: 'attack' },
  more: allStats,
};

const tagsIn = gathering(({ tags }) => tags as string[]);

/** The tags of all that can be the Keeper's. */
export const boostableTags: Vocabulary = {
  noun: 'tag',
  builtIn: [],
  more: (content) => tagsIn(content, ['keepers', 'monsters', 'heroes', 'traps']),
};

const idOrTag = (description: string, kind: string, ...others: string[]) =>
  orKinds(field.reference(kind, { byTag: true, description }), ...others);

const UNIT_LOOKUPS = {
  var: field.reference('variables', { description: 'The value of a variable.' }),
  stacks: idOrTag('The stacks of a status, or 0.', 'statuses'),
  is: idOrTag('1 if the unit has that definition or tag.', 'heroes', 'monsters', 'keepers'),
  side: field.choice(SIDES, { description: '1 if the unit is on that side.' }),
  on: idOrTag('1 if the unit stands on such a tile.', 'tiles'),
};

const RUN_LOOKUPS = {
  ...UNIT_LOOKUPS,
  count: idOrTag(
    'How many such units live, or how many traps of an id there are.',
    'heroes',
    'monsters',
    'keepers',
    'traps',
  ),
  has: idOrTag('How many such items and rewards the Keeper has.', 'items', 'rewards'),
  phase: field.choice(['day', 'night', 'explore', 'result'], { description: '1 in that phase.' }),
};

/** The lookups of a run's formulas, with those of some further units, such as `target`. */
function lookupsWith(units: readonly string[], more = {}): () => Record<string, FieldSchema> {
  const ofUnits = units.flatMap((unit) =>
    Object.entries(UNIT_LOOKUPS).map(([name, word]) => [`${unit}.${name}`, word]),
  );
  const lookups = { ...RUN_LOOKUPS, ...Object.fromEntries(ofUnits), ...more };
  return () => lookups;
}

const ofRun = lookupsWith([]);
const ofCombat = lookupsWith(['attacker', 'target']);
const ofUnit = lookupsWith(['target'], {
  'trap.is': idOrTag('1 if the trap reached, or else the one at work, has that definition or tag.', 'traps'),
  'tile.is': idOrTag(
    '1 if the square reached, or else the one where the rule is, has that tile or tag.',
    'tiles',
  ),
  'event.is': idOrTag(
    '1 if the event is about that trap, action, item, element or tile.',
    'traps',
    'actions',
    'items',
    'elements',
    'monsters',
    'tiles',
  ),
});

/** A formula that may use the run's names, beside its own. Where it asks of a unit and has none, that is the Keeper. */
export const runFormula = ({ names = [], ...options }: FormulaOptions = {}) =>
  field.formula({ lookups: ofRun, ...options, names: [...new Set([...names, ...RUN_NAMES])] });

/** A formula that may use the acting unit's numbers and `target.<stat>`. */
export const unitFormula = (
  options: Pick<FormulaOptions, 'default' | 'rolled' | 'min'> & { description: string },
) =>
  withVocabulary(
    runFormula({
      ...options,
      names: [...UNIT_NAMES, 'distance', 'tile.solid', 'target.*', ...EVENT_NAMES],
      moreNames: ownStats,
      lookups: ofUnit,
    }),
    readableStats,
  );

/** A formula of an attack, which may use `attacker.<stat>` and `target.<stat>`. */
export const combatFormula = (options: FormulaOptions) =>
  withVocabulary(
    runFormula({ ...options, names: ['attack', 'attacker.*', 'target.*'], lookups: ofCombat }),
    readableStats,
  );

/** Lets a number field take a formula too, which may use the unit's health, level and `stats`. */
export const numberOrFormula = (number: TSchema) =>
  orFormula(number, runFormula({ names: ['hp', 'maxHp', 'level', 'strength', 'age'], moreNames: ownStats }));

/** A condition that may stay unset. */
export const whenField = (description: string) => field.optional(unitFormula({ description }));
