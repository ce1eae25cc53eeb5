// What plugins are given and what they return. The bridge to scripts and their types are made from this.
import { view, type Json } from '@lairsmith/core';
import { field, named, variants, type PluginUse } from '@lairsmith/packs';
import Type, { type Static } from 'typebox';

const number = (description?: string) => field.number({ description });
const name = (description?: string) => field.string({ maxLength: 1000, description });
const xy = { x: number(), y: number() };
const optional = field.optional;
const unitKind = field.choice(['monsters', 'heroes']);
const text = () => field.record(field.string({ maxLength: 10_000 }), { description: 'Words, by language.' });
const effects = () =>
  field.list(
    named('EffectUse', 'One entry of a parameter that `effectList` declared.', field.anything<PluginUse>()),
    { description: 'A parameter that `effectList` declared.' },
  );
const shift = { stat: name(), add: field.optional(number()), mul: field.optional(number()) };

/** A position. */
export const point = named(
  'Point',
  "A position in pixels from the layout's top left corner.",
  field.object(xy),
);

/** The sides that a unit can be on. */
export const SIDES = ['keeper', 'heroes', 'wild', 'neutral'] as const;

const side = named('Side', 'Each side but `neutral` is hostile to the others.', field.choice(SIDES));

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

/** A trap, as a plugin reads it. */
export const trapView = named(
  'TrapView',
  'A trap, as a plugin reads it.',
  field.object({ id: number(), definition: field.string(), ...xy, side }),
);

/** A tile, as a plugin reads it. */
export const tileView = named(
  'TileView',
  'One square of the room, at its middle.',
  field.object({ definition: field.string(), ...xy, size: number(), solid: field.boolean() }),
);

/** An area, as a plugin reads it. */
export const areaView = named(
  'AreaView',
  "One of the layout's areas, from its top left corner.",
  field.object({ ...xy, width: number(), height: number() }),
);

/** Who causes an effect, whom it reaches and where. */
export const effectContext = named(
  'EffectContext',
  'Who causes an effect, whom it reaches and where. For traps, items and rewards, the source is the Keeper.',
  field.object({
    source: unitView,
    target: unitView,
    at: field.object(xy, { description: 'The trap, the aim, or else the source.' }),
    spot: field.object(xy, {
      description: 'Where the target is or, if the effect is for no unit in particular, `at`.',
    }),
    trap: optional(number('With `"to": "traps"`, the id of the trap reached. `at` is then its place.')),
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
    damage: { unit: number(), amount: number(), element: optional(name()) },
    heal: { unit: number(), amount: number() },
    modify: {
      unit: number(),
      ...shift,
      seconds: field.optional(
        number('Without it, it lasts for good. A timed one renews another from the same cause.'),
      ),
    },
    'modify-trap': { trap: number(), ...shift, seconds: optional(number()) },
    boost: { tag: name(), ...shift },
    push: { unit: number('It is shoved by so many pixels, as far as walls allow.'), ...xy },
    teleport: { unit: number(), ...xy },
    spawn: {
      kind: unitKind,
      definition: name('With no `side`, the new unit joins that of whoever caused it.'),
      ...xy,
      side: optional(side),
    },
    'give-gold': { amount: number() },
    'drop-gold': { amount: number(), ...xy },
    'steal-gold': { amount: number('It is taken from the purse, at most all of that, and the log says so.') },
    'spend-gold': { amount: number('It is taken from the purse, at most all of that, as a price.') },
    'mend-crystal': { amount: number() },
    log: {
      text: name('The name or the full id of a string. `{name}` in it stands for the acting unit.'),
      values: field.optional(field.record(Type.Unsafe<string | number>({ type: ['string', 'number'] }))),
      about: optional(number('The unit that `{name}` stands for instead.')),
      target: optional(number('The unit that `{target}` stands for.')),
    },
    set: {
      variable: name(),
      value: optional(number()),
      add: optional(number()),
      unit: optional(number("Whose, if each unit has its own. Without it, the acting unit's.")),
    },
    status: { unit: number(), status: name(), stacks: optional(number()), seconds: optional(number()) },
    cure: {
      unit: number(),
      status: name('An id or a `#tag`.'),
      stacks: optional(number('Without it, all.')),
    },
    transform: { unit: number(), kind: unitKind, definition: name() },
    'transform-trap': {
      definition: name('For the trap reached or that caused it, or else the one on this tile.'),
      ...xy,
    },
    remove: { unit: number('It leaves the room, with no death, reward or credit.') },
    'remove-trap': xy,
    'lay-trap': { definition: name(), ...xy, side: optional(side) },
    convert: { unit: number('With no `side`, it joins that of whoever caused it.'), side: optional(side) },
    shoot: {
      ...xy,
      unit: optional(number('The unit that it follows. Without one, it flies toward the point.')),
      sprite: optional(name()),
      speed: number(),
      range: optional(number()),
      pierce: optional(number()),
      chain: optional(number()),
      reach: optional(number()),
      effects: effects(),
    },
    'set-tile': {
      tile: name(),
      ...xy,
      area: optional(name('The id of an area to cover, in place of the point.')),
    },
    'give-item': { item: name() },
    'take-item': { item: name('An id or a `#tag`.') },
    'drop-item': { item: name(), ...xy, forSale: optional(field.boolean()) },
    'give-reward': { reward: name() },
    signal: {
      signal: name(),
      amount: optional(number()),
      unit: optional(number('The sender, if not the acting unit.')),
    },
    win: {},
    lose: {},
    dialog: {
      text: text(),
      speaker: optional(text()),
      portrait: optional(name()),
      values: optional(field.record(number())),
      choices: optional(
        field.list(field.object({ text: text(), effects: optional(effects()) }), { maxItems: 9 }),
      ),
      unit: optional(number('The other unit, for the effects of the choices.')),
      ...xy,
    },
    show: {
      sprite: name(),
      ...xy,
      animation: optional(name()),
      seconds: optional(number()),
      size: optional(number()),
    },
    play: { sound: name() },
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

/** Each side but `neutral` is hostile to the others. */
export type Side = Static<typeof side>;
/** The kinds whose definitions are units. */
export type UnitKind = 'keepers' | 'monsters' | 'heroes';
/** A unit, as a plugin reads it. */
export type UnitView = Static<typeof unitView>;
/** What a unit does until it next thinks. */
export type Intent = Static<typeof intent>;
/** One thing that a plugin asks the simulation to do. */
export type Change = Static<typeof change>;
/** The changes of one sort. */
export type ChangeOf<Name extends Change['do']> = Extract<Change, { do: Name }>;
/** What a behavior wants. */
export type Decision = Static<typeof decision>;
/** What a generator returns. */
export type GeneratedLevel = Static<typeof generatedLevel>;
