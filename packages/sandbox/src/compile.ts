import { didYouMean } from '@lairsmith/packs';
import { transform } from 'sucrase';

/** TypeScript as the body of a function of `exports` and `require`. Every line keeps its number. */
export const toJavaScript = (source: string) =>
  transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;

/** The names after `let`, `var` and `const`, with their lines. The sandbox finds which of them are at the top. */
function variablesOf(source: string): [string, number][] {
  const lines = new Map<string, number>();
  for (const [index, line] of source.split('\n').entries())
    for (const match of line.matchAll(/\b(?:let|var|const)\s+([A-Za-z_$][\w$]*)/g))
      if (!lines.has(match[1]!) || !/^\s/.test(line)) lines.set(match[1]!, index + 1);
  return [...lines].filter(([name]) => name !== 'exports' && name !== 'require');
}

const TEXT_OR_LOOP =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|\/\/.*|\/\*[^]*?\*\/|(?<![\w$.])(while\s*\(|for\s*\([^;()'"`]*;)(\s*;)?/g;

/** QuickJS notes the line only at a call, so each loop's test gets one, and an endless loop has its own line. */
const markLoops = (code: string) =>
  code.replace(TEXT_OR_LOOP, (whole, head?: string, emptyTest?: string) =>
    head ? `${head}Boolean(1)${emptyTest ?? ','}` : whole,
  );

/** A name that the interface lacks would be `undefined`, and fail only when its line is reached. */
function checkImports(code: string, known: readonly string[]): void {
  for (const [, module] of code.matchAll(/\bvar (_\w+) = require\(['"]lairsmith\/plugin['"]\)/g))
    for (const { 1: name = '', index } of code.matchAll(new RegExp(`(?<![\\w$.])${module}\\.(\\w+)`, 'g'))) {
      if (known.includes(name)) continue;
      const hint = didYouMean(name, known) ?? `It has: ${known.join(', ')}.`;
      const loc = { line: code.slice(0, index).split('\n').length, column: 1 };
      throw Object.assign(new Error(`"lairsmith/plugin" has no "${name}". ${hint}`), { loc });
    }
}

/** A script as JavaScript. It throws at a syntax error. */
export function compileScript(source: string, importable: readonly string[]): string {
  const code = toJavaScript(source);
  checkImports(code, importable);
  return code;
}

/** An expression for a function that hands a compiled script to the sandbox's `define`. */
export function wrapScript(module: string, source: string, code: string, links: [string, string][]): string {
  const body = `function (exports, require) { ${markLoops(code)}\n;return function () { return eval(arguments[0]); }; }`;
  const facts = [module, variablesOf(source), links].map((value) => JSON.stringify(value)).join(', ');
  return `(guest) => guest.define(${facts}, ${body})`;
}
