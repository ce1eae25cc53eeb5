import { didYouMean } from '@lairsmith/packs';
import { transform } from 'sucrase';
import { api } from './guest-api.ts';
import guestApi from './guest-api.ts?raw';
import guestCalls from './guest-calls.ts?raw';
import guestModules from './guest-modules.ts?raw';
import { ASK, AT } from './protocol.ts';
import protocol from './protocol.ts?raw';

/** TypeScript as the body of a function of `exports` and `require`. Every line keeps its number. */
const toJavaScript = (source: string) =>
  transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;

/** QuickJS optimizes nothing, so the protocol's constants are written into the code as numbers. */
const inlineConstants = (source: string) =>
  source.replace(/\b(ASK|AT)\.(\w+)/g, (_, table: 'ASK' | 'AT', name: string) =>
    String(Reflect.get({ ASK, AT }[table], name)),
  );

let prelude: string | undefined;

/** An expression for the exports of guest-calls.ts, which is all that the host calls in a sandbox. */
export function compilePrelude(): string {
  const modules = {
    './protocol.ts': protocol,
    './guest-api.ts': guestApi,
    './guest-modules.ts': guestModules,
    './guest-calls.ts': inlineConstants(guestCalls),
  };
  const run = ([name, source]: [string, string]) =>
    `((exports) => { ${toJavaScript(source)}\n})(loaded['${name}'] = {});`;
  return (prelude ??= `((loaded, require = (name) => loaded[name]) => { ${Object.entries(modules).map(run).join('\n')} return loaded['./guest-calls.ts']; })({})`);
}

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
function checkImports(code: string): void {
  for (const [, module] of code.matchAll(/\bvar (_\w+) = require\(['"]lairsmith\/plugin['"]\)/g))
    for (const { 1: name = '', index } of code.matchAll(new RegExp(`(?<![\\w$.])${module}\\.(\\w+)`, 'g'))) {
      if (Object.hasOwn(api, name)) continue;
      const hint = didYouMean(name, Object.keys(api)) ?? `It has: ${Object.keys(api).join(', ')}.`;
      const loc = { line: code.slice(0, index).split('\n').length, column: 1 };
      throw Object.assign(new Error(`"lairsmith/plugin" has no "${name}". ${hint}`), { loc });
    }
}

/** An expression for a function that hands a script to the sandbox's `define`. It throws at a syntax error. */
export function compileScript(path: string, source: string): string {
  const code = toJavaScript(source);
  checkImports(code);
  const body = `function (exports, require) { ${markLoops(code)}\n;return function () { return eval(arguments[0]); }; }`;
  return `(guest) => guest.define(${JSON.stringify(path)}, ${JSON.stringify(variablesOf(source))}, ${body})`;
}
