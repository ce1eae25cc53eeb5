/** A rectangle by its edges. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Past this many boxes, one round them all is quicker to paint. */
const MOST_BOXES = 32;

/** Whether a box has no room in it. */
export const isEmpty = ({ left, top, right, bottom }: Box): boolean => right <= left || bottom <= top;

/** What two boxes share, which may be empty. */
export const intersection = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** The box of whole pixels that holds a box, once that is scaled. */
export const scaled = ({ left, top, right, bottom }: Box, scale: number): Box => ({
  left: Math.floor(left * scale) - 1,
  top: Math.floor(top * scale) - 1,
  right: Math.ceil(right * scale) + 1,
  bottom: Math.ceil(bottom * scale) + 1,
});

/** A few boxes that cover all that some boxes have inside another. */
export function coverOf(boxes: readonly Box[], within: Box): Box[] {
  const cover: Box[] = [];
  for (const box of boxes.map((one) => intersection(one, within)).filter((one) => !isEmpty(one))) {
    const last = cover.at(-1);
    if (last && !isEmpty(intersection(last, box))) cover[cover.length - 1] = union(last, box);
    else cover.push(box);
  }
  return cover.length > MOST_BOXES ? [cover.reduce(union)] : cover;
}

/** Wipes a box of a canvas, and has it painted again with nothing outside it touched. */
export function repaint(context: CanvasRenderingContext2D, box: Box, paint: () => void): void {
  const { left, top, right, bottom } = box;
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.clearRect(left, top, right - left, bottom - top);
  paint();
  context.restore();
}

/** The boxes, in a layout's pixels, in which one set of its rows looks other than another. */
export const changedTiles = (before: readonly string[], rows: readonly string[], tileSize: number): Box[] =>
  rows.flatMap((row, y) => {
    if (row === before[y]) return [];
    const span = differingSpan(Array.from(before[y] ?? ''), Array.from(row));
    // A tile's neighbors join up with it, and lie in its shadow.
    const [left, right] = [span.first - 1, span.last + 2];
    return {
      left: left * tileSize,
      top: (y - 1) * tileSize,
      right: right * tileSize,
      bottom: (y + 2) * tileSize,
    };
  });

/** The first and the last place at which two rows differ, or -1. */
export function differingSpan(a: readonly unknown[], b: readonly unknown[]): { first: number; last: number } {
  const longer = a.length > b.length ? a : b;
  const differs = (_: unknown, at: number) => a[at] !== b[at];
  return { first: longer.findIndex(differs), last: longer.findLastIndex(differs) };
}
