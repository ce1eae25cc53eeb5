import { field, type PluginDeclaration, type PluginUse, type ValueOf } from '@lairsmith/packs';
import { typeNameOf, type Call, type FamilyDeclaration, type QueryDeclaration } from '@lairsmith/sandbox';
import type { Static, TObject, TProperties, TSchema } from 'typebox';

/** Data that survives being written as JSON. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** The finished values of a plugin's parameters. */
export type ParamsOf<Params extends TProperties> = string extends keyof Params
  ? Readonly<Record<string, unknown>>
  : Static<TObject<Params>>;

/** Something that plugins may ask, with the game's answer. `Member` is its type in a plugin's `world`. */
export interface Query<Context = never, Member = unknown> extends QueryDeclaration {
  answer: (context: Context, ...args: never[]) => unknown;
  /** Never set: it carries the type. */
  member?: Member;
}

/** Declares a property of a plugin's `world`. `answer` gets the context that the game calls the plugin with. */
export function defineQuery<Context, Returns extends TSchema>(query: {
  description: string;
  params?: undefined;
  returns: Returns;
  answer: (context: Context) => ValueOf<Returns>;
}): Query<Context, ValueOf<Returns>>;
/** Declares a function of a plugin's `world`. `answer` gets the context, and then `params` in their order. */
export function defineQuery<Context, Args extends unknown[], Returns extends TSchema>(query: {
  description: string;
  params: TProperties;
  returns: Returns;
  answer: (context: Context, ...args: Args) => ValueOf<Returns>;
}): Query<Context, (...args: Args) => ValueOf<Returns>>;
export function defineQuery(query: Query): Query {
  return query;
}

type Queries = Readonly<Record<string, Query>>;

/** The object through which a plugin asks some queries. */
export type WorldOf<Declared extends Queries> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Query<never, infer Member> ? Member : never;
};

/** What the answers to some queries need. */
type ContextOf<Declared extends Queries> = [keyof Declared] extends [never]
  ? void
  : Declared[keyof Declared] extends Query<infer Context>
    ? Context
    : never;

/** The types of one family. */
export interface Signature {
  name: string;
  method: string;
  /** The arguments before the parameters: the input, if there is one, and the world. */
  before: unknown[];
  /** Those after them: the memory, if there is one. */
  after: unknown[];
  input: unknown;
  context: unknown;
  result: unknown;
  shared: TProperties;
}

/** A plugin of a family. */
export type PluginOf<Types extends Signature, Params extends TProperties = TProperties> = {
  family: Types['name'];
} & PluginParts<Types, Params>;

type PluginParts<Types extends Signature, Params extends TProperties> = {
  /** In upper case, for one that comes with the game. */
  name: string;
  description: string;
  params: Params;
} & Record<
  Types['method'],
  (...args: [...Types['before'], ParamsOf<Params>, ...Types['after']]) => Types['result']
>;

/** A sort of plugin. */
export interface Family<Types extends Signature = Signature> extends FamilyDeclaration {
  /** Declares a plugin that comes with the game. */
  define<Params extends TProperties>(this: void, plugin: PluginParts<Types, Params>): PluginOf<Types>;
  /** A field that names one of the family's plugins, with its parameters. */
  use(options?: {
    description?: string;
    default?: string | PluginUse;
  }): ReturnType<typeof field.pluginUse<Types['shared']>>;
  /** Calls a plugin, built in or scripted. */
  call(
    plugin: PluginDeclaration,
    use: PluginUse,
    input: Types['input'],
    context: Types['context'],
    memory?: Json,
  ): Types['result'];
}

/** What `defineFamily` takes. */
interface Declaration<
  Name,
  Method,
  Input,
  Declared extends Queries,
  Returns extends TSchema,
  Shared,
  HasMemory,
> {
  /** Such as `steering`. Scripts declare its plugins with `defineSteering`. */
  name: Name;
  description: string;
  /** The name of the function that each plugin has. */
  method: Method;
  /** Fields that every use of a plugin has, beside the plugin's own parameters. */
  shared?: Shared;
  /** The first argument, such as the enemy to steer. A script gets only what is declared of it. */
  input?: Input;
  /** The members of the next argument, `world`. */
  queries?: Declared;
  /** What the scripts' types call `world`. */
  worldName?: string;
  /** Gives the method a last argument: any JSON that the game keeps for the plugin. */
  memory?: HasMemory;
  /** What the method returns. A script's result is checked against it. */
  returns: Returns;
  /** Said to a script that returns something else. */
  hint?: string;
  /** For one call of a script: turns of a loop and calls, and the length of its result as JSON. */
  limits?: { steps?: number; characters?: number };
  /** Has the last word on a script's result. What it throws is reported as the script's error. */
  accept?: (result: ValueOf<Returns>, call: Call<WorldOf<Declared>>) => ValueOf<Returns>;
}

const LIMITS = { steps: 200_000, characters: 100_000 };

/** A world whose members answer from the context of the call at hand. */
function createWorld(queries: Queries, current: { context: unknown }): object {
  const members = Object.entries(queries).map(([name, { params, answer }]): [string, PropertyDescriptor] => {
    // Most queries take few arguments, and passing those on by name is several times as fast.
    const ask =
      Object.keys(params ?? {}).length <= 2
        ? (first?: unknown, second?: unknown) =>
            answer(current.context as never, first as never, second as never)
        : (...args: never[]) => answer(current.context as never, ...args);
    return [name, { enumerable: true, ...(params ? { value: ask } : { get: ask }) }];
  });
  return Object.defineProperties({}, Object.fromEntries(members));
}

/** Declares a sort of plugin. Its registry, its bridge to scripts, the check of their results and their types all come from this. */
export function defineFamily<
  const Name extends string,
  const Method extends string,
  Returns extends TSchema,
  Input extends TSchema | undefined = undefined,
  Declared extends Queries = Record<never, never>,
  Shared extends TProperties = Record<never, never>,
  const HasMemory extends boolean = false,
>(
  declaration: Declaration<Name, Method, Input, Declared, Returns, Shared, HasMemory>,
): Family<{
  name: Name;
  method: Method;
  before: Input extends TSchema
    ? [input: Static<Input>, world: WorldOf<Declared>]
    : [world: WorldOf<Declared>];
  after: HasMemory extends true ? [memory: Json | undefined] : [];
  input: Input extends TSchema ? Static<Input> : undefined;
  context: ContextOf<Declared>;
  result: ValueOf<Returns>;
  shared: Shared;
}> {
  const { name, method, input, shared = {} as Shared, queries = {}, limits } = declaration;
  // Calls never overlap, so one world serves them all, and a call makes no object.
  const current = { context: undefined as unknown };
  const world = createWorld(queries, current);
  return {
    worldName: `${typeNameOf({ name: String(name) })}World`,
    ...(declaration as Omit<FamilyDeclaration, 'worldName'>),
    shared,
    queries,
    limits: { ...LIMITS, ...limits },
    define: (plugin) => ({ family: name, ...plugin }) as never,
    use: (options) => field.pluginUse(name, shared, options),
    call(plugin, use, given, context, memory) {
      const methods = plugin as unknown as Record<Method, (...args: unknown[]) => ValueOf<Returns>>;
      const outer = current.context;
      current.context = context;
      try {
        return input ? methods[method](given, world, use, memory) : methods[method](world, use, memory);
      } finally {
        current.context = outer;
      }
    },
  };
}
