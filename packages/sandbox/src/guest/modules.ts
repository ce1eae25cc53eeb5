// Runs inside the sandbox, as text: it loads the pack's modules, and takes away every place to keep state.
import { declared } from './api.ts';

type Evaluate = (code: string) => unknown;
type Body = (exports: object, require: (name: string) => unknown) => Evaluate;

const KEEP_IN_MEMORY =
  'A script keeps no state of its own, or runs would not replay. Return it, as `memory` where the plugin has one.';

/** Freezes a value and all that it holds. */
export function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value) || ArrayBuffer.isView(value))
    return value;
  if (value instanceof Map || value instanceof Set || value instanceof WeakMap || value instanceof WeakSet)
    for (const method of ['set', 'add', 'delete', 'clear'])
      Object.defineProperty(value, method, { value: () => fail(KEEP_IN_MEMORY) });
  for (const part of Object.values(Object.freeze(value))) freeze(part);
  return value;
}

function fail(message: string): never {
  throw new Error(message);
}

let api: object;
let isLoading = true;

interface Module {
  body: Body;
  variables: [string, number][];
  /** The module that each of its `pack:` imports names. */
  links: Map<string, string>;
  exports?: object;
  evaluate?: Evaluate;
}

/** By `<pack>/<path>`: the pack's own scripts, and those that they may import from others. */
const modules = new Map<string, Module>();

const packOf = (path: string) => path.slice(0, path.indexOf('/'));

/** Takes a compiled script, with the names that it may declare at its top and their lines. */
export const define = (path: string, variables: [string, number][], links: [string, string][], body: Body) =>
  void modules.set(path, { body, variables, links: new Map(links) });

function resolve(name: string, from: string): string {
  const parts = from.split('/').slice(1, -1);
  for (const part of name.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  const stem = [packOf(from), ...parts].join('/').replace(/\.[jt]s$/, '');
  const path = ['.ts', '.js', '/index.ts']
    .map((ending) => stem + ending)
    .find((candidate) => modules.has(candidate));
  if (name.startsWith('.') && path) return path;
  return fail(
    `"${name}" cannot be imported. A script imports only "lairsmith/plugin", its own pack's scripts and, as "pack:lib/maths.ts", those of a pack that it requires.`,
  );
}

function load(path: string): object {
  const module = modules.get(path)!;
  if (!module.exports) {
    // What is loaded later would not be frozen.
    if (!isLoading) fail('A script imports another pack at its top, not within a function.');
    const before = declared.length;
    module.exports = {};
    module.evaluate = module.body(module.exports, (name) =>
      name === 'lairsmith/plugin' ? api : load(module.links.get(name) ?? resolve(name, path)),
    );
    for (const declaration of declared.slice(before)) declaration.pack ??= packOf(path);
  }
  return module.exports;
}

function attempt(evaluate: Evaluate, code: string): unknown {
  try {
    return evaluate(code);
  } catch {
    return undefined;
  }
}

const modulesOf = (pack: string) => [...modules].filter(([path]) => packOf(path) === pack);

/** Runs every module of a pack and those that they import, then freezes what they made. */
export function loadAll(pack: string): void {
  for (const [path] of modulesOf(pack)) load(path);
  isLoading = false;
  for (const [path, { variables, evaluate, exports }] of modules) {
    if (!exports) continue;
    for (const [name, line] of variables) {
      if (attempt(evaluate!, `${name} = ${name}, true`))
        throw Object.assign(new Error(`"${name}" must be a const. ${KEEP_IN_MEMORY}`), {
          stack: `(${path}:${line})`,
        });
      freeze(attempt(evaluate!, name));
    }
    freeze(exports);
  }
}

/** The exports that look like plugins, though no `define…` function was called with them. */
export function undeclaredPlugins(pack: string): { file: string; name: string }[] {
  const names = declared.map(({ plugin }) => plugin.name);
  return modulesOf(pack).flatMap(([path, { exports = {} }]) =>
    Object.values(exports as Record<string, Record<string, unknown> | undefined>)
      .filter((value) => typeof value === 'object' && typeof value?.name === 'string')
      .filter(
        (value) =>
          value!.family !== undefined || (value!.description !== undefined && value!.params !== undefined),
      )
      .filter((value) => !names.includes(value!.name))
      .map((value) => ({ file: path.slice(pack.length + 1), name: value!.name as string })),
  );
}

// These walk a length without ever counting a step, and a sparse array can have any length.
const WALKERS =
  'copyWithin every fill filter forEach includes indexOf join lastIndexOf map reduce reduceRight reverse shift slice some sort splice toLocaleString unshift';
const LONGEST_ARRAY = 1e6;

function flatten(list: unknown[], depth: number, flat: unknown[] = []): unknown[] {
  list.forEach((item) =>
    Array.isArray(item) && depth > 0 ? flatten(item, depth - 1, flat) : flat.push(item),
  );
  return flat;
}

function boundArrays(): void {
  const methods = Array.prototype as unknown as Record<
    string,
    (this: unknown[], ...args: never[]) => unknown
  >;
  for (const name of WALKERS.split(' ')) {
    const walk = methods[name]!;
    methods[name] = function (...args) {
      return this.length > LONGEST_ARRAY ? fail('This array is too long.') : walk.apply(this, args);
    };
  }
  // These walk the lengths of other arrays too.
  methods.concat = function (...others) {
    return flatten([this, ...others], 1);
  };
  methods.flat = function (depth?: number) {
    return flatten(this, depth ?? 1);
  };
  methods.flatMap = function (each: () => unknown, self: unknown) {
    return flatten(this.map(each, self), 1);
  };
}

/** Takes away chance, clocks and the global object. `module` is all that scripts get in their place. */
export function lockDown(module: object, noRandom: string, log: (line: string) => void): void {
  api = module;
  boundArrays();
  Math.random = () => fail(`A script has no Math.random. ${noRandom}`.trim());
  for (const name of ['WeakRef', 'FinalizationRegistry']) Reflect.deleteProperty(globalThis, name);
  const words = (value: unknown) =>
    typeof value === 'object' ? JSON.stringify(value) : String(value as string);
  Object.assign(globalThis, { console: { log: (...values: unknown[]) => log(values.map(words).join(' ')) } });
  for (const shared of [api, Math, JSON]) freeze(shared);
  Object.freeze(globalThis);
}
