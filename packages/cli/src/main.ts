import { Command, CommanderError } from 'commander';
import { CommandError, describeFileError } from './errors.ts';
import { version } from './installation.ts';
import { printable } from './report.ts';

const commands = import.meta.glob<(program: Command) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'default',
});

const program = new Command('lairsmith')
  .description('Make, test and ship mods. A PACK is a folder or a zip.')
  .version(version)
  .showHelpAfterError('Add --help to see how to call it.')
  .exitOverride();
for (const addTo of Object.values(commands)) addTo(program);

// A reader such as `head` may stop before the output does.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Not awaited: chunks that load later import this one, and would wait for it for ever.
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2);
  const message = error instanceof CommandError ? error.message : describeFileError(error);
  if (message === undefined) throw error;
  console.error(message.split('\n').map(printable).join('\n'));
  process.exitCode = error instanceof CommandError ? error.status : 2;
});
