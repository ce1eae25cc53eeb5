// What packs can define. Types, checks, schemas, forms and tables all come from these.
import { defineKind, field, sounds, sprites, tiles, type DefinitionOf } from 'lairsmith';
import type { LiveContent } from 'lairsmith/runtime';
import { steering } from './steering.ts';

const name = field.text({ description: 'What players call it.' });
const sprite = field.reference('sprites', { description: 'Its picture, facing right.' });
const sound = (when: string) => field.optional(field.reference('sounds', { description: `Played ${when}.` }));
const position = { x: field.pixels(), y: field.pixels() };

const body = {
  name,
  sprite,
  hp: field.integer({ min: 1, description: 'How many hits it takes.' }),
  speed: field.number({ default: 60, min: 0, max: 600, unit: 'px/s', description: 'How fast it moves.' }),
  size: field.pixels({ default: 24, min: 4, max: 200, description: 'Its width.' }),
  hurtSound: sound('when it is hit'),
};

const gun = field.object({
  sprite,
  sound: sound('at each shot'),
  every: field.seconds({ default: 1, min: 0.05, description: 'The time between shots.' }),
  speed: field.number({
    default: 160,
    min: 1,
    max: 800,
    unit: 'px/s',
    description: 'How fast a shot flies.',
  }),
  count: field.integer({ default: 1, min: 1, max: 32, description: 'How many shots fan out at once.' }),
  spread: field.number({
    default: 12,
    min: 0,
    max: 180,
    unit: 'degrees',
    description: 'The angle between them.',
  }),
});

const players = defineKind({
  name: 'players',
  description: 'What the player flies.',
  fields: { ...body, gun },
});

const enemies = defineKind({
  name: 'enemies',
  description: 'A bug that comes for the garden.',
  fields: {
    ...body,
    score: field.integer({ default: 10, min: 0, description: 'The points for it.' }),
    steering: steering.use({ description: 'How it moves.' }),
    gun: field.optional(gun),
    drop: field.optional(field.reference('pickups', { description: 'What it may leave.' })),
    dropChance: field.chance({ default: 0.2, description: 'How likely it is to leave that.' }),
  },
});

const pickups = defineKind({
  name: 'pickups',
  description: 'Something that the player flies over.',
  fields: {
    name,
    sprite,
    sound: sound('when it is taken'),
    heal: field.integer({ default: 0, min: 0, description: 'The hits that it mends.' }),
    shots: field.integer({ default: 0, min: 0, max: 8, description: 'The shots that it adds to the fan.' }),
    seconds: field.seconds({ default: 10, description: 'How long those last.' }),
  },
});

const group = field.object({
  id: field.optional(field.id()),
  enemy: field.reference('enemies', { description: 'Who comes.' }),
  count: field.integer({ default: 1, min: 0, max: 200, description: 'How many.' }),
  delay: field.seconds({ default: 0, description: "The time from the wave's start to the first." }),
  interval: field.seconds({ default: 1, description: 'The time from one to the next.' }),
  spawn: field.optional(
    field.string({ description: "The id of one of the level's spawns. Unset, they take turns." }),
  ),
});

const waves = defineKind({
  name: 'waves',
  description: 'Who comes in a level, and when.',
  fields: {
    waves: field.list(
      field.object({
        id: field.optional(field.id()),
        delay: field.seconds({ default: 4, description: 'The time from the last spawn of the wave before.' }),
        groups: field.list(group, { default: [] }),
      }),
      { default: [] },
    ),
  },
  // These give the kind the editor's wave timeline.
  roles: {
    waves: { list: 'waves', delay: 'delay' },
    groups: {
      list: 'groups',
      who: 'enemy',
      count: 'count',
      delay: 'delay',
      interval: 'interval',
      at: 'spawn',
      points: 'levels.spawns',
    },
  },
});

const levels = defineKind({
  name: 'levels',
  description: 'A corner of the garden. They are played in the order of their numbers.',
  fields: {
    name,
    number: field.number({ default: 99, description: 'Its place among the levels.' }),
    player: field.reference('players', { description: 'What the player flies here.' }),
    waves: field.optional(field.reference('waves', { description: 'Who comes.' })),
    tileSize: field.integer({
      default: 32,
      min: 8,
      max: 128,
      unit: 'px',
      description: 'The width of a tile.',
    }),
    legend: field.record(field.reference('tiles'), {
      keyPattern: '^.$',
      description: 'The tile for each character.',
    }),
    rows: field.list(field.string({ maxLength: 128 }), {
      minItems: 1,
      maxItems: 128,
      description: 'The tiles, from the top.',
    }),
    start: field.optional(
      field.object(position, { description: 'Where the player starts. Unset, in the middle.' }),
    ),
    spawns: field.list(field.object({ id: field.optional(field.id()), ...position }), {
      default: [],
      description: 'Where bugs come in.',
    }),
    pickups: field.list(field.object({ pickup: field.reference('pickups'), ...position }), {
      default: [],
      description: 'What lies here from the start.',
    }),
  },
  // These give the kind the editor's layout canvas, and the map importers.
  roles: {
    grid: { rows: 'rows', legend: 'legend', tileSize: 'tileSize' },
    points: [
      { field: 'start', sprite: 'core:ladybird' },
      { field: 'spawns', sprite: 'core:burrow' },
    ],
    things: ['pickups'],
  },
});

/** Every kind of the game. The last three are Lairsmith's own, which its runtime can draw and play. */
export const kinds = [levels, waves, enemies, players, pickups, sprites, sounds, tiles] as const;

/** The packs in play. */
export type Content = LiveContent<typeof kinds>;

/** A finished gun. */
export type Gun = DefinitionOf<typeof players>['gun'];

/** A finished set of waves. */
export type Waves = DefinitionOf<typeof waves>;
