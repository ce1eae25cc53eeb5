import type { Kind } from '@lairsmith/packs';
import type { LoadedGame } from './game.ts';

/** One command in the making. It is a `Command` of the library Commander, of which this much is promised. */
export interface CommandBuilder {
  description(text: string): this;
  /** `<name>` is required, `[name]` is optional, and `[name...]` is a list. */
  argument(name: string, description: string): this;
  /** Such as `--runs <n>`, or `--json` for a switch. */
  option(flags: string, description: string): this;
  /** `run` gets each argument, and then an object of the options. */
  action<Args extends unknown[]>(run: (...args: Args) => void | Promise<void>): this;
}

/** What the command line lends to a game's own commands. */
export interface CommandTools<Kinds extends readonly Kind[] = readonly Kind[]> {
  command(name: string): CommandBuilder;
  /** Loads folders and zips after the game's packs that they require. It prints any problems, and ends the command on an error. */
  loadPacks(locations: readonly string[]): Promise<LoadedGame<Kinds>>;
}

/** Adds a game's own commands. */
export type AddCommands<Kinds extends readonly Kind[] = readonly Kind[]> = (
  tools: CommandTools<Kinds>,
) => void;
