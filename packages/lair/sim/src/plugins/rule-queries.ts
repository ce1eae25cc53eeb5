// What plugins may ask of variables, statuses and definitions: the same as a formula can.
import { defineQuery } from '@lairsmith/core';
import { field } from '@lairsmith/packs';
import { findUnit } from '../departed.ts';
import { candidates, pick } from '../picking.ts';
import { resistanceOf } from '../units/grants.ts';
import { lookupValue, runScope } from '../units/scope.ts';
import { definitionOf, statOf } from '../units/stats.ts';
import { requireId } from './accepting.ts';
import type { Asker } from './asker.ts';
import { unitView, type UnitView } from './values.ts';

const number = field.number();
const id = field.string();
const PICKED = ['monsters', 'heroes', 'items', 'rewards', 'statuses'] as const;
const UNIT_KINDS = ['heroes', 'monsters', 'keepers'];

const unitOf = ({ sim, self }: Asker, view: UnitView | undefined) => findUnit(sim, view?.id) ?? self;

const runName = (name: string, description: string) =>
  defineQuery({ description, returns: number, answer: ({ sim }: Asker): number => runScope(sim)(name) });

function lookUp(asker: Asker, name: string, kinds: string[], word: string, view?: UnitView): number {
  requireId(asker.sim.rules.content, kinds, word);
  return lookupValue(asker.sim, unitOf(asker, view), name, word);
}

/** Members of a behavior's or an effect's `world`. */
export const ruleQueries = {
  crystalHp: runName('crystalHp', "The crystal's health."),
  wave: runName('wave', 'The last wave begun, from 1.'),
  elapsed: runName('elapsed', 'The seconds since this phase began.'),
  eventAmount: runName('event.amount', "In a trigger, the event's damage, gold or price."),
  phase: defineQuery({
    description: 'The phase: `day`, `night`, `explore` or `result`.',
    returns: field.string(),
    answer: ({ sim: { world } }: Asker): string => (world.phase === 'trial' ? 'night' : world.phase),
  }),
  variable: defineQuery({
    description:
      "A variable, by its full id. If each unit has its own, that of the unit given or else the acting unit's.",
    params: { id, unit: field.optional(unitView) },
    returns: number,
    answer: (asker: Asker, id: string, unit?: UnitView): number =>
      lookUp(asker, 'var', ['variables'], id, unit),
  }),
  stacks: defineQuery({
    description: 'The stacks that a unit has of a status, by full id or `#tag`.',
    params: { unit: unitView, status: id },
    returns: number,
    answer: (asker: Asker, unit: UnitView, status: string): number =>
      lookUp(asker, 'stacks', ['statuses'], status, unit),
  }),
  is: defineQuery({
    description: 'Whether a unit has a definition or a `#tag`.',
    params: { unit: unitView, what: id },
    returns: field.boolean(),
    answer: (asker: Asker, unit: UnitView, what: string): boolean =>
      lookUp(asker, 'is', UNIT_KINDS, what, unit) === 1,
  }),
  count: defineQuery({
    description:
      'How many units live that have a definition or a `#tag`, or how many traps there are of a definition.',
    params: { what: id },
    returns: number,
    answer: (asker: Asker, what: string): number => lookUp(asker, 'count', [...UNIT_KINDS, 'traps'], what),
  }),
  has: defineQuery({
    description: 'How many items and rewards the Keeper has of a full id or a `#tag`.',
    params: { what: id },
    returns: number,
    answer: (asker: Asker, what: string): number => lookUp(asker, 'has', ['items', 'rewards'], what),
  }),
  pick: defineQuery({
    description: 'One of the definitions with a `#tag` that suit the depth, by weight. An id gives itself.',
    params: { kind: field.choice(PICKED), what: id },
    returns: field.optional(field.string()),
    answer(
      { sim: { rules, world } }: Asker,
      kind: (typeof PICKED)[number],
      what: string,
    ): string | undefined {
      if (!what.startsWith('#')) return what;
      const definitions = rules.content[kind];
      return pick(world, definitions, candidates(definitions, [what], world.run.depth));
    },
  }),
  tagsOf: defineQuery({
    description: "A unit's tags.",
    params: { unit: unitView },
    returns: field.list(field.string()),
    answer: (asker: Asker, unit: UnitView): string[] => definitionOf(asker.sim, unitOf(asker, unit)).tags,
  }),
  statOf: defineQuery({
    description:
      "A name in a unit's `stats`, or its `level`, `strength` or `age`, as it is now. One that it lacks is 0.",
    params: { unit: unitView, name: field.string() },
    returns: number,
    answer: (asker: Asker, unit: UnitView, name: string): number =>
      statOf(asker.sim, unitOf(asker, unit), name) ?? 0,
  }),
  resistance: defineQuery({
    description: "The share of an element's damage that is kept off a unit.",
    params: { unit: unitView, element: id },
    returns: number,
    answer({ sim, self }: Asker, unit: UnitView, element: string): number {
      requireId(sim.rules.content, ['elements'], element);
      return resistanceOf(sim, findUnit(sim, unit.id) ?? self, element);
    },
  }),
};
