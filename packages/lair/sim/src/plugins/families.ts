// The sorts of plugin. The built-ins use what is declared here and nothing else, as a pack's scripts do.
import { defineFamily, defineQuery, type WorldOf } from '@lairsmith/core';
import { orFormula, yielding } from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';
import { layoutOfLevel } from '../terrain/level.ts';
import type { TileSet } from '../layouts/kinds.ts';
import { below, type Dice } from '../random.ts';
import { unitFormula, whenField } from '../units/names.ts';
import { PICKS } from '../units/choosing.ts';
import { acceptChanges } from './accepting.ts';
import { queries } from './queries.ts';
import { changes, decision, effectContext, generatedLevel, unitView } from './values.ts';

/** How units decide. */
export const behaviors = defineFamily({
  name: 'behavior',
  description: 'A way for a unit to decide what to do.',
  method: 'act',
  shared: {
    id: field.optional(field.id()),
    when: whenField('It counts only while this holds, such as "hp < maxHp / 4".'),
  },
  input: unitView,
  queries,
  worldName: 'WorldView',
  memory: true,
  returns: field.optional(decision),
  hint: 'A behavior returns pass, or a decision such as hold, moveTo(point) or { ...hold, memory }.',
  limits: { characters: 10_000 },
  accept: (made, call) => (made?.changes ? { ...made, changes: acceptChanges(made.changes, call) } : made),
});

/** How many units something works on, and which. */
export const limitFields = () => ({
  limit: yielding(
    field.optional(field.integer({ min: 0, description: 'The most units that it works on at once.' })),
  ),
  pick: yielding(
    field.optional(
      field.choice(PICKS, {
        description:
          'With a `limit`, whom it prefers. Unset, the `nearest`. `weakest` and `strongest` go by health, and `first` has the shortest way to the crystal.',
      }),
    ),
  ),
});

/** What triggers, actions, traps, items and rewards do. */
export const effects = defineFamily({
  name: 'effect',
  description:
    'Something that a trigger, action, trap, item or reward does. It runs once for each unit that it reaches.',
  method: 'apply',
  shared: {
    id: field.optional(field.id()),
    to: field.optional(
      field.choice(['other', 'self', 'keeper', 'enemies', 'allies', 'traps', 'tiles'], {
        description:
          "Whom it reaches. Unset, it is `other`: the event's other unit, the one aimed at or that sprang the " +
          'trap, or else `self`. `enemies`, `allies`, `traps` and `tiles` are all within `radius`.',
      }),
    ),
    radius: field.optional(
      field.pixels({
        description: 'For `enemies`, `allies`, `traps` and `tiles`. Unset, it is the whole room.',
      }),
    ),
    chance: field.optional(
      orFormula(
        field.chance({ description: 'How likely it is to work on each unit. Unset, it always does.' }),
        unitFormula({ description: 'A chance.' }),
      ),
    ),
    when: yielding(whenField('It works only on each `target` for which this holds.')),
    ...limitFields(),
    around: yielding(
      field.optional(
        field.choice(['self', 'other', 'anywhere'], {
          description:
            'Where it happens, and what `radius` is measured from. `anywhere` is a random square that the Keeper can walk to. Unset, the aim or where the rule is.',
        }),
      ),
    ),
  },
  input: effectContext,
  queries,
  worldName: 'WorldView',
  returns: changes(),
  accept: acceptChanges,
});

/** A list of effects, as a field or as a plugin's parameter. */
export const effectList = (options: { description: string }) =>
  field.list(effects.use(), { default: [], single: true, ...options });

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
