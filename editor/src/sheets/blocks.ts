// The ways in which tilesets commonly lay out a wall's pieces.
import { PIECE_COUNTS, PIECE_MASKS } from '@lairsmith/core';

/** A block of frames that holds all of a wall's pieces. */
export interface Block {
  label: string;
  /** How many pieces the wall has. */
  count: number;
  /** Each frame's mask of joined neighbors, row by row. A frame that is no piece has -1. */
  masks: readonly (readonly number[])[];
}

const inOrder = (count: number, columns: number) =>
  Array.from({ length: Math.ceil(count / columns) }, (_row, y) =>
    Array.from({ length: columns }, (_column, x) => PIECE_MASKS[y * columns + x] ?? -1),
  );

/** Blob tilesets are published with their neighbors numbered clockwise from north, corners and sides in turn. */
const CLOCKWISE_BITS = [1, 16, 2, 32, 4, 64, 8, 128];

const fromClockwise = (rows: number[][]) =>
  rows.map((row) =>
    row.map((mask) =>
      mask < 0 ? mask : CLOCKWISE_BITS.reduce((sum, bit, at) => sum + ((mask >> at) & 1) * bit, 0),
    ),
  );

const { sides, corners } = PIECE_COUNTS;

/** The standard blocks. */
export const BLOCKS: readonly Block[] = [
  {
    label: '4 × 4, column first',
    count: sides,
    masks: [
      [4, 6, 14, 12],
      [5, 7, 15, 13],
      [1, 3, 11, 9],
      [0, 2, 10, 8],
    ],
  },
  {
    label: '4 × 4, box first',
    count: sides,
    masks: [
      [6, 14, 12, 4],
      [7, 15, 13, 5],
      [3, 11, 9, 1],
      [2, 10, 8, 0],
    ],
  },
  { label: '4 × 4, by number', count: sides, masks: inOrder(sides, 4) },
  {
    label: '3 × 3 box',
    count: sides,
    masks: [
      [6, 14, 12],
      [7, 15, 13],
      [3, 11, 9],
    ],
  },
  {
    label: '12 × 4 blob',
    count: corners,
    masks: fromClockwise([
      [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
      [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245],
      [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
      [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
    ]),
  },
  {
    label: '7 × 7 blob',
    count: corners,
    masks: fromClockwise([
      [0, 4, 92, 124, 116, 80, -1],
      [16, 20, 87, 223, 241, 21, 64],
      [29, 117, 85, 71, 221, 125, 112],
      [31, 253, 113, 28, 127, 247, 209],
      [23, 199, 213, 95, 255, 245, 81],
      [5, 84, 93, 119, 215, 193, 17],
      [-1, 1, 7, 197, 69, 68, 65],
    ]),
  },
  { label: '8 × 6, by number', count: corners, masks: inOrder(corners, 8) },
];

/** The frames across and down a block. */
export const sizeOfBlock = ({ masks }: Block) => ({ columns: masks[0]!.length, rows: masks.length });

const bitsIn = (mask: number) => mask.toString(2).replaceAll('0', '').length;

/**
 * The frame of each piece, for a block whose top left frame is `corner`; nothing if the sheet ends before the block
 * does. A piece that the block lacks gets the one most like it.
 */
export function piecesFrom(
  block: Block,
  corner: number,
  sheet: { columns: number; rows: number },
): number[] | undefined {
  const { columns, rows } = sizeOfBlock(block);
  if (
    (corner % sheet.columns) + columns > sheet.columns ||
    Math.floor(corner / sheet.columns) + rows > sheet.rows
  )
    return undefined;
  const held = block.masks.flatMap((row, y) =>
    row.flatMap((mask, x) => (mask < 0 ? [] : { mask, frame: corner + y * sheet.columns + x })),
  );
  return PIECE_MASKS.slice(0, block.count).map(
    (wanted) => held.toSorted((a, b) => bitsIn(a.mask ^ wanted) - bitsIn(b.mask ^ wanted))[0]!.frame,
  );
}

/** A wall's pieces in the other arrangement. A piece with corners starts as the one with the same sides. */
export const withPieceCount = (pieces: readonly number[], count: number): number[] =>
  PIECE_MASKS.slice(0, count).map((mask, piece) => pieces[piece] ?? pieces[mask % sides] ?? 0);
