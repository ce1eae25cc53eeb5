import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { GameCode } from '../dev/game-code.ts';
import type { Site } from '../dev/routes.ts';
import { startServer } from '../dev/server.ts';
import { siteOf } from '../dev/site.ts';
import { codeOf, CommandError } from '../errors.ts';
import { shipped } from '../installation.ts';
import type { Project } from '../project.ts';
import { printable } from '../report.ts';
import { locationOf } from '../sources.ts';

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
export default (program: Command, project: Project) => {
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
      const given = await project.read(packs);
      // Always with the game's first pack: an edit may come to require it at any time.
      const all = await project.withShipped(given, await project.usualIds());
      const added = all.filter((source) => !given.includes(source));
      const others = (await project.withShipped(all, await project.shippedIds())).filter(
        (source) => !all.includes(source),
      );
      // A config's packs are its developer's own, and can be edited.
      const [fixed, open] = project.config ? [[], all] : [added, given];
      const site = {
        ...siteOf(shipped('dist'), fixed.map(locationOf), open.map(locationOf), others.map(locationOf)),
        code: project.config === undefined ? undefined : new GameCode(project.config),
      };
      await site.code?.current();
      const url = await listen(site, port ?? USUAL_PORT, port === undefined ? SPARE_PORTS : 0);
      const editing =
        open.length > 0
          ? printable(open.map((source) => path.relative('.', locationOf(source)) || '.').join(', '))
          : 'none, so nothing can be edited. Make one with "lairsmith new".';
      console.log(`Editor  ${url}\nGame    ${url}play/\nPacks   ${editing}\n\nPress Ctrl+C to stop.`);
    });
};
