import type { FramePlace, PixelSize } from '@lairsmith/core';
import { decodeText, isFields } from '@lairsmith/packs';
import { ImportError } from '../result.ts';

/** The orders in which Aseprite plays a tag's frames. */
export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** A named run of frames. */
export interface Tag {
  name: string;
  from: number;
  to: number;
  direction: (typeof DIRECTIONS)[number];
  /** It is set to stop after some rounds. */
  stops: boolean;
}

/** What Aseprite's JSON says of a sheet. */
export interface AsepriteSheet {
  /** The picture's path, as it is written. */
  image: string;
  size: PixelSize | undefined;
  frames: { place: FramePlace; whole: PixelSize; seconds: number }[];
  tags: Tag[];
  hasSlices: boolean;
}

const HOW_TO_EXPORT =
  'In Aseprite choose File > Export Sprite Sheet, tick Output File and JSON Data under Output, and import the JSON with its PNG.';
/** Aseprite's own, in milliseconds. */
const USUAL_DURATION = 100;

function damaged(place: string, wanted: string): never {
  throw new ImportError(`The sheet is damaged: ${place} should be ${wanted}.`);
}

const fieldsAt = (value: unknown, place: string) => (isFields(value) ? value : damaged(place, 'an object'));

const wholeAt = (value: unknown, place: string): number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0
    ? value
    : damaged(place, 'a whole number');

function sizeAt(value: unknown, place: string): PixelSize {
  const { w, h } = fieldsAt(value, place);
  return { width: wholeAt(w, `"w" of ${place}`), height: wholeAt(h, `"h" of ${place}`) };
}

function cornerAt(value: unknown, place: string): [number, number] {
  const { x, y } = fieldsAt(value, place);
  return [wholeAt(x, `"x" of ${place}`), wholeAt(y, `"y" of ${place}`)];
}

function frameOf(value: unknown, index: number): AsepriteSheet['frames'][number] {
  const at = `frame ${index}`;
  const { frame, rotated, spriteSourceSize, sourceSize, duration = USUAL_DURATION } = fieldsAt(value, at);
  if (rotated === true)
    throw new ImportError(
      `Frame ${index} is rotated in the picture. Export the sheet again with rotation turned off.`,
    );
  const [x, y] = cornerAt(frame, `"frame" of ${at}`);
  const size = sizeAt(frame, `"frame" of ${at}`);
  const [left, top] = spriteSourceSize ? cornerAt(spriteSourceSize, `"spriteSourceSize" of ${at}`) : [0, 0];
  const source = sourceSize ? sizeAt(sourceSize, `"sourceSize" of ${at}`) : size;
  // Inner padding makes a frame larger than its source.
  const whole = {
    width: Math.max(source.width, left + size.width, 1),
    height: Math.max(source.height, top + size.height, 1),
  };
  return {
    place: { x, y, ...size, left, top },
    whole,
    seconds: wholeAt(duration, `"duration" of ${at}`) / 1000,
  };
}

function tagOf(value: unknown, count: number): Tag {
  const { name, from, to, direction = 'forward', repeat } = fieldsAt(value, 'each of "frameTags"');
  if (typeof name !== 'string') return damaged('the name of each tag', 'text');
  const at = `the tag "${name}"`;
  const [first, last] = [wholeAt(from, `"from" of ${at}`), wholeAt(to, `"to" of ${at}`)];
  if (first > last || last >= count)
    throw new ImportError(
      `The tag "${name}" runs from frame ${first} to ${last}, and the sheet's last is ${count - 1}. Export all frames, with Ignore Empty turned off.`,
    );
  const known =
    DIRECTIONS.find((one) => one === direction) ??
    damaged(`"direction" of ${at}`, `one of ${DIRECTIONS.join(', ')}`);
  return { name, from: first, to: last, direction: known, stops: Number(repeat) > 0 };
}

/** The frames of a hash. Where their names differ only in a number they go by it, since a tool may have sorted the keys. */
function inOrder(hash: Record<string, unknown>): unknown[] {
  const names = Object.keys(hash);
  const isNumbered = new Set(names.map((name) => name.replace(/\d+(?=\D*$)/, ''))).size === 1;
  return (isNumbered ? names.toSorted(new Intl.Collator('en', { numeric: true }).compare) : names).map(
    (name) => hash[name],
  );
}

/** Reads the JSON that Aseprite writes beside a sheet, as a hash or as an array. */
export function readAseprite(name: string, bytes: Uint8Array): AsepriteSheet {
  if (/\.ase(prite)?$/i.test(name))
    throw new ImportError(`This is Aseprite's own file, and not a sheet. ${HOW_TO_EXPORT}`);
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new ImportError(`The sheet is damaged: ${(error as Error).message}. ${HOW_TO_EXPORT}`);
  }
  const { frames: listed, meta = {} } = fieldsAt(json, 'the file');
  const frames = (Array.isArray(listed) ? listed : inOrder(fieldsAt(listed, '"frames"'))).map(frameOf);
  if (frames.length === 0) throw new ImportError('The sheet has no frames.');
  const { image, size, frameTags = [], slices } = fieldsAt(meta, '"meta"');
  return {
    image: typeof image === 'string' ? image : '',
    size: size === undefined ? undefined : sizeAt(size, '"size"'),
    frames,
    tags: Array.isArray(frameTags)
      ? frameTags.map((tag) => tagOf(tag, frames.length))
      : damaged('"frameTags"', 'a list'),
    hasSlices: Array.isArray(slices) && slices.length > 0,
  };
}
