import type { Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import type { TProperties } from 'typebox';
import type { Command } from '../commands.ts';
import { pointFields } from '../geometry.ts';
import { placementField } from '../layouts/kinds.ts';
import { keeperFields } from '../creatures/kinds.ts';
import { checkScenario, type Expectation } from './check.ts';

/** The same fields, each optional and with no default, so that one left out changes nothing. */
const overrides = (fields: TProperties): TProperties =>
  Object.fromEntries(
    Object.entries(fields).map(([name, schema]) => {
      const { default: _default, ...rest } = schema as { default?: unknown };
      return [name, field.optional({ ...rest })];
    }),
  );

const COMMAND_TYPES = [
  'move',
  'moveTo',
  'wait',
  'ability',
  'act',
  'answer',
  'equip',
  'unequip',
  'drop',
  'pickUp',
  'buy',
  'autoPickup',
  'hire',
  'build',
  'sell',
  'place',
  'startNight',
  'callWave',
  'chooseReward',
  'chooseRoom',
] as const satisfies Command['type'][];

const command = field.object({
  tick: field.integer({ default: 0, min: 0, description: 'The tick on which it is given.' }),
  type: field.choice(COMMAND_TYPES, { description: 'What the player does.' }),
  x: field.number({ default: 0, description: 'Where; for `move`, the direction.' }),
  y: field.number({ default: 0, description: 'Where; for `move`, the direction.' }),
  on: field.boolean({ default: true, description: 'For `autoPickup`.' }),
  monster: field.optional(field.reference('monsters', { description: 'For `hire`.' })),
  trap: field.optional(field.reference('traps', { description: 'For `build`.' })),
  action: field.optional(field.reference('actions', { description: 'For `act`.' })),
  item: field.optional(
    field.reference('items', {
      description: 'For `equip`, `unequip` and `drop`; and for `act`, if two items have the action.',
    }),
  ),
  of: field.optional(field.string({ description: 'For `act`, `sell` and `place`: the id of a placement.' })),
  index: field.integer({
    default: 0,
    min: 0,
    description: 'For `answer` and the choices after a room, from 0.',
  }),
});

/** A pack's own tests. */
export const tests = defineKind({
  name: 'tests',
  description: 'A scenario that `lairsmith test` plays: night in one layout, with nothing random in it.',
  isHidden: true,
  fields: {
    campaign: field.reference('campaigns', { description: 'Whose rules it is played by.' }),
    layout: field.optional(
      field.reference('layouts', {
        description: 'Where it is played. Unset, where the campaign would, a generated level too.',
      }),
    ),
    depth: field.integer({ default: 1, min: 0, description: 'The depth that formulas see.' }),
    seeds: field.integer({
      default: 10,
      min: 1,
      max: 10_000,
      description: 'How many seeds it must hold for.',
    }),
    ticks: field.integer({ min: 0, max: 1_000_000, description: 'How long it runs, at 60 ticks a second.' }),
    keeper: field.object(
      {
        ...overrides(keeperFields),
        definition: field.optional(
          field.reference('keepers', { description: "Unset, it is the campaign's." }),
        ),
        x: field.optional(pointFields.x),
        y: field.optional(pointFields.y),
        gold: field.optional(
          field.integer({ min: 0, max: 1e12, description: "The purse. Unset, it is the campaign's." }),
        ),
      },
      { default: {}, description: 'A position, a purse, and any field of the Keeper.' },
    ),
    variables: field.record(field.number(), {
      keys: field.reference('variables'),
      default: {},
      description: 'First values.',
    }),
    rewards: field.list(field.reference('rewards'), {
      default: [],
      single: true,
      description: 'Those taken at the start.',
    }),
    items: field.list(field.reference('items'), {
      default: [],
      single: true,
      description: 'Those carried from the start.',
    }),
    waves: field.optional(field.reference('waves', { description: 'The waves to play. Unset, none come.' })),
    placements: field.list(placementField, {
      default: [],
      description: "What stands there, beside the layout's own.",
    }),
    commands: field.list(command, {
      default: [],
      description: 'What the player does. Without any, the Keeper stands still.',
    }),
    expect: field.record(field.anything<Expectation>(), {
      description: 'What must hold at the end, by path: a value, or `{ min, max }`.',
    }),
  },
  check: (scenario, context): Iterable<Finding> => checkScenario(scenario, context),
});
