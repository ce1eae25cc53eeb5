// What plugins are given and what they return. The bridge to scripts and their types are made from this.
import { view, type Json } from '@lairsmith/core';
import { field, named, variants } from '@lairsmith/packs';
import Type, { type Static } from 'typebox';

const number = (description?: string) => field.number({ description });
const name = (description?: string) => field.string({ maxLength: 1000, description });
const xy = { x: number(), y: number() };
const shift = { stat: name(), add: field.optional(number()), mul: field.optional(number()) };

/** A position. */
export const point = named(
  'Point',
  "A position in pixels from the layout's top left corner.",
  field.object(xy),
);

const side = named('Side', 'Each side is hostile to the others.', field.choice(['keeper', 'heroes', 'wild']));

/** A unit, as a plugin reads it. */
export const unitView = named(
  'UnitView',
  'A unit, as a plugin reads it.',
  view(
    {
      id: number(),
      ...xy,
      definition: field.string(),
      side,
      hp: number(),
      maxHp: number(),
      speed: number(),
      range: number(),
      aggroRange: number(),
      state: field.string(),
      home: field.object(xy, { description: 'Where it appeared or was placed.' }),
    },
    { eager: ['id', 'x', 'y'], find: 'unit' },
  ),
);

/** A pile or a coin, as a plugin reads it. */
export const goldView = named(
  'GoldView',
  'A pile or a coin, as a plugin reads it.',
  field.object({ ...xy, amount: number() }),
);

/** Who causes an effect, whom it reaches and where. */
export const effectContext = named(
  'EffectContext',
  'Who causes an effect, whom it reaches and where. For traps, items and rewards, the source is the Keeper.',
  field.object({
    source: unitView,
    target: unitView,
    at: field.object(xy, { description: 'The trap, the aim, or else the source.' }),
  }),
);

const intent = named(
  'Intent',
  'What a unit does until it next thinks.',
  field.object({
    do: field.choice(['hold', 'stand', 'move', 'attack', 'flee', 'attack-crystal'], {
      description:
        '`stand` is `hold` that no crowd can shove. `attack` and `flee` name a unit; the others, a point.',
    }),
    ...xy,
    target: number(),
    by: field.choice(['path', 'line', 'none'], {
      description: 'How it gets there: round walls, in a straight line, or not at all.',
    }),
  }),
);

const change = named(
  'Change',
  'One thing that a plugin asks the simulation to do.',
  variants('do', {
    damage: { unit: number(), amount: number() },
    heal: { unit: number(), amount: number() },
    modify: {
      unit: number(),
      ...shift,
      seconds: field.optional(
        number('Without it, it lasts for good. A timed one renews another from the same cause.'),
      ),
    },
    boost: { tag: name(), ...shift },
    push: { unit: number('It is shoved by so many pixels, as far as walls allow.'), ...xy },
    teleport: { unit: number(), ...xy },
    spawn: {
      kind: field.choice(['monsters', 'heroes']),
      definition: name('The new unit joins the side of whoever caused it.'),
      ...xy,
    },
    'give-gold': { amount: number() },
    'drop-gold': { amount: number(), ...xy },
    'steal-gold': { amount: number('It is taken from the purse, at most all of that, and the log says so.') },
    'mend-crystal': { amount: number() },
    log: {
      text: name('The name or the full id of a string. `{name}` in it stands for the acting unit.'),
      values: field.optional(field.record(Type.Unsafe<string | number>({ type: ['string', 'number'] }))),
    },
  }),
);

/** What an effect returns. */
export const changes = () => field.list(change, { maxItems: 1000 });

/** What a behavior wants. */
export const decision = named(
  'Decision',
  'What a behavior wants.',
  field.object({
    intent,
    changes: field.optional(changes()),
    memory: field.optional(
      field.anything<Json>({ description: "Replaces this entry's memory for this unit." }),
    ),
    state: field.optional(name("Replaces the unit's `state`.")),
  }),
);

const points = field.optional(field.list(point, { maxItems: 1000 }));

/** What a generator returns. */
export const generatedLevel = named(
  'GeneratedLevel',
  "A generated level: a layout's tiles, and its positions in pixels.",
  field.object({
    legend: field.record(name()),
    rows: field.list(name(), { maxItems: 256 }),
    tileSize: field.optional(field.number({ min: 4, max: 200 })),
    keeperStart: field.optional(point),
    crystalPositions: points,
    entrances: points,
  }),
);

/** Each side is hostile to the others. */
export type Side = Static<typeof side>;
/** The kinds whose definitions are units. */
export type UnitKind = 'keepers' | 'monsters' | 'heroes';
/** A unit, as a plugin reads it. */
export type UnitView = Static<typeof unitView>;
/** What a unit does until it next thinks. */
export type Intent = Static<typeof intent>;
/** One thing that a plugin asks the simulation to do. */
export type Change = Static<typeof change>;
/** What a behavior wants. */
export type Decision = Static<typeof decision>;
/** What a generator returns. */
export type GeneratedLevel = Static<typeof generatedLevel>;
