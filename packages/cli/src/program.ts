import type { CommandTools } from '@lairsmith/core';
import { Command } from 'commander';
import { CommandError } from './errors.ts';
import { version } from './installation.ts';
import type { Project } from './project.ts';

/** The tools that a game's commands get, as they really are. */
export interface OwnCommandTools extends Omit<CommandTools, 'command'> {
  command(name: string): Command;
  project: Project;
}

const commands = import.meta.glob<(program: Command, project: Project) => void>(
  ['./commands/*.ts', '!**/*.test.ts'],
  {
    eager: true,
    import: 'default',
  },
);

/** The command line for a project: the commands that every game has, and its own. */
export async function createProgram(project: Project): Promise<Command> {
  const program = new Command('lairsmith')
    .description('Make, test and ship mods. A PACK is a folder or a zip.')
    .version(version)
    .option(
      '--game <file>',
      "a game's lairsmith.config.ts (default: the nearest, or else the game that ships)",
    )
    .configureHelp({ sortSubcommands: true })
    .showHelpAfterError('Add --help to see how to call it.')
    .exitOverride();
  for (const addTo of Object.values(commands)) addTo(program, project);

  const tools: OwnCommandTools = {
    project,
    command(name) {
      if (!program.commands.some((other) => other.name() === name)) return program.command(name);
      throw new CommandError(`${project.config}: "commands" adds "${name}", which is a command already.`);
    },
    loadPacks: async (locations) => project.loadOrFail(await project.sourcesFor(locations)),
  };
  if (project.game.commands) {
    const { default: addCommands } = await project.game.commands();
    if (typeof addCommands !== 'function')
      throw new CommandError(
        `${project.config}: the module of "commands" must have a function as its default export.`,
      );
    addCommands(tools as unknown as CommandTools);
  }
  return program;
}
