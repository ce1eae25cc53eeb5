// The sorts of plugin. The built-ins use what is declared here and nothing else, as a pack's scripts do.
import { defineFamily, defineQuery, type Call, type WorldOf } from '@lairsmith/core';
import { didYouMean } from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';
import { layoutOfLevel } from '../layouts/level.ts';
import type { TileSet } from '../layouts/kinds.ts';
import { below, type Dice } from '../random.ts';
import { whenField } from '../units/names.ts';
import { queries } from './queries.ts';
import { changes, decision, effectContext, generatedLevel, unitView, type Change } from './values.ts';

/**
 * A script's changes as the simulation is to have them: a line of the log is the pack's own string, if it has one
 * of that name. It throws at a change that names what the game lacks, which would be passed over in silence.
 */
const acceptChanges = (list: Change[], { pack, content }: Call): Change[] =>
  list.map((change) => {
    if (change.do === 'log' && Object.hasOwn(content.strings!, `${pack}:${change.text}`))
      return { ...change, text: `${pack}:${change.text}` };
    if (change.do !== 'spawn' || Object.hasOwn(content[change.kind]!, change.definition)) return change;
    const hint =
      didYouMean(change.definition, Object.keys(content[change.kind]!)) ?? 'Ids here are full: "pack:name".';
    throw new Error(`There is no "${change.definition}" among ${change.kind} to spawn. ${hint}`);
  });

/** How units decide. */
export const behaviors = defineFamily({
  name: 'behavior',
  description: 'A way for a unit to decide what to do.',
  method: 'act',
  shared: { id: field.optional(field.id()), when: whenField },
  input: unitView,
  queries,
  worldName: 'WorldView',
  memory: true,
  returns: field.optional(decision),
  hint: 'A behavior returns pass, or a decision such as hold, moveTo(point) or { ...hold, memory }.',
  limits: { characters: 10_000 },
  accept: (made, call) => (made?.changes ? { ...made, changes: acceptChanges(made.changes, call) } : made),
});

/** What traps, items, rewards and abilities do. */
export const effects = defineFamily({
  name: 'effect',
  description:
    'Something that a trap, item, reward or ability does. It runs once for each unit that it reaches.',
  method: 'apply',
  shared: {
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
  },
  input: effectContext,
  queries,
  worldName: 'WorldView',
  returns: changes(),
  accept: acceptChanges,
});

/** The level that a generator is called for. */
export interface Level {
  depth: number;
  dice: Dice;
}

const levelQueries = {
  depth: defineQuery({
    description: "The level's depth.",
    returns: field.number(),
    answer: ({ depth }: Level) => depth,
  }),
  random: defineQuery({
    description: "A whole number from 0 to `limit - 1`, from the level's seed.",
    params: { limit: field.integer({ min: 1 }) },
    returns: field.number(),
    answer: ({ dice }: Level, limit: number) => below(dice, limit),
  }),
};

/** What a generator is told of the level to make. */
export type GeneratorContext = WorldOf<typeof levelQueries>;

/** How levels are made. */
export const generators = defineFamily({
  name: 'generator',
  description: 'A way to make levels.',
  method: 'generate',
  queries: levelQueries,
  worldName: 'GeneratorContext',
  returns: generatedLevel,
  limits: { steps: 20_000_000, characters: 1_000_000 },
  // The simulation would refuse a bad level too, but could no longer blame the script.
  accept(level, { plugin, content, world }) {
    layoutOfLevel(level, content.tiles as TileSet, plugin, world.depth);
    return level;
  },
});

/** The world, as a behavior or an effect reads it. */
export type WorldView = WorldOf<typeof queries>;

/** Declares a behavior. */
export const defineBehavior = behaviors.define;

/** Declares an effect. */
export const defineEffect = effects.define;

/** Declares a level generator. */
export const defineGenerator = generators.define;

/** Anything in the registry. */
export type Plugin = ReturnType<typeof defineBehavior | typeof defineEffect | typeof defineGenerator>;
