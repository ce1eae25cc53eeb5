import jsep from 'jsep';
import { LIMITS } from '../limits.ts';
import { BINARY, FUNCTIONS, isKeyOf, UNARY } from './operations.ts';

/** A function of the game's, called with a word in quotes: `var('souls')`. */
export interface Lookup {
  name: string;
  word: string;
}

/** A parsed formula. */
export type Expression =
  | { is: 'number'; value: number }
  | { is: 'name'; name: string }
  | ({ is: 'lookup' } & Lookup)
  | { is: 'dice'; count: number; sides: number }
  | { is: 'unary'; operator: keyof typeof UNARY; operand: Expression }
  | { is: 'binary'; operator: keyof typeof BINARY; left: Expression; right: Expression }
  | { is: 'choice'; test: Expression; yes: Expression; no: Expression }
  | { is: 'rnd'; below: Expression }
  | { is: 'call'; name: keyof typeof FUNCTIONS; operands: Expression[] };

/** A formula with the names it reads and its lookups in the order of its text, or what is wrong with it. */
export type ParsedFormula =
  | { expression: Expression; names: readonly string[]; lookups: readonly Lookup[]; fault?: undefined }
  | { fault: { code: 'bad-formula' | 'too-large'; message: string } };

const DICE = /^(\d+)[dD](\d+)(?![\w.])/;

jsep.hooks.add('gobble-token', function readDice(token) {
  const match = DICE.exec(this.expr.slice(this.index));
  if (!match) return;
  this.index += match[0].length;
  token.node = { type: 'Dice', count: Number(match[1]), sides: Number(match[2]) };
});

type Node = jsep.CoreExpression | { type: 'Dice'; count: number; sides: number };

const ZERO: Expression = { is: 'number', value: 0 };
const truth = (operand: Expression): Expression => ({
  is: 'binary',
  operator: '!=',
  left: operand,
  right: ZERO,
});

function dottedName(node: Node): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type !== 'MemberExpression' || node.computed)
    throw new Error('Only a name can stand before a dot');
  return `${dottedName(node.object as Node)}.${dottedName(node.property as Node)}`;
}

const isOnNumbers = (name: string) => name === 'rnd' || isKeyOf(FUNCTIONS, name);

/** The word of a call that has one argument, in quotes. */
function wordOf({ arguments: [first, second] }: jsep.CallExpression): string | undefined {
  const { value, raw } = (first ?? {}) as jsep.Literal;
  return !second && typeof value === 'string' && !/['"\\]/.test(raw.slice(1, -1)) ? value : undefined;
}

function convertCall(name: string, operands: Expression[]): Expression {
  const [first] = operands;
  if (name !== 'rnd' && !isKeyOf(FUNCTIONS, name))
    throw new Error(
      first?.is === 'name' && operands.length === 1
        ? `An id goes in quotes, as in ${name}('${first.name}'). The functions of numbers are rnd, ${Object.keys(FUNCTIONS).join(', ')}`
        : `There is no function "${name}" of numbers, only rnd, ${Object.keys(FUNCTIONS).join(', ')}`,
    );
  const takesMany = name === 'min' || name === 'max';
  if (!first || (operands.length > 1 && !takesMany))
    throw new Error(`${name}() takes ${takesMany ? 'one number or more' : 'one number'}`);
  return name === 'rnd' ? { is: 'rnd', below: first } : { is: 'call', name, operands };
}

function convert(node: Node, found: { names: Set<string>; lookups: Lookup[]; dice: number }): Expression {
  const inner = (child: jsep.Expression | null) => convert(child as Node, found);
  switch (node.type) {
    case 'Dice':
      found.dice += node.count;
      return { is: 'dice', count: node.count, sides: Math.min(node.sides, Number.MAX_SAFE_INTEGER) };
    case 'Literal':
      if (!Number.isFinite(node.value) && typeof node.value !== 'boolean')
        throw new Error(`${node.raw} is not a number`);
      return { is: 'number', value: Number(node.value) };
    case 'Identifier':
    case 'MemberExpression': {
      const name = dottedName(node);
      found.names.add(name);
      return { is: 'name', name };
    }
    case 'UnaryExpression':
      if (!isKeyOf(UNARY, node.operator)) throw new Error(`There is no operator ${node.operator}`);
      return { is: 'unary', operator: node.operator, operand: inner(node.argument) };
    case 'BinaryExpression': {
      const [left, right] = [inner(node.left), inner(node.right)];
      if (node.operator === '&&') return { is: 'choice', test: left, yes: truth(right), no: ZERO };
      if (node.operator === '||')
        return { is: 'choice', test: left, yes: { is: 'number', value: 1 }, no: truth(right) };
      if (!isKeyOf(BINARY, node.operator)) throw new Error(`There is no operator ${node.operator}`);
      return { is: 'binary', operator: node.operator, left, right };
    }
    case 'ConditionalExpression':
      return { is: 'choice', test: inner(node.test), yes: inner(node.consequent), no: inner(node.alternate) };
    case 'CallExpression': {
      const [name, word] = [dottedName(node.callee as Node), wordOf(node)];
      if (word === undefined || isOnNumbers(name)) return convertCall(name, node.arguments.map(inner));
      found.lookups.push({ name, word });
      return { is: 'lookup', name, word };
    }
    default:
      throw new Error('It must be one expression of numbers, dice, names and operators');
  }
}

/** How other languages and people write what a formula spells otherwise. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<![<>=!])=(?!=)/, 'To compare, write =='],
  [/\band\b/i, 'For "and", write &&'],
  [/\bor\b/i, 'For "or", write ||'],
  [/\bnot\b/i, 'For "not", write !'],
  [/\d\s*%\s*($|[)&|])/, 'There are no percents: for half of a number, write 0.5 * that number'],
];

/** The fault of a formula that is longer than a limit. */
export function lengthFault({ length }: string, limit: number) {
  const message = `This formula has ${length} characters; the limit is ${limit}.`;
  return length > limit ? { code: 'too-large' as const, message } : undefined;
}

/** Parses a formula as a person wrote it. Nothing in it is ever run as code. */
export function parseFormula(source: string): ParsedFormula {
  const fault = lengthFault(source, LIMITS.formulaLength);
  return fault ? { fault } : parseMergedFormula(source);
}

/** Parses a formula of a finished definition, which the operators of many packs may have made long. */
export function parseMergedFormula(source: string): ParsedFormula {
  const fault = lengthFault(source, LIMITS.mergedFormulaLength);
  if (fault) return { fault };
  const found = { names: new Set<string>(), lookups: [], dice: 0 };
  try {
    const expression = convert(jsep(source) as Node, found);
    if (found.dice <= LIMITS.dice) return { expression, names: [...found.names], lookups: found.lookups };
    const message = `This formula rolls ${found.dice} dice; the limit is ${LIMITS.dice}.`;
    return { fault: { code: 'too-large', message } };
  } catch (error) {
    const reason = SPELLINGS.find(([pattern]) => pattern.test(source))?.[1] ?? (error as Error).message;
    const message = `The formula ${JSON.stringify(source)} cannot be read. ${reason}.`;
    return { fault: { code: 'bad-formula', message } };
  }
}

/** A sound formula with other words in its lookups, given in the order of its text. */
export function withWords(source: string, words: readonly string[]): string {
  let index = 0;
  return source.replaceAll(/(['"]).*?\1/g, (_, mark: string) => mark + words[index++] + mark);
}
