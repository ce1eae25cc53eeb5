import { hunksBetween, type Hunk } from './hunks.ts';

/** A text as each of two writers has it. */
export interface Texts {
  mine: string;
  theirs: string;
}

type OwnedHunk = Hunk & { side: keyof Texts };

const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const keepsLength = ({ from, to, lines }: Hunk) => lines.length === to - from;

/** Neighbors are independent, unless both add or remove lines: then nothing says in which order they go. */
const meets = (earlier: Hunk, later: Hunk) =>
  later.from < earlier.to || (later.from === earlier.to && !keepsLength(earlier) && !keepsLength(later));

/** Sorts hunks into groups that can only be taken from one side or the other. */
function grouped(hunks: readonly OwnedHunk[]): OwnedHunk[][] {
  const groups: OwnedHunk[][] = [];
  let furthest: Hunk | undefined;
  for (const hunk of hunks.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (furthest && meets(furthest, hunk)) groups.at(-1)?.push(hunk);
    else groups.push([hunk]);
    if (!furthest || hunk.to >= furthest.to) furthest = hunk;
  }
  return groups;
}

/** Gives each side the other's changes, except to the lines that it changed itself. */
export function mergeLines(base: string, texts: Texts): Texts {
  const lines = linesOf(base);
  const hunksOf = (side: keyof Texts) =>
    hunksBetween(lines, linesOf(texts[side])).map((hunk) => ({ ...hunk, side }));
  const groups = grouped([...hunksOf('mine'), ...hunksOf('theirs')]);
  const favoring = (side: keyof Texts) => {
    let [text, done] = ['', 0];
    for (const group of groups) {
      const own = group.filter((hunk) => hunk.side === side);
      for (const hunk of own.length > 0 ? own : group) {
        text += lines.slice(done, hunk.from).join('') + hunk.lines.join('');
        done = hunk.to;
      }
    }
    return text + lines.slice(done).join('');
  };
  return { mine: favoring('mine'), theirs: favoring('theirs') };
}
