// What the sandbox is told of a game. The bridge, the checks and the scripts' types are all made from this.
import { field, type Content, type FieldSchema } from '@lairsmith/packs';
import Type, { type Static, type TObject, type TProperties, type TSchema } from 'typebox';

/** Something that a plugin may ask of its world. Without `params` it is a property, not a function. */
export interface QueryDeclaration {
  description: string;
  /** In the order that they are given. */
  params?: TProperties;
  returns: TSchema;
}

/** One call of a script's plugin. */
export interface Call<World = unknown> {
  pack: string;
  /** The plugin's full name. */
  plugin: string;
  content: Content;
  world: World;
  /** The use that it was called for, with its parameters. */
  params: object;
}

/** A sort of plugin. Its method is called as `method(input, world, params, memory)`, less the parts that it lacks. */
export interface FamilyDeclaration {
  name: string;
  description: string;
  method: string;
  shared: TProperties;
  input?: TSchema;
  queries: Readonly<Record<string, QueryDeclaration>>;
  /** What the scripts' types call the object that has the queries. */
  worldName: string;
  memory?: boolean;
  returns: TSchema;
  /** Said to a script that returns something else. */
  hint?: string;
  /** A step is a turn of a loop, or a call. `characters` is of what a call returns, as JSON. */
  limits: { steps: number; characters: number };
  accept?(result: unknown, call: Call): unknown;
}

/** All that a game gives to scripts. */
export interface ScriptInterface {
  kinds: readonly { name: string }[];
  families: readonly FamilyDeclaration[];
  scripts?: {
    /** TypeScript with no imports but of types, whose exports scripts can import too. */
    helpers?: string;
    /** The declarations of those, and of `builders`. */
    types?: string;
    /** The builder of `field.formula`, and of further fields by the names that scripts import them under. */
    builders?: Record<string, (options: { description: string }) => TSchema>;
  };
}

/** How a view is found again. */
export interface ViewOptions {
  /** The fields that cross at once. The first is a number that tells it from any other. */
  eager: readonly [string, ...string[]];
  /** The query that gives it by that number. */
  find: string;
}

/** An object of which a script gets a few fields, and asks for the others only if it reads them. */
export const view = <Fields extends TProperties>(fields: Fields, options: ViewOptions) =>
  Type.Unsafe<Readonly<Static<TObject<Fields>>>>({ ...field.object(fields), 'x-view': options });

/** A declared value, with all that the sandbox reads of it. */
export type Schema = FieldSchema & {
  title?: string;
  'x-summary'?: string;
  'x-view'?: ViewOptions;
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
};

/** The name of a family's type, such as `Behavior`. Its plugins are declared with `define` and that. */
export const typeNameOf = ({ name }: Pick<FamilyDeclaration, 'name'>): string =>
  name.replaceAll(/(?:^|[-_])(.)/g, (_, letter: string) => letter.toUpperCase());
