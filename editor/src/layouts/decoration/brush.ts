// The frames in hand, and how they are flipped and turned.
import type { Cell as CellWord, DecorationStamp } from '@lairsmith/packs';
import type { Library } from '../../definitions/library.ts';
import { asFields, asNumber } from '../../definitions/plain.ts';
import type { Cell } from '../layout.ts';
import type { ToolContext } from '../tool.ts';
import { layersOf } from './layers.ts';

/** What a cell shows, apart from any layer's letters. */
export interface CellPicture extends Omit<CellWord, 'letter'> {
  sprite: string;
}

/** One frame or animation, or a block of frames from `frame` on. */
export interface Brush extends CellPicture {
  columns?: number;
  rows?: number;
  /** What it keeps of a stamp that it was picked from. */
  extras?: Pick<DecorationStamp, 'width' | 'height' | 'light'>;
}

/** A flip, as it is seen on screen, or a quarter turn. */
export type Turn = 'flipX' | 'flipY' | 'clockwise' | 'counterclockwise';

/** A cell's picture or a brush after a flip or a turn. */
export function turned<Picture extends CellPicture>(picture: Picture, turn: Turn): Picture {
  const { flipX = false, flipY = false, diagonal = false } = picture;
  const flips = {
    flipX: { flipX: !flipX },
    flipY: { flipY: !flipY },
    clockwise: { flipX: !flipY, flipY: flipX, diagonal: !diagonal },
    counterclockwise: { flipX: flipY, flipY: !flipX, diagonal: !diagonal },
  };
  return { ...picture, ...flips[turn] };
}

/** A stamp after a flip or a turn. What is as it would be unset, is unset. */
export function turnedStamp(stamp: DecorationStamp, turn: Turn): DecorationStamp {
  const { rotation = 0 } = stamp;
  const angle = {
    flipX: -rotation,
    flipY: -rotation,
    clockwise: rotation + 90,
    counterclockwise: rotation - 90,
  };
  const flip = (axis: 'flipX' | 'flipY') => Boolean(stamp[axis]) !== (turn === axis) || undefined;
  return {
    ...stamp,
    flipX: flip('flipX'),
    flipY: flip('flipY'),
    rotation: (angle[turn] + 720) % 360 || undefined,
  };
}

/** The stamp that a brush puts down. */
export function stampOf(brush: Brush, { x, y }: Cell): DecorationStamp {
  const { sprite, frame, animation, columns, rows, diagonal, extras } = brush;
  // A flip along the diagonal is a quarter turn of what is otherwise flipped.
  const { flipX, flipY } = diagonal ? turned(brush, 'counterclockwise') : brush;
  const stamp = {
    sprite,
    frame,
    columns,
    rows,
    animation,
    x,
    y,
    flipX,
    flipY,
    rotation: diagonal && 90,
    ...extras,
  };
  const isSet = ([key, value]: [string, unknown]) =>
    value !== undefined && value !== false && !(value === 1 && ['columns', 'rows'].includes(key));
  return Object.fromEntries(Object.entries(stamp).filter(isSet)) as DecorationStamp;
}

/** The brush that puts down stamps like one, to the nearest quarter turn. */
export function brushOf(stamp: DecorationStamp): Brush {
  const { sprite, frame, animation, columns, rows, flipX, flipY, rotation = 0, width, height, light } = stamp;
  let brush: Brush = {
    sprite,
    frame,
    animation,
    columns,
    rows,
    flipX,
    flipY,
    extras: { width, height, light },
  };
  for (let turns = (Math.round(rotation / 90) + 8) % 4; turns > 0; turns--)
    brush = turned(brush, 'clockwise');
  return brush;
}

/** What each cell under a brush shows, row by row. */
export function picturesOf(brush: Brush, library: Library): CellPicture[][] {
  const { sprite, frame, animation, flipX, flipY, diagonal, columns = 1, rows = 1 } = brush;
  const stride = asNumber(library.get('sprites', sprite)?.inGame.columns, 1);
  const [width, height] = diagonal ? [rows, columns] : [columns, rows];
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (__, column) => {
      const [x, y] = [flipX ? width - 1 - column : column, flipY ? height - 1 - row : row];
      const step = diagonal ? x * stride + y : y * stride + x;
      return {
        sprite,
        frame: frame === undefined ? undefined : frame + step,
        animation,
        flipX,
        flipY,
        diagonal,
      };
    }),
  );
}

/** The brush that a sprite starts as: itself, if it picks its own frames, and else its first frame. */
export function firstBrushOf(sprite: string, library: Library): Brush {
  const { tiling = 'single', animations } = library.get('sprites', sprite)?.inGame ?? {};
  return tiling === 'single' && !asFields(animations).idle ? { sprite, frame: 0 } : { sprite };
}

/** The brush in hand. With none chosen, it is from the open pack's largest sheet, of those in the layout if any, or else from the game's. */
export function brushInHand({ layout, state, library }: ToolContext): Brush | undefined {
  if (state.brush && library.get('sprites', state.brush.sprite)) return state.brush;
  const shown = [
    ...layersOf(layout).flatMap(({ sprites }) => Object.values(sprites)),
    ...Object.values(layout.legend).map((id) => String(library.get(layout.roles.tiles, id)?.inGame.sprite)),
  ];
  const images = new Set(shown.map((id) => library.get('sprites', id)?.inGame.image));
  const [first] = library
    .usable('sprites')
    .map(({ id, isForeign, inGame: { image, columns, rows, tiling } }) => ({
      id,
      rank: [
        Number(!isForeign),
        Number(!isForeign && images.has(image)),
        Number(tiling === 'single'),
        asNumber(columns) * asNumber(rows),
      ],
    }))
    .toSorted((a, b) => b.rank.map((value, at) => value - a.rank[at]!).find(Boolean) ?? 0);
  return first && firstBrushOf(first.id, library);
}
