import type { Content } from '../content.ts';
import type { FieldSchema, Lookups } from '../fields.ts';
import { lengthFault, withWords, type Lookup } from '../formulas/parse.ts';
import { LIMITS } from '../limits.ts';
import { isNumberFirst } from '../more-fields.ts';
import type { Fault } from '../problems.ts';
import { formulaIn } from '../scope.ts';
import { shapeOf, type Shape } from '../shapes.ts';
import { didYouMean, suggest } from '../suggest.ts';
import { BROKEN, own, quote } from '../values.ts';
import { vocabularyOf } from '../vocabulary.ts';
import { mention, readReference, readWord, type RoleOf } from './names.ts';
import { plainFault, wrongType } from './plain.ts';
import { refuse, type Writing } from './writing.ts';

/** Whether one of these names, or of patterns such as `target.*`, admits a name. */
export const admits = (known: readonly string[], name: string) =>
  known.some((entry) => entry === name || (entry.endsWith('.*') && name.startsWith(entry.slice(0, -1))));

/** What was likely meant by a name with a dot, such as `self.hp` or `other.hp`. */
function withOtherOwner(name: string, known: readonly string[]): string | undefined {
  const [owner = '', last] = name.split('.');
  if (last === undefined) return undefined;
  if (owner === 'self' || owner === 'this') return known.includes(last) ? last : undefined;
  const siblings = known.filter((other) => other.startsWith(`${owner}.`));
  return siblings[0] ?? known.find((other) => other.endsWith('.*'))?.replace('*', last);
}

/** The fault of a name that a formula may not use. `meant` is what the caller takes it for. */
export function unknownName(name: string, known: readonly string[], meant?: string): Fault {
  const hint = () => {
    const best = meant ?? suggest(name, known) ?? withOtherOwner(name, known);
    return best ? `Did you mean "${best}"?` : `It may use: ${[...new Set(known)].slice(0, 40).join(', ')}.`;
  };
  return { code: 'bad-formula', message: `This formula cannot use the name ${quote(name)}.`, hint };
}

/** The lookup that a bare name stands for, such as `var('mana')` for `mana`, if a definition has that name. */
export function lookupFor(
  name: string,
  { lookups }: RoleOf<'formula'>,
  content: Content,
): string | undefined {
  const isNamed = (kind: string) => Object.keys(content[kind] ?? {}).some((id) => id.endsWith(`:${name}`));
  const [found] =
    Object.entries(lookups?.() ?? {}).find(
      ([, { 'x-role': role }]) => role?.is === 'reference' && isNamed(role.kind),
    ) ?? [];
  return found && `${found}('${name}')`;
}

const wordShapes = new WeakMap<FieldSchema, Shape>();

/** The shape of the word that a formula's lookup takes, if its field has that lookup. */
export function shapeOfLookup({ role }: Shape, name: string): Shape | undefined {
  const field = own((role as RoleOf<'formula'>).lookups?.(), name) as FieldSchema | undefined;
  if (field && !wordShapes.has(field)) wordShapes.set(field, shapeOf(field));
  return field && wordShapes.get(field);
}

function unknownLookup(name: string, lookups: Lookups | undefined): Fault {
  const known = Object.keys(lookups?.() ?? {});
  const hint =
    known.length > 0
      ? (didYouMean(name, known) ?? `It may use: ${known.join(', ')}.`)
      : 'It takes nothing in quotes.';
  return { code: 'bad-formula', message: `This formula cannot use the function ${quote(name)}.`, hint };
}

function readLookup({ name, word }: Lookup, shape: Shape, writing: Writing): unknown {
  const inner = shapeOfLookup(shape, name);
  if (!inner) return refuse(writing, unknownLookup(name, (shape.role as RoleOf<'formula'>).lookups));
  const fault = plainFault(word, inner, [`${name}()`]);
  if (fault) return refuse(writing, fault);
  return inner.is === 'reference' ? readReference(word, inner, writing) : word;
}

/** Checks a formula's text, and makes the ids in it full. Names that depend on other values are noted for later. */
export function readFormula(written: string, shape: Shape, writing: Writing): unknown {
  const role = shape.role as RoleOf<'formula'>;
  if (isNumberFirst(shape.schema) && /^\s*([*x+]=?\s*|-)?[\d.]+\s*$/.test(written))
    return refuse(writing, wrongType(written, { ...shape, is: 'number' }, writing.path));
  const tooLong = lengthFault(written, LIMITS.formulaLength);
  const parsed = tooLong ? { fault: tooLong } : formulaIn(writing.scope, written);
  if (parsed.fault) return refuse(writing, parsed.fault);
  const words = parsed.lookups.map((lookup) => readLookup(lookup, shape, writing));
  if (words.includes(BROKEN)) return BROKEN;
  const source = words.length > 0 ? withWords(written, words as string[]) : written;
  // What follows the dot in a name that only a pattern admits, such as "armor" in "target.armor".
  for (const name of vocabularyOf(shape) ? parsed.names : [])
    if (name.includes('.') && !role.names.includes(name) && admits(role.names, name))
      readWord(name.slice(name.indexOf('.') + 1), shape, writing);
  const stranger = parsed.names.find((name) => !admits(role.names, name));
  if (stranger === undefined) return source;
  if (!role.moreNames) return refuse(writing, unknownName(stranger, role.names));
  mention(source, shape, writing);
  return source;
}
