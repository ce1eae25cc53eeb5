import type { DefinitionOf, Diagnostic, Kind, Loaded, PluginDeclaration, Validator } from '@lairsmith/packs';
import type { FamilyDeclaration, ScriptInterface } from '@lairsmith/sandbox';
import type { AddCommands } from './commands.ts';
import type { EditorOf } from './editor.ts';
import type { Registry } from './registry.ts';

/** The finished definitions of some kinds: by kind, then by full id. */
export type ContentOf<Kinds extends readonly Kind[]> = {
  readonly [Declared in Kinds[number] as Declared['name']]: Readonly<Record<string, DefinitionOf<Declared>>>;
};

/** Packs loaded for a game. */
export interface LoadedGame<Kinds extends readonly Kind[] = readonly Kind[]> extends Omit<Loaded, 'content'> {
  content: ContentOf<Kinds>;
  /** The built-ins, then the packs' own. */
  plugins: readonly PluginDeclaration[];
  /** Stands for the definitions and the scripts. */
  readonly hash: string;
  /** The plugins, to be called. Nothing that scripts did for another registry reaches this one. */
  createRegistry(warn?: (warning: Diagnostic) => void): Registry;
  /** @internal The plugins that such a registry has. */
  startPlugins(warn?: (warning: Diagnostic) => void): PluginDeclaration[];
}

/** A game that is running in a page. */
export interface Mounted<Kinds extends readonly Kind[] = readonly Kind[]> {
  /** Goes on with other content. It is given only content in which no pack in play has failed. */
  swap(loaded: LoadedGame<Kinds>): void | Promise<void>;
  /** Is told which definition the editor has open, so that the game can play that level. */
  show?(kind: string, id: string): void;
  /** Stops the game while the mod manager lies over it. */
  pause?(): void;
  /** Goes on after `pause`. */
  resume?(): void;
  dispose(): void;
}

/** Starts a game in an element. */
export type Mount<Kinds extends readonly Kind[] = readonly Kind[]> = (
  parent: HTMLElement,
  loaded: LoadedGame<Kinds>,
) => Mounted<Kinds> | Promise<Mounted<Kinds>>;

/** What the editor lends to a game's extension. */
export type Editor<Kinds extends readonly Kind[] = readonly Kind[]> = EditorOf<LoadedGame<Kinds>, Kinds>;

/** Adds a game's own panels, views, overlays, planners, commands and importers to the editor. */
export type ExtendEditor<Kinds extends readonly Kind[] = readonly Kind[]> = (editor: Editor<Kinds>) => void;

/** A module that is loaded only by the tool that needs it. */
type Lazy<Default> = () => Promise<{ default: Default }>;

/** All that the tools know of a game. */
export interface GameConfig<Kinds extends readonly Kind[] = readonly Kind[]> {
  /** What the tools call it. */
  name?: string;
  kinds: Kinds;
  families?: readonly FamilyDeclaration[];
  /** Those that come with the game. */
  plugins?: readonly PluginDeclaration[];
  /** The folders of the packs that ship with it, from the config's own. A new mod requires the first. */
  packs: readonly string[];
  /** A folder whose files `lairsmith new` puts in each new pack. */
  template?: string;
  /** Plays it in a page. Without this, the editor has no game beside it. */
  mount?: Lazy<Mount<Kinds>>;
  /** What it adds to the editor. */
  editor?: () => Promise<{ default(this: void, editor: Editor<Kinds>): void }>;
  /** What it adds to the command line. */
  commands?: Lazy<AddCommands<Kinds>>;
  /** @internal What its scripts get beside the families. */
  scripts?: ScriptInterface['scripts'];
  /** @internal ajv's, by kind. Without them the loader checks each value itself, which is slower. */
  validators?: Readonly<Record<string, Validator>>;
}

/** A game, as the tools are handed it. */
export interface Game<Kinds extends readonly Kind[] = readonly Kind[]> extends GameConfig<Kinds> {
  families: readonly FamilyDeclaration[];
  plugins: readonly PluginDeclaration[];
}

/** Declares a game. It is the default export of `lairsmith.config.ts`. */
export const defineGame = <const Kinds extends readonly Kind[]>(config: GameConfig<Kinds>): Game<Kinds> => ({
  ...config,
  families: config.families ?? [],
  plugins: config.plugins ?? [],
});
