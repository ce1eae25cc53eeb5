// A first guess at how a picture is cut into frames, from its pixels.
import type { FrameGrid, PixelSize } from '@lairsmith/core';

/** A picture as red, green, blue and alpha, row by row. */
export interface Pixels extends PixelSize {
  data: ArrayLike<number>;
}

/** What a picture is like along one axis, for each of its columns or rows. */
interface Profile {
  /** It is transparent, or all of the color that fills the gaps. */
  isBlank: boolean[];
  /** From 0 to 1, how unlike the one before it is. Unset where nothing is drawn across the two. */
  change: (number | undefined)[];
}

interface Cut {
  side: number;
  margin: number;
  spacing: number;
}

const LEAST_SIDE = 8;
const MOST_GAP = 4;
/** How much a picture's cuts must stand out from the rest of it, for it to be a tileset. */
const LEAST_CONTRAST = 0.08;
/** A picture that is drawn on more than this share is tiles, sooner than figures with room around them. */
const DENSE = 0.45;
/** The sum over the channels by which two colors are wholly unlike. */
const UNLIKE = 48;
const MOST_SAMPLES = 30_000;
const CHANNELS = [0, 1, 2, 3];

const range = (length: number) => Array.from({ length }, (_, index) => index);
const mean = (numbers: readonly number[]) =>
  numbers.reduce((sum, one) => sum + one, 0) / (numbers.length || 1);

function profileOf(
  { data }: Pixels,
  lines: number,
  length: number,
  at: (line: number, along: number) => number,
): Profile {
  const profile: Profile = { isBlank: [], change: [] };
  const distance = (a: number, b: number) =>
    Math.abs(data[a]! - data[b]!) +
    Math.abs(data[a + 1]! - data[b + 1]!) +
    Math.abs(data[a + 2]! - data[b + 2]!);
  for (let line = 0; line < lines; line++) {
    let [drawn, across, either, change, isFlat] = [0, 0, 0, 0, true];
    for (let along = 0; along < length; along++) {
      const [here, before] = [4 * at(line, along), 4 * at(Math.max(0, line - 1), along)];
      const [isHere, isBefore] = [data[here + 3]! > 0, data[before + 3]! > 0];
      isFlat &&= isHere && distance(here, 4 * at(line, 0)) === 0;
      if (isHere) drawn++;
      if (isHere || isBefore) either++;
      if (isHere && isBefore) across++;
      change +=
        isHere && isBefore ? Math.min(1, distance(here, before) / UNLIKE) : Number(isHere !== isBefore);
    }
    profile.isBlank.push(drawn === 0 || isFlat);
    profile.change.push(across > 0 ? change / either : undefined);
  }
  return profile;
}

/** Where each frame starts, if the frames fill the axis. The last may have spacing after it in place of a margin. */
function startsOf({ side, margin, spacing }: Cut, length: number): number[] {
  const count = Math.floor((length - margin + spacing) / (side + spacing));
  const left = length - margin - count * (side + spacing) + spacing;
  return left === margin || left === spacing
    ? range(count).map((index) => margin + index * (side + spacing))
    : [];
}

/** Whether a cut leaves blank all that lies between its frames, and some frame is drawn up to each of its edges. */
function hasGutters({ isBlank }: Profile, cut: Cut): boolean {
  const starts = startsOf(cut, isBlank.length);
  const isInFrame = (line: number) =>
    line >= cut.margin && (line - cut.margin) % (cut.side + cut.spacing) < cut.side;
  return (
    starts.length > 0 &&
    [0, cut.side - 1].every((edge) => starts.some((start) => !isBlank[start + edge])) &&
    isBlank.every((blank, line) => blank || isInFrame(line))
  );
}

/** Square tiles with gaps between them. */
function spacedGrid(across: Profile, down: Profile): FrameGrid | undefined {
  const gaps = range(MOST_GAP + 1);
  for (let side = LEAST_SIDE; side <= 256; side++)
    for (const spacing of gaps.slice(1))
      for (const margin of gaps) {
        const cut = { side, margin, spacing };
        const count = startsOf(cut, across.isBlank.length).length * startsOf(cut, down.isBlank.length).length;
        // Figures with even room around them look the same, and are frames without gaps.
        const isPadding = spacing === 2 * margin && (side + spacing) % 8 === 0;
        if (count >= 3 && !isPadding && hasGutters(across, cut) && hasGutters(down, cut))
          return { width: side, height: side, margin, spacing };
      }
  return undefined;
}

