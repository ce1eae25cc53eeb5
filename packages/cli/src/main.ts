import { parseArgs } from 'node:util';
import { CommanderError } from 'commander';
import { CommandError, describeFileError } from './errors.ts';
import { openProject } from './open-project.ts';
import { createProgram } from './program.ts';
import { printable } from './report.ts';

async function run(): Promise<void> {
  // The game decides which commands there are, so its option is read first.
  const { game } = parseArgs({
    options: { game: { type: 'string' } },
    strict: false,
    allowPositionals: true,
  }).values;
  const program = await createProgram(await openProject('.', typeof game === 'string' ? game : undefined));
  await program.parseAsync();
}

// A reader such as `head` may stop before the output does.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Not awaited: chunks that load later import this one, and would wait for it for ever.
run().catch((error: unknown) => {
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2);
  const message = error instanceof CommandError ? error.message : describeFileError(error);
  if (message === undefined) throw error;
  console.error(message.split('\n').map(printable).join('\n'));
  process.exitCode = error instanceof CommandError ? error.status : 2;
});
