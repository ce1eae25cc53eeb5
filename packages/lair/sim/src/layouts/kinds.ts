import { importMemory, patchField, type DefinitionOf, type Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import type { Static } from 'typebox';
import { heroFields, monsterFields } from '../creatures/kinds.ts';
import { checkObjectives, objectivesField } from '../objectives/fields.ts';
import { triggersField } from '../effects/trigger-fields.ts';
import { pointFields } from '../geometry.ts';
import { appearanceFields } from '../looks/fields.ts';
import type { sprites } from '../looks/kinds.ts';
import { checkLayout } from '../terrain/check.ts';

/** What layouts are painted with. */
export const tiles = defineKind({
  name: 'tiles',
  description: 'One square of a layout.',
  fields: {
    solid: field.boolean({ default: false, description: 'It stops walkers and bounds chambers.' }),
    low: field.boolean({
      default: false,
      description: 'Though solid, it lets fliers and sight cross: water, or a pit.',
    }),
    hp: field.optional(
      field.number({
        min: 1,
        description: "Makes a solid tile breakable. The Keeper's side and fliers pass; others must break it.",
      }),
    ),
    door: field.boolean({ default: false, description: 'It can be walked through, but bounds chambers.' }),
    exit: field.boolean({ default: false, description: 'Stepping on it ends the `explore` phase.' }),
    scatter: field.boolean({
      default: true,
      description: 'Random gold, items and monsters may start on it.',
    }),
    speed: field.number({
      default: 1,
      min: 0,
      max: 100,
      description: 'Multiplies the speed of units on it.',
    }),
    reachesFliers: field.boolean({
      default: false,
      description: 'Its speed and triggers count for flying units too.',
    }),
    triggers: triggersField('What each such square does. Its `timer` runs for each unit on it.', [
      'enter',
      'leave',
      'bump',
    ]),
    ...appearanceFields,
  },
  *check({ sprite = '' }, { content }): Iterable<Finding> {
    const { animations } = (content.sprites?.[sprite] ?? {}) as Partial<DefinitionOf<typeof sprites>>;
    // A sheet with a walk is a unit's, which a tile may well borrow for a statue.
    if ((animations?.idle?.frames.length ?? 0) > 1 && !animations?.walk)
      yield {
        severity: 'warning',
        code: 'unused-animation',
        message: `A tile shows one frame, so the animation of "${sprite}" does not play here.`,
        path: ['sprite'],
        involves: [{ kind: 'sprites', id: sprite, path: ['animations', 'idle'] }],
      };
  },
});

const point = field.object(pointFields);

/** One thing that stands in a layout or a scenario from the start. */
export const placementField = field.object({
  id: field.optional(field.id()),
  monster: field.optional(field.reference('monsters', { description: 'A monster to place.' })),
  hero: field.optional(field.reference('heroes', { description: 'A hero to place.' })),
  trap: field.optional(field.reference('traps', { description: 'A trap to place.' })),
  item: field.optional(field.reference('items', { description: 'An item to place.' })),
  gold: field.optional(field.integer({ min: 1, max: 1e12, description: 'The amount of a pile to place.' })),
  side: field.optional(
    field.choice(['wild', 'keeper', 'neutral'], { description: "A monster's side. Unset, it is wild." }),
  ),
  ...pointFields,
  with: field.optional(
    patchField(
      { ...monsterFields, ...heroFields, tags: field.list(field.string(), { default: [] }) },
      ['monster', 'hero'],
      {
        description: "A patch to a unit's definition, for this one unit.",
      },
    ),
  ),
  waypoints: field.optional(field.list(point, { description: 'Where a unit patrols, round and round.' })),
});

const area = field.object({
  id: field.id({ description: 'Names it, for effects and patches.' }),
  ...pointFields,
  width: field.pixels({ description: 'To the right of `x`.' }),
  height: field.pixels({ description: 'Below `y`.' }),
  triggers: triggersField('What it does. Its `timer` runs for each unit in it.', ['enter', 'leave']),
});

const layoutFields = {
  tileSize: field.integer({ default: 25, min: 4, max: 256, unit: 'px', description: 'The width of a tile.' }),
  legend: field.record(field.reference('tiles'), {
    keyPattern: '^.$',
    description: 'The tile that each character of the rows stands for.',
  }),
  rows: field.list(field.string(), {
    minItems: 1,
    description: 'The tiles, one string a row, from the top.',
  }),
  crystalPositions: field.list(point, {
    default: [],
    description: 'Where crystals stand. They share one health.',
  }),
  keeperStart: field.optional(
    field.object(pointFields, { description: 'Unset, the Keeper starts by the crystal.' }),
  ),
  entrances: field.list(
    field.object({
      id: field.optional(field.id()),
      ...pointFields,
      waypoints: field.list(point, { default: [], description: 'Where heroes walk first, in order.' }),
    }),
    { default: [], description: 'Where heroes come in. Each must reach every crystal.' },
  ),
  placements: field.list(placementField, {
    default: [],
    description: 'What stands here from the start: each holds one of monster, hero, trap, item or gold.',
  }),
  areas: field.list(area, {
    default: [],
    description: 'Rectangles with triggers, which effects can also name.',
  }),
  objectives: objectivesField,
  triggers: triggersField('What happens in this room.'),
};

const importedField = field.object(
  {
    map: field.string({ description: "The map's name, and the level's." }),
    left: field.integer({
      default: 0,
      unit: 'tiles',
      description: "The map's column that is the first here.",
    }),
    top: field.integer({ default: 0, unit: 'tiles', description: "The map's row that is the first here." }),
    crystals: field.list(point, { default: [], description: 'The crystals that came from the map.' }),
    entrances: field.list(field.string(), {
      default: [],
      description: 'The ids of the entrances that came from the map.',
    }),
    ...importMemory,
  },
  { description: 'Written by an import, so that the next one can tell what was added here.' },
);

/** The map of a room. */
export const layouts = defineKind({
  name: 'layouts',
  description: 'The map of a room.',
  fields: { ...layoutFields, imported: field.optional(importedField) },
  singulars: { crystalPosition: 'crystalPositions' },
  roles: {
    grid: { rows: 'rows', legend: 'legend', tileSize: 'tileSize', wall: 'base:wall', floor: 'base:floor' },
    points: [
      { field: 'crystalPositions', name: 'crystal' },
      { field: 'entrances', opensWall: true },
      { field: 'keeperStart', name: 'keeper', label: "Keeper's start" },
    ],
    paths: ['entrances.waypoints', { field: 'placements.waypoints', name: 'patrol', label: 'Patrol point' }],
    areas: ['areas'],
    things: ['placements'],
  },
  *check(layout, { content }): Generator<Finding> {
    yield* checkLayout(layout, (content.tiles ?? {}) as TileSet);
    yield* checkObjectives(layout.objectives, ['objectives']);
  },
});

/** A finished tile. */
export type Tile = DefinitionOf<typeof tiles>;
/** Tiles by full id. */
export type TileSet = Readonly<Record<string, Tile>>;
/** What the rules need of a layout, whether painted or generated. */
export type Layout = Static<ReturnType<typeof field.object<typeof layoutFields>>>;
/** A finished placement. */
export type Placement = Static<typeof placementField>;
/** A finished area. */
export type Area = Static<typeof area>;
