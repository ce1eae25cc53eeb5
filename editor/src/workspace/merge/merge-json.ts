import { editJson, equal, isFields, parseJson, type JsonEdit, type Path } from '@lairsmith/packs';
import { mergeLines, type Texts } from './merge-lines.ts';

/** Stands for a value that both sides changed. */
const CLASH = Symbol('clash');
/** Stands for a list that both sides changed. Only its lines can tell which item is which. */
const ANY_LIST = Symbol('any list');

const fieldsOf = (value: unknown) => new Map(isFields(value) ? Object.entries(value) : []);

/** The value that keeps the changes of both sides, key by key. */
function mergedValue(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (equal(base, mine)) return theirs;
  if (equal(base, theirs) || equal(mine, theirs)) return mine;
  if ([base, mine, theirs].every(Array.isArray)) return ANY_LIST;
  if (![base ?? {}, mine, theirs].every(isFields)) return CLASH;
  const [old, own, other] = [fieldsOf(base), fieldsOf(mine), fieldsOf(theirs)];
  const merged = [...new Set([...own.keys(), ...other.keys()])].map(
    (key) => [key, mergedValue(old.get(key), own.get(key), other.get(key))] as const,
  );
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function fits(value: unknown, meant: unknown): boolean {
  if (meant === ANY_LIST) return Array.isArray(value);
  if (!isFields(meant) || !isFields(value)) return equal(value, meant);
  const [fields, wanted] = [fieldsOf(value), fieldsOf(meant)];
  return fields.size === wanted.size && [...wanted].every(([key, item]) => fits(fields.get(key), item));
}

function editsBetween(from: unknown, to: unknown, path: Path = []): JsonEdit[] {
  if (equal(from, to)) return [];
  if (to === undefined) return [{ op: 'remove', path }];
  if (!isFields(from) || !isFields(to)) return [{ op: 'set', path, value: to }];
  const [old, next] = [fieldsOf(from), fieldsOf(to)];
  return [...new Set([...next.keys(), ...old.keys()])].flatMap((key) =>
    editsBetween(old.get(key), next.get(key), [...path, key]),
  );
}

const holdsDoubt = (value: unknown): boolean =>
  typeof value === 'symbol' || [...fieldsOf(value).values()].some(holdsDoubt);

const commentsOf = (text: string) =>
  (text.match(/"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\//g) ?? []).filter((part) => part.startsWith('/'));

/**
 * Merges JSON by its lines, and holds the result to what each side means. Where lines clash and keys do not,
 * as when both sides add to the end of one object, the values of one side are written into the other's text.
 * Gives nothing unless all three texts are JSON.
 */
export function mergeJson(base: string, texts: Texts): Texts | undefined {
  const [old, mine, theirs] = [parseJson(base), parseJson(texts.mine), parseJson(texts.theirs)];
  if (!old.ok || !mine.ok || !theirs.ok) return undefined;
  const meant = mergedValue(old.value, mine.value, theirs.value);
  const byLines = mergeLines(base, texts);
  const [first, second] = [parseJson(byLines.mine), parseJson(byLines.theirs)];
  if (byLines.mine === byLines.theirs && first.ok && fits(first.value, meant)) return byLines;

  // Only values are carried over, so the side that gives them must not have changed a comment.
  const keepsComments = (text: string) => equal(commentsOf(text), commentsOf(base));
  const [host, value] = keepsComments(texts.mine)
    ? [texts.theirs, theirs.value]
    : keepsComments(texts.theirs)
      ? [texts.mine, mine.value]
      : [];
  if (host !== undefined && isFields(meant) && !holdsDoubt(meant)) {
    const text = editJson(host, editsBetween(value, meant));
    return { mine: text, theirs: text };
  }
  return first.ok && second.ok && byLines.mine !== byLines.theirs ? byLines : texts;
}
