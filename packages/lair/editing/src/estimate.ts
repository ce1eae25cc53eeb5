import { estimate, valueAt, type Library } from '@lairsmith/editor/toolkit';
import type { FormulaRange } from '@lairsmith/packs';
import { startScope, type GameContent } from '@lair/sim';

/**
 * What a formula comes to at a depth, with variables at their first values. Other lookups, and names that none of the
 * definitions has, count as 0. Each of all those is added to `assumed`, with its value.
 */
export function estimateAt(
  formula: unknown,
  depth: number,
  definitions: readonly unknown[],
  library: Library,
  assumed = new Map<string, number>(),
): FormulaRange {
  const scopes = definitions.flatMap((fields) => [fields, valueAt(fields, ['stats'])]);
  return estimate(formula, [{ depth, maxHp: 'hp' }, ...scopes], (name, word) => {
    const variables = Object.fromEntries(library.usable('variables').map(({ id, inGame }) => [id, inGame]));
    const scope = startScope({ variables } as Pick<GameContent, 'variables'>, depth);
    const value = scope(name.endsWith('.var') ? 'var' : name, word);
    assumed.set(word === undefined ? name : `${name}('${word}')`, value);
    return value;
  });
}
