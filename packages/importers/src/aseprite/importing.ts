import {
  framePlaceOf,
  hasMedia,
  MOST_FRAMES_ACROSS,
  paceOf,
  slicingOf,
  type PixelSize,
  type Slicing,
} from '@lairsmith/core';
import { equal, type Kind } from '@lairsmith/packs';
import { pathFrom, stemOf } from '../beside.ts';
import { freeId, importedId } from '../maps/names.ts';
import { pictureAt, type Picture, type ReadPicture } from '../pictures/png.ts';
import { SpriteWriter, type ImportedSprite } from '../pictures/sprite-writer.ts';
import { catchImportError, failedImport, ImportError, type Import } from '../result.ts';
import { tryEdits, wordsOf, type Edits, type Target } from '../target.ts';
import { readAseprite, type AsepriteSheet, type Tag } from './reading.ts';

/** Aseprite's JSON, and a way to the picture beside it. */
export interface SheetFile {
  name: string;
  bytes: Uint8Array;
  readPicture: ReadPicture;
}

/** An import of a sheet, and the bare name of its sprite. */
export type SheetImport = Import & { sprite?: string };

/** The sheet's picture: the one that it names, or else the one that is named like it, as after both were renamed. */
async function pictureOf({ image, size, frames }: AsepriteSheet, { name, readPicture }: SheetFile) {
  const paths = [pathFrom('', image), `${stemOf(name)}.png`].filter(Boolean);
  const attempts = await Promise.allSettled(paths.map((path) => pictureAt(path, readPicture)));
  const index = attempts.findIndex(({ status }) => status === 'fulfilled');
  const found = attempts[Math.max(0, index)]!;
  if (found.status === 'rejected')
    throw new ImportError(
      `${(found.reason as Error).message} The PNG must be beside the JSON, or be dropped together with it.`,
    );
  const picture: Picture = found.value;
  const isCut = ({ place }: (typeof frames)[number]) =>
    place.x + place.width > picture.width || place.y + place.height > picture.height;
  if (frames.some(isCut) || (size && !equal(size, { width: picture.width, height: picture.height })))
    throw new ImportError(
      `The image "${paths[index]}" is ${picture.width} × ${picture.height} pixels, which is not the sheet that the JSON describes. Export both again.`,
    );
  return { picture, path: paths[index]! };
}

/** Plain columns and rows where the frames lie so, and else the place of each. */
function slicingFor({ frames }: AsepriteSheet, picture: PixelSize): Slicing {
  const places = frames.map(({ place }) => place);
  const frameSize = {
    width: frames.reduce((most, { whole }) => Math.max(most, whole.width), 1),
    height: frames.reduce((most, { whole }) => Math.max(most, whole.height), 1),
  };
  const [first, second = first] = places as [(typeof places)[number], ...typeof places];
  const columns = places.filter(({ y }) => y === first.y).length;
  const counts = { columns, rows: Math.ceil(places.length / columns) };
  const gap = columns > 1 ? second.x - first.x - frameSize.width : second.y - first.y - frameSize.height;
  const regular = slicingOf({ ...frameSize, margin: first.x, spacing: Math.max(0, gap) }, picture, counts);
  const fits = Math.max(counts.columns, counts.rows) <= MOST_FRAMES_ACROSS;
  if (fits && places.every((place, index) => equal(place, framePlaceOf(regular, picture, index))))
    return regular;
  const packed = places.map(({ left, top, ...area }) => ({
    ...area,
    ...(left > 0 && { left }),
    ...(top > 0 && { top }),
  }));
  return { columns: 1, rows: 1, frameSize, frames: packed };
}

/** One round of a tag's frames. There and back shows neither end twice. */
function framesOf({ from, to, direction }: Tag): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const there = direction.endsWith('reverse') ? forward.toReversed() : forward;
  return direction.startsWith('pingpong') ? [...there, ...there.slice(1, -1).toReversed()] : there;
}

function animationsOf({ frames, tags }: AsepriteSheet, notes: string[]): ImportedSprite['animations'] {
  const whole: Tag = { name: 'idle', from: 0, to: frames.length - 1, direction: 'forward', stops: false };
  const animations = new Map<string, ImportedSprite['animations'][string]>();
  if (tags.length === 0 && frames.length > 1)
    notes.push('  It has no tags, so all its frames are the animation "idle".');
  for (const tag of tags.length === 0 && frames.length > 1 ? [whole] : tags) {
    // A cell of decoration cannot name an animation that has a space or a slash.
    const liked = tag.name
      .trim()
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}_]+/gu, '-')
      .replaceAll(/^[-_]+|-$/g, '');
    const name = freeId(liked || 'animation', (taken) => animations.has(taken));
    const order = framesOf(tag);
    animations.set(name, { frames: order, ...paceOf(order.map((frame) => frames[frame]!.seconds)) });
    if (tag !== whole)
      notes.push(`  The tag "${tag.name}" is the animation "${name}": frames ${order.join(', ')}.`);
    if (tag.stops) notes.push(`  Left out how often "${tag.name}" repeats: the game decides that.`);
  }
  return Object.fromEntries(animations);
}

/** Makes a sprite of an Aseprite sheet, named for its file, or updates the one of that name. */
export function importSheet(file: SheetFile, kinds: readonly Kind[], target: Target): Promise<SheetImport> {
  return catchImportError(async () => {
    const sheet = readAseprite(file.name, file.bytes);
    if (!hasMedia(kinds, 'sprites'))
      throw new ImportError('A sheet needs the kind "sprites", and this game has none.');
    const { picture, path } = await pictureOf(sheet, file);
    const [edits, details]: [Edits, string[]] = [new Map(), []];
    const animations = animationsOf(sheet, details);
    const writer = new SpriteWriter(target, edits);
    const sprite: ImportedSprite = {
      bytes: picture.bytes,
      extension: 'png',
      slicing: slicingFor(sheet, picture),
      animations,
      pixelated: true,
    };
    const liked = importedId(stemOf(file.name), 'sprite');
    // Names with no Latin letter all give the same id, and one must not replace another.
    const isOwnName = /[a-z\d]/i.test(stemOf(file.name).normalize('NFKD'));
    const key =
      isOwnName && writer.find(liked)
        ? liked
        : ((isOwnName ? undefined : writer.findSame(sprite)) ?? writer.freeKey(liked));
    const notes = [...writer.write(key, sprite, path), ...details];
    if (sheet.hasSlices) notes.push('  Left out the slices.');

    const { files, faults, game } = await tryEdits(target, edits, writer.assets);
    if (faults.length > 0)
      return failedImport(
        faults.map((fault) => `The sprite "${fault.path[0] ?? key}" would be broken: ${wordsOf(fault)}`),
      );
    const warnings = game.diagnostics.filter(
      ({ pack, path: at }) => pack === target.pack && at?.[0] === key && at[1] === 'animations',
    );
    return {
      files,
      notes: [...notes, ...warnings.map((warning) => `  ${wordsOf(warning)}`)],
      problems: [],
      sprite: key,
    };
  });
}
