import { InvalidArgumentError, type Command } from 'commander';
import { codeOf } from '../dev/refusal.ts';
import type { Site } from '../dev/routes.ts';
import { startServer } from '../dev/server.ts';
import { siteOf } from '../dev/site.ts';
import { CommandError } from '../errors.ts';
import { shipped } from '../installation.ts';
import { printable } from '../report.ts';
import { locationOf, readSource, shippedGames, withShipped } from '../sources.ts';

/** A browser keeps unsaved work by address, so the address should be the same each time. */
const USUAL_PORT = 5180;
const SPARE_PORTS = 20;

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Use a number from 0 to 65535.');
  return Number(text);
}

async function listen(site: Site, port: number, spare: number): Promise<string> {
  try {
    return (await startServer(site, port)).url;
  } catch (error) {
    const code = codeOf(error);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    const problem = `Port ${port} ${code === 'EACCES' ? 'may not be used' : 'is in use'}.`;
    if (spare === 0)
      throw new CommandError(`${problem} Choose another with --port, or any free one with --port 0.`);
    console.log(`${problem} Trying the next.`);
    return listen(site, port + 1, spare - 1);
  }
}

/** Adds `dev`. */
export default (program: Command) => {
  program
    .command('dev')
    .description('serve the editor and the game, with hot reload')
    .argument('[pack...]', 'folders or zips; the last folder opens for editing')
    .option(
      '--port <number>',
      `the port to listen on (default: ${USUAL_PORT} or the next free one)`,
      readPort,
    )
    .action(async (packs: string[], { port }: { port?: number }) => {
      const given = await Promise.all(packs.map(readSource));
      // Always with base: an edit may come to require it at any time.
      const added = (await withShipped(given, ['base'])).filter((source) => !given.includes(source));
      const all = [...added, ...given];
      const otherGames = (await withShipped(all, shippedGames())).filter((source) => !all.includes(source));
      const site = siteOf(
        shipped('dist'),
        added.map(locationOf),
        given.map(locationOf),
        otherGames.map(locationOf),
      );
      const url = await listen(site, port ?? USUAL_PORT, port === undefined ? SPARE_PORTS : 0);
      const editing =
        packs.length > 0
          ? printable(packs.join(', '))
          : 'none, so nothing can be edited. Make one with "lairsmith new".';
      console.log(`Editor  ${url}\nGame    ${url}play/\nPacks   ${editing}\n\nPress Ctrl+C to stop.`);
    });
};
