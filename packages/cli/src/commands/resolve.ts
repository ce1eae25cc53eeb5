import { once } from 'node:events';
import type { LoadedGame } from '@lairsmith/core';
import type { Command } from 'commander';
import type { Project } from '../project.ts';

const json = (value: unknown, depth: number) =>
  JSON.stringify(value, null, 2).replaceAll('\n', `\n${'  '.repeat(depth)}`);

/** The result in pieces, since all of it may be more than one string can hold. */
function* pieces({ packs, content, diagnostics }: LoadedGame): Generator<string> {
  yield `{\n  "packs": ${json(
    packs.map(({ id, version }) => ({ id, version })),
    1,
  )},\n  "content": {`;
  for (const [kindIndex, [kind, table]] of Object.entries<object>({ ...content }).entries()) {
    yield `${kindIndex > 0 ? ',' : ''}\n    "${kind}": {`;
    for (const [index, [id, definition]] of Object.entries(table).entries())
      yield `${index > 0 ? ',' : ''}\n      "${id}": ${json(definition, 3)}`;
    yield '\n    }';
  }
  yield `\n  },\n  "diagnostics": ${json(diagnostics, 1)}\n}\n`;
}

/** Adds `resolve`. */
export default (program: Command, project: Project) => {
  program
    .command('resolve')
    .description('print the finished content of packs as JSON')
    .argument('[pack...]', 'folders or zips')
    .action(async (packs: string[]) => {
      const game = await project.load(await project.sourcesFor(packs));
      if (game.dropped.length > 0) process.exitCode = 1;
      for (const piece of pieces(game)) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    });
};
