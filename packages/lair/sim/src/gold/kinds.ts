import type { Content, DefinitionOf, Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { runFormula } from '../units/names.ts';
import { gathering } from '../uses.ts';

const FORMULAS = ['amount', 'savingThrow', 'steal', 'drop'] as const;

/** The names of the gold rules' own numbers: every number that is not a field. */
const parametersOf = (rules: object): string[] =>
  Object.entries(rules)
    .filter(([key, value]) => typeof value === 'number' && !Object.hasOwn(gold.schema.properties ?? {}, key))
    .map(([key]) => key);

/** The names that gold rules give to other formulas. */
export const goldNames = (content: Content): string[] => [
  'amount',
  'saved',
  'steal',
  'drop',
  'level',
  'strength',
  ...Object.values(content.gold ?? {}).flatMap((rules) => parametersOf(rules as object)),
];

const goldFormula = (fallback: string | number, names: string[], description: string) =>
  runFormula({
    default: fallback,
    min: 0,
    names,
    moreNames: parametersOf,
    rolled: 'at each use',
    description,
  });

const speed = (fallback: number, description: string) =>
  field.number({ default: fallback, min: 0, max: 100_000, unit: 'px/s', description });

const fields = {
  amount: goldFormula(10, [], 'What one pile is worth.'),
  savingThrow: goldFormula(0, ['level', 'strength'], 'Whether the Keeper is `saved` against a theft.'),
  steal: goldFormula('amount', ['saved', 'amount', 'level', 'strength'], 'What a theft takes.'),
  drop: goldFormula('amount', ['saved', 'amount', 'level', 'strength'], 'What a killed robber drops.'),
  piles: field.object(
    {
      min: field.integer({ default: 3, min: 0, description: 'The fewest.' }),
      max: field.integer({ default: 9, min: 0, description: 'The most.' }),
    },
    { default: {}, description: 'How many piles a level gets.' },
  ),
  coins: field.object(
    {
      value: field.integer({ default: 1, min: 1, description: 'What one coin is worth.' }),
      max: field.integer({
        default: 12,
        min: 1,
        max: 100,
        description: 'Past this many, the coins get larger.',
      }),
    },
    { default: {}, description: 'How a reward bursts into coins.' },
  ),
  pickup: field.object(
    {
      mode: field.choice(['magnet', 'walk-over'], {
        default: 'magnet',
        description: 'Whether gold flies to the Keeper, or is taken by stepping on its tile.',
      }),
      radius: field.pixels({ default: 50, description: 'How far the magnet reaches.' }),
      friction: field.number({
        default: 0.85,
        min: 0,
        max: 0.99,
        description: "Multiplies a bursting coin's velocity each tick.",
      }),
      stopThreshold: field.number({
        default: 5,
        min: 0.01,
        unit: 'px/s',
        description: 'A slower coin rests.',
      }),
      magnetAcceleration: field.number({
        default: 1500,
        min: 1,
        unit: 'px/s²',
        description: 'The pull of the magnet.',
      }),
      magnetMaxSpeed: speed(600, 'The fastest that gold flies to the Keeper.'),
      arrivalDistance: field.pixels({ default: 5, description: 'Gold this near the Keeper is credited.' }),
      pulseMinAlpha: field.chance({ default: 0.7, description: 'The faintest that resting gold pulses.' }),
      burstSpeedMin: speed(150, 'The slowest that a coin bursts.'),
      burstSpeedMax: speed(300, 'The fastest that a coin bursts.'),
    },
    { default: {}, description: 'How gold moves and is collected.' },
  ),
};

function* backwards(min: number, max: number, minPath: string[], maxPath: string[]): Generator<Finding> {
  if (min <= max) return;
  const message = `"${minPath.join('.')}" is ${min}, which is above "${maxPath.join('.')}" at ${max}.`;
  yield { code: 'invalid-value', message, path: minPath, involves: [{ path: maxPath }] };
}

const rewardsIn = gathering(({ goldReward }) => [goldReward]);

/** How gold is made, stolen and collected. */
export const gold = defineKind({
  name: 'gold',
  description: 'How gold is made, stolen and collected. Any other number is a parameter for its formulas.',
  fields,
  otherKeys: field.number({ description: 'A parameter for the formulas.' }),
  *check(rules, { content }): Generator<Finding> {
    const { piles, pickup } = rules;
    yield* backwards(piles.min, piles.max, ['piles', 'min'], ['piles', 'max']);
    yield* backwards(
      pickup.burstSpeedMin,
      pickup.burstSpeedMax,
      ['pickup', 'burstSpeedMin'],
      ['pickup', 'burstSpeedMax'],
    );

    const namesIn = (formula: unknown) => String(formula).match(/[A-Za-z_]\w*/g) ?? [];
    const rewards = new Set(rewardsIn(content, ['monsters', 'heroes']));
    const used = new Set([...FORMULAS.map((name) => rules[name]), ...rewards].flatMap(namesIn));
    for (const name of parametersOf(rules).filter((parameter) => !used.has(parameter)))
      yield {
        severity: 'warning',
        code: 'unused-parameter',
        message: `No formula uses the parameter "${name}".`,
        hint: 'Check its spelling, or use it in a formula.',
        path: [name],
        involves: FORMULAS.map((formula) => ({ path: [formula] })),
      };
  },
});

/** Finished gold rules. */
export type GoldRules = DefinitionOf<typeof gold>;
