import type { Diagnostic } from './content.ts';
import type { Validator } from './definitions/build.ts';
import type { Table } from './definitions/table.ts';
import type { Kind, PluginDeclaration } from './kind.ts';
import type { LoadedPack } from './loaded.ts';
import type { OpenCache } from './packs/open.ts';
import type { Scope } from './scope.ts';

/** A place in one of the pack's own files. */
type PlaceInPack = Pick<Diagnostic, 'file' | 'line' | 'column'>;

/** What running a pack's scripts gave. */
export interface ScriptReport {
  plugins: readonly (PluginDeclaration & { place: PlaceInPack })[];
  problems: readonly (PlaceInPack & Pick<Diagnostic, 'code' | 'message' | 'hint'>)[];
  /** What is likely a mistake, but leaves the pack loaded. */
  warnings?: ScriptReport['problems'];
  /** Each import from another pack, which this one must depend on. */
  imports?: readonly (PlaceInPack & { pack: string })[];
}

/** What a round built, with all that its scope takes from each pack. */
export interface KeptRound {
  keys: readonly string[];
  scope: Scope;
  tables: Map<string, Table>;
}

/** What a load leaves for the next. It changes the speed, never the result. */
export interface LoadCache {
  /** @internal */
  state?: {
    kinds: readonly Kind[];
    plugins: readonly PluginDeclaration[];
    opened: OpenCache;
    rounds: KeptRound[];
  };
}

/** An empty cache, to hand to each load of packs that are being edited. */
export const createLoadCache = (): LoadCache => ({});

/** The game that packs are loaded for. */
export interface LoadOptions {
  kinds: readonly Kind[];
  /** The built-in plugins. */
  plugins?: readonly PluginDeclaration[];
  /** By kind. `compileValidators` makes them; without them, validation is slower. */
  validators?: Readonly<Record<string, Validator>>;
  cache?: LoadCache;
  /** Finds the plugins that a pack's scripts declare. Without it, scripts are passed over. */
  runScripts?: (pack: LoadedPack) => ScriptReport;
}
