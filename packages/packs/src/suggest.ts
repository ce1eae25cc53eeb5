import { distance } from 'fastest-levenshtein';

const LONGEST_WORD = 200;
const bare = (word: string) => word.slice(word.indexOf(':') + 1);

function cost(word: string, candidate: string): number {
  if (Math.abs(word.length - candidate.length) > 3) return Infinity;
  const edits = distance(word, candidate);
  const sorted = (text: string) => text.split('').sort().join('');
  // Swapping two letters is one slip, though it takes two edits.
  return edits === 2 && sorted(word) === sorted(candidate) ? 1 : edits;
}

/** The candidate that a misspelt word most likely means, if any is close. A wrong `pack:` counts for little. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const whole = word.toLowerCase();
  const name = bare(whole);
  let best: string | undefined;
  let least = Math.min(3, Math.max(1, Math.floor(name.length / 3))) + 0.75;
  for (const candidate of candidates) {
    const lower = candidate.toLowerCase();
    const score =
      cost(name, bare(lower)) +
      (lower.slice(0, -bare(lower).length) === whole.slice(0, -name.length) ? 0 : 0.5);
    if (score < least && candidate !== word) [best, least] = [candidate, score];
  }
  return best;
}

/** A hint that names the closest candidate, if there is one. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const best = suggest(word, candidates);
  return best === undefined ? undefined : `Did you mean "${best}"?`;
}
