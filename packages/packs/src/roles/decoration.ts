import type { Static } from 'typebox';
import {
  boolean,
  color,
  id,
  integer,
  list,
  number,
  object,
  optional,
  pixels,
  record,
  reference,
  string,
} from '../fields.ts';

/** The most layers of a layout, cells across and down a layer, and stamps on a layer. */
export const DECORATION_LIMITS = { layers: 32, side: 512, stamps: 4096 } as const;

const FAR = 1e6;
const LARGEST = 8192;

const coordinate = (description: string, more = {}) =>
  number({ min: -FAR, max: FAR, unit: 'px', description, ...more });

const stamp = object({
  sprite: reference('sprites', { description: 'Its picture.' }),
  frame: optional(integer({ min: 0, description: 'The frame that it shows. Unset, it plays `idle`.' })),
  columns: optional(integer({ min: 1, max: 64, description: 'Frames across, for a block from `frame`.' })),
  rows: optional(integer({ min: 1, max: 64, description: 'Frames down, for a block from `frame`.' })),
  animation: optional(string({ description: 'The animation that it plays, in place of `frame`.' })),
  x: coordinate('Its center, from the left.'),
  y: coordinate('Its center, from the top.'),
  width: optional(pixels({ max: LARGEST, description: 'Unset, a cell for each frame across.' })),
  height: optional(pixels({ max: LARGEST, description: 'Unset, what keeps its shape.' })),
  flipX: optional(boolean({ description: 'Swaps left and right, before it is turned.' })),
  flipY: optional(boolean({ description: 'Swaps top and bottom, before it is turned.' })),
  rotation: optional(number({ min: -360, max: 360, unit: '°', description: 'Clockwise, about its center.' })),
  light: optional(
    object(
      {
        radius: pixels({ min: 1, max: 1024, default: 80, description: 'How far it reaches.' }),
        color: color({ default: '#ffaa55', description: 'Its color.' }),
      },
      { description: 'The light that it casts.' },
    ),
  ),
});

const layer = object({
  id: id({ description: 'Names the layer, for the editor and for patches.' }),
  over: boolean({ default: false, description: 'It is drawn over the units.' }),
  hidden: boolean({ default: false, description: 'It is not drawn, in the editor or in the game.' }),
  locked: boolean({ default: false, description: "The editor's tools leave it alone." }),
  opacity: number({ min: 0, max: 1, default: 1, description: 'From 0, unseen, to 1.' }),
  offset: object(
    { x: coordinate('To the right.', { default: 0 }), y: coordinate('Down.', { default: 0 }) },
    { default: {}, description: 'Moves all that is on it.' },
  ),
  cellSize: optional(pixels({ min: 1, max: 1024, description: "A cell's width. Unset, a tile's." })),
  on: optional(
    string({
      pattern: '^.$',
      description:
        "A character of the layout's rows. Set, a cell or a stamp shows only if its center is on such a tile.",
    }),
  ),
  sprites: record(reference('sprites'), {
    default: {},
    keyPattern: '^[a-z]+$',
    description: 'The sprite that each letter of the rows stands for.',
  }),
  rows: list(string(), {
    default: [],
    description:
      'The cells, one string a row and one word a cell: `.` for none, or a letter, then a frame or `:animation`, then `/` and any of the flips `h`, `v` and `d`.',
  }),
  stamps: list(stamp, {
    default: [],
    maxItems: DECORATION_LIMITS.stamps,
    description: 'Pictures off the grid, drawn over the cells in this order.',
  }),
});

/** The field `decoration`, which a kind with a tile grid gets unless it may have its own. */
export const decorationField = optional(
  list(layer, {
    maxItems: DECORATION_LIMITS.layers,
    description: 'Layers of pictures, lowest first. They change no rule.',
  }),
);

/** A finished layer of decoration. */
export type DecorationLayer = Static<typeof layer>;

/** A picture off the grid. */
export type DecorationStamp = Static<typeof stamp>;

/** A layer with nothing on it, and every default filled in. */
export const blankLayer = (name: string): DecorationLayer => ({
  id: name,
  over: false,
  hidden: false,
  locked: false,
  opacity: 1,
  offset: { x: 0, y: 0 },
  sprites: {},
  rows: [],
  stamps: [],
});

const NO_LAYERS: readonly DecorationLayer[] = [];

/** The layers of a finished layout, of a kind that `hasDecoration`. */
export const decorationOf = (layout: unknown): readonly DecorationLayer[] =>
  (layout as { decoration?: DecorationLayer[] } | undefined)?.decoration ?? NO_LAYERS;

/** What the rules may know of a layout. */
export const withoutDecoration = (layout: unknown): object =>
  Object.fromEntries(Object.entries(layout ?? {}).filter(([key]) => key !== 'decoration'));
