import { diffArrays } from 'diff';
import { commonEnds } from '../bytes.ts';

/** Lines that take the place of the base's, from `from` up to `to`. */
export interface Hunk {
  from: number;
  to: number;
  lines: readonly string[];
}

type Anchor = [inBase: number, inSide: number];

/** So few lines that seem to have shifted may as well have been rewritten in place. They count as one change. */
const MOST_DOUBTFUL_LINES = 8;
/** With more lines moved than this, finding out which takes too long, and all of them count as changed. */
const MOST_MOVED_LINES = 1000;

/** Where each line is that occurs just once. */
function uniqueLines(lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [index, line] of lines.entries()) places.set(line, places.has(line) ? -1 : index);
  return new Map([...places].filter(([, index]) => index >= 0));
}

/** The lines that are surely the same on both sides, by their places: each occurs once, and in order. */
function anchors(base: readonly string[], side: readonly string[]): Anchor[] {
  const [inBase, inSide] = [uniqueLines(base), uniqueLines(side)];
  const parts = diffArrays(
    [...inBase.keys()].filter((line) => inSide.has(line)),
    [...inSide.keys()].filter((line) => inBase.has(line)),
    { maxEditLength: 2 * MOST_MOVED_LINES },
  );
  return (parts ?? [])
    .flatMap(({ added, removed, value }) => (added || removed ? [] : value))
    .map((line) => [inBase.get(line) ?? 0, inSide.get(line) ?? 0]);
}

/** The lines that differ in two stretches of one length. */
const lineByLine = (base: readonly string[], side: readonly string[], start: number): Hunk[] =>
  side.flatMap((line, at) =>
    line === base[at] ? [] : { from: start + at, to: start + at + 1, lines: [line] },
  );

/** One hunk for all that differs. A line added to a run of like lines could be any of them, so it takes in the run. */
function asOne(base: readonly string[], side: readonly string[], start: number): Hunk {
  const { tail } = commonEnds(base, side);
  const { tail: head } = commonEnds(base.toReversed(), side.toReversed());
  return { from: start + head, to: start + base.length - tail, lines: side.slice(head, side.length - tail) };
}

/**
 * How one side changed some lines. A shortest diff will not do: among the like rows of a picture it reads a
 * painted row as one added here and one removed there, which shifts the other side's rows. So only unique
 * lines are matched by their text, and those between them by their place.
 */
export function hunksBetween(base: readonly string[], side: readonly string[]): Hunk[] {
  const points: Anchor[] = [...anchors(base, side), [base.length, side.length]];
  const hunks: Hunk[] = [];
  let [baseStart, sideStart] = [0, 0];
  for (let index = 0; index < points.length; index++) {
    const inStep = points
      .slice(index, index + MOST_DOUBTFUL_LINES + 1)
      .findIndex(([inBase, inSide]) => inBase - baseStart === inSide - sideStart);
    index += Math.max(0, inStep);
    const [baseEnd, sideEnd] = points[index] ?? [base.length, side.length];
    const [old, next] = [base.slice(baseStart, baseEnd), side.slice(sideStart, sideEnd)];
    for (const hunk of inStep === 0 ? lineByLine(old, next, baseStart) : [asOne(old, next, baseStart)])
      hunks.push(hunk);
    [baseStart, sideStart] = [baseEnd + 1, sideEnd + 1];
  }
  return hunks;
}
