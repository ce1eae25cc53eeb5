import { parseMergedFormula, type ParsedFormula } from './formulas/parse.ts';
import type { PluginDeclaration } from './kind.ts';
import type { Manifest } from './loaded.ts';
import { shapeOfUse, type Shape } from './shapes.ts';
import { own } from './values.ts';

/** What a pack's text may name. */
export interface PackScope {
  manifest: Pick<Manifest, 'id' | 'requires' | 'optional' | 'renamed'>;
  /** Its place in the load order. */
  rank: number;
  /** The loaded packs that it depends on, directly or not. */
  dependencies: ReadonlySet<string>;
  assets: ReadonlySet<string>;
  /** Its assets' paths, by their folded form. */
  foldedAssets: ReadonlyMap<string, string>;
}

/** All that merging depends on beside the definitions themselves. While it stays, so does what was built. */
export interface Scope {
  packs: ReadonlyMap<string, PackScope>;
  shapes: ReadonlyMap<string, Shape>;
  /** By family, then by name. */
  plugins: ReadonlyMap<string, ReadonlyMap<string, PluginDeclaration>>;
  /** Packs whose scripts did not run, so that nothing is known of their plugins. */
  unscripted: ReadonlySet<string>;
  /** For drafts that are to be edited: every pack and file that is named is taken to be there. */
  isLenient?: boolean;
  formulas: Map<string, ParsedFormula>;
  /** A field's default, expanded. One that is itself faulty counts as none, so the field must then be written. */
  defaultOf(shape: Shape): unknown;
  /** Large values that were finished, for the definitions that inherit them. */
  finished: WeakMap<object, { shape: Shape; value: unknown; size: number }>;
}

/** A pack as a scope is made from it. */
export interface ScopedPack {
  manifest: PackScope['manifest'];
  assets: readonly string[];
  /** Undefined when its scripts did not run. */
  plugins: readonly PluginDeclaration[] | undefined;
}

/** A path with its letter case and Unicode form evened out. */
export const fold = (path: string) => path.normalize('NFC').toLowerCase();

/** The packs that a manifest lets its pack name, beside itself. */
export const declaredPacks = ({ requires, optional }: PackScope['manifest']) =>
  Object.keys({ ...requires, ...optional });

const MOST_FORMULAS = 50_000;

/** Parses a formula once. */
export function formulaIn(scope: Scope, source: string): ParsedFormula {
  let parsed = scope.formulas.get(source);
  if (!parsed) {
    if (scope.formulas.size >= MOST_FORMULAS) scope.formulas.clear();
    scope.formulas.set(source, (parsed = parseMergedFormula(source)));
  }
  return parsed;
}

/** The plugins that a field may use. */
export const pluginsFor = (scope: Scope, { role }: Shape) =>
  role?.is === 'plugin' ? scope.plugins.get(role.family) : undefined;

/** The shape that a value has. That of a plugin's use depends on the plugin. */
export function shapeOfValue(scope: Scope, shape: Shape, value: unknown): Shape {
  if (shape.is !== 'plugin') return shape;
  const plugin = pluginsFor(scope, shape)?.get(own(value, 'use') as string);
  return plugin ? shapeOfUse(shape, plugin) : shape;
}

/** Whether one pack depends on another. */
export const dependsOn = (scope: Scope, pack: string, other: string) =>
  scope.packs.get(pack)!.dependencies.has(other);

/** Whether two packs were written with no knowledge of each other. */
export const areStrangers = (scope: Scope, a: string, b: string) =>
  a !== b && !dependsOn(scope, a, b) && !dependsOn(scope, b, a);