/** The sides that divide a length, smallest first. */
const sidesOf = (length: number) =>
  range(length + 1).filter((side) => side >= LEAST_SIDE && length % side === 0);

/** The smallest side that cuts through nothing and leaves no frame empty. */
const clearSide = ({ isBlank, change }: Profile): number =>
  sidesOf(isBlank.length).find((side) =>
    range(isBlank.length / side).every(
      (index) =>
        (index === 0 || change[index * side] === undefined) &&
        isBlank.slice(index * side, (index + 1) * side).includes(false),
    ),
  ) ?? isBlank.length;

/** The share of drawn pixels that are the same as the one a distance to the right or below. */
function likenessAt({ width, height, data }: Pixels, distance: number): number {
  let [same, compared] = [0, 0];
  // The step is odd, so that it does not keep to the same places in each frame.
  for (let at = 0, step = Math.floor((width * height) / MOST_SAMPLES) | 1; at < width * height; at += step) {
    const others = [
      (at % width) + distance < width && at + distance,
      at + distance * width < width * height && at + distance * width,
    ];
    for (const other of data[4 * at + 3] === 0 ? [] : others.filter((one) => one !== false)) {
      compared++;
      if (CHANNELS.every((channel) => data[4 * at + channel] === data[4 * other + channel])) same++;
    }
  }
  return same / (compared || 1);
}

/** The side of square frames that touch: the picture changes sharply where they meet, or repeats from one to the next. */
function tileSide(pixels: Pixels, profiles: readonly Profile[]): number | undefined {
  const changes = (isAt: (line: number) => boolean) =>
    profiles.flatMap(({ change }) =>
      change.flatMap((one, line) => (line > 0 && isAt(line) ? (one ?? []) : [])),
    );
  const scored = sidesOf(profiles[0]!.change.length)
    .filter((side) => profiles[1]!.change.length % side === 0)
    .map((side) => {
      const cuts = changes((line) => line % side === 0);
      // A few cuts may fall on edges by chance.
      const trust = cuts.length < 3 ? 0 : cuts.length / (cuts.length + 2);
      const sharpness = trust * (mean(cuts) - mean(changes((line) => line % side !== 0)));
      const repetition =
        likenessAt(pixels, side) - Math.max(likenessAt(pixels, side - 1), likenessAt(pixels, side + 1));
      return { side, contrast: Math.max(0, sharpness) + repetition };
    });
  const best = Math.max(...scored.map(({ contrast }) => contrast));
  return best < LEAST_CONTRAST ? undefined : scored.find(({ contrast }) => contrast >= 0.75 * best)?.side;
}

/** The grid that a picture most likely has: a frame size in its name, or what its pixels show. */
export function guessGrid(pixels: Pixels, name: string): FrameGrid {
  const { width, height, data } = pixels;
  const across = profileOf(pixels, width, height, (x, y) => y * width + x);
  const down = profileOf(pixels, height, width, (y, x) => y * width + x);
  const spaced = spacedGrid(across, down);
  if (spaced) return spaced;
  const plain = (wide: number, high: number) => ({ width: wide, height: high, margin: 0, spacing: 0 });
  const [, wide = 0, high = 0] = (/(\d+)x(\d+)/i.exec(name) ?? []).map(Number);
  if (
    Math.min(wide, high) >= LEAST_SIDE &&
    width % wide === 0 &&
    height % high === 0 &&
    wide * high < width * height
  )
    return plain(wide, high);

  const figures = plain(clearSide(across), clearSide(down));
  let drawn = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha]! > 0) drawn++;
  const isWhole = figures.width === width && figures.height === height;
  // Figures that have room between their rows and touch side by side, or the reverse, are most likely square.
  const cutSide =
    figures.width === width ? figures.height : figures.height === height ? figures.width : Infinity;
  const isHalfCut =
    !isWhole && Math.min(width, height) > cutSide && width % cutSide === 0 && height % cutSide === 0;
  const isTiles = isWhole || (figures.width !== figures.height && drawn > DENSE * width * height);
  const side = (isTiles ? tileSide(pixels, [across, down]) : undefined) ?? (isHalfCut ? cutSide : undefined);
  if (side !== undefined) return plain(side, side);
  // A strip of square frames that touch.
  const short = Math.min(width, height);
  return isWhole && width % short === 0 && width >= 3 * short ? plain(short, short) : figures;
}
