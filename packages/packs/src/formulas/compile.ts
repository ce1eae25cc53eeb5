import type { Formula } from '../fields.ts';
import { BINARY, finite, FUNCTIONS, UNARY } from './operations.ts';
import { parseMergedFormula, type Expression } from './parse.ts';

/** Gives the value of a name in a formula, or with `word` that of a lookup such as `var('souls')`. */
export type FormulaScope = (name: string, word?: string) => number;

/** A formula ready to roll. `random(n)` gives a whole number from 0 to n - 1. */
export type CompiledFormula = (scope: FormulaScope, random: (below: number) => number) => number;

function compile(node: Expression): CompiledFormula {
  switch (node.is) {
    case 'number':
      return () => node.value;
    case 'name':
      return (scope) => scope(node.name);
    case 'lookup':
      return (scope) => scope(node.name, node.word);
    case 'dice': {
      const { count, sides } = node;
      if (sides === 0) return () => 0;
      return (_, random) => {
        let sum = count;
        for (let die = 0; die < count; die++) sum += random(sides);
        return sum;
      };
    }
    case 'unary': {
      const [apply, operand] = [UNARY[node.operator], compile(node.operand)];
      return (scope, random) => apply(operand(scope, random));
    }
    case 'binary': {
      const [apply, left, right] = [BINARY[node.operator], compile(node.left), compile(node.right)];
      return (scope, random) => apply(left(scope, random), right(scope, random));
    }
    case 'choice': {
      const [test, yes, no] = [compile(node.test), compile(node.yes), compile(node.no)];
      return (scope, random) => (test(scope, random) === 0 ? no(scope, random) : yes(scope, random));
    }
    case 'rnd': {
      const below = compile(node.below);
      return (scope, random) => {
        const bound = Math.floor(finite(below(scope, random)));
        return bound >= 1 ? random(bound) : 0;
      };
    }
    case 'call': {
      const apply: (...operands: number[]) => number = FUNCTIONS[node.name];
      const operands = node.operands.map(compile);
      if (operands.length > 1)
        return operands.reduce((a, b) => (scope, random) => apply(a(scope, random), b(scope, random)));
      const operand = operands[0]!;
      return (scope, random) => apply(operand(scope, random));
    }
  }
}

/** The tree of a formula that the loader has passed. Any other is the caller's bug. */
export function expressionOf(formula: Formula): Expression {
  if (typeof formula === 'number') return { is: 'number', value: formula };
  const parsed = parseMergedFormula(formula);
  if (parsed.fault) throw new Error(parsed.fault.message);
  return parsed.expression;
}

// Bounded, because an editor makes a new formula with every keystroke.
const CACHE_SIZE = 10_000;
const compiled = new Map<Formula, CompiledFormula>();

/** Turns a formula into a function whose result is always finite. Comparisons give 1 or 0. */
export function compileFormula(formula: Formula): CompiledFormula {
  let roll = compiled.get(formula);
  if (!roll) {
    const evaluate = compile(expressionOf(formula));
    roll = (scope, random) => finite(evaluate(scope, random));
    if (compiled.size >= CACHE_SIZE) compiled.clear();
    compiled.set(formula, roll);
  }
  return roll;
}
