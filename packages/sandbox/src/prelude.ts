import { toJavaScript } from './compile.ts';
import { createApi, type Additions } from './guest/api.ts';
import apiSource from './guest/api.ts?raw';
import callsSource from './guest/calls.ts?raw';
import modulesSource from './guest/modules.ts?raw';
import { typeNameOf, type ScriptInterface } from './interface.ts';
import { protocolOf } from './wire/protocol.ts';
import { ASK, SLOT, WIRE_MARK } from './wire/wire.ts';

/** What a sandbox runs before any script. */
export interface Prelude {
  /** An expression for the exports of `guest/calls.ts`. */
  source: string;
  /** The exports of "lairsmith/plugin". */
  names: string[];
}

/** QuickJS optimizes nothing, so the wire's constants are written into the code as numbers. */
const inlineConstants = (source: string) =>
  source
    .replace(/^import .*wire\.ts';$/m, `const WIRE_MARK = ${WIRE_MARK};`)
    .replace(/\b(ASK|SLOT)\.(\w+)/g, (_, table: 'ASK' | 'SLOT', name: string) =>
      String(Reflect.get({ ASK, SLOT }[table], name)),
    );

/** Advice to use a query, if the game has one of that name. */
export const useQuery = ({ families }: ScriptInterface, name: string): string =>
  families.some(({ queries }) => Object.hasOwn(queries, name)) ? `Use world.${name}.` : '';

function createPrelude(game: ScriptInterface): Prelude {
  const { helpers = '', builders = {} } = game.scripts ?? {};
  const additions: Additions = {
    families: Object.fromEntries(game.families.map((family) => [`define${typeNameOf(family)}`, family.name])),
    builders: Object.keys(builders).filter((name) => name !== 'formula'),
  };
  const modules = {
    helpers,
    './api.ts': apiSource,
    './modules.ts': modulesSource,
    calls: inlineConstants(callsSource),
  };
  const bodies = Object.entries(modules).map(
    ([name, source]) => `((exports) => { ${toJavaScript(source)}\n})(loaded['${name}'] = {});`,
  );
  const { length, source } = protocolOf(game);
  const helperNames = [...helpers.matchAll(/^export (?:const|function) (\w+)/gm)].map(([, name]) => name!);
  return {
    names: [...Object.keys(createApi(additions, {})), ...helperNames],
    source: `((loaded, require = (name) => loaded[name]) => {
      ${bodies.join('\n')}
      loaded.calls.prepare(${length}, ${JSON.stringify(additions)}, loaded.helpers, ${source}, ${JSON.stringify(useQuery(game, 'random'))});
      return loaded.calls;
    })({})`,
  };
}

const preludes = new WeakMap<ScriptInterface, Prelude>();

/** The prelude for a game. */
export const preludeOf = (game: ScriptInterface): Prelude =>
  preludes.set(game, preludes.get(game) ?? createPrelude(game)).get(game)!;
