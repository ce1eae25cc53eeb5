import { counted } from '@lairsmith/core';
import { ID } from '@lairsmith/packs';
import type { Command } from 'commander';
import { checkedPacks } from '../catalog/checking.ts';
import { gatherFiles, gatherPublished } from '../catalog/gathering.ts';
import { earlierIn, writeCatalog } from '../catalog/writing.ts';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { registryOption } from '../registry/npm.ts';
import { printable } from '../report.ts';

interface Options {
  out: string;
  registry?: string;
  pack?: string[];
  keepGoing?: boolean;
}

function addId(id: string, ids: string[] = []): string[] {
  if (ID.test(id)) return [...ids, id];
  throw new CommandError(`--pack takes a pack's id, such as frost, not ${JSON.stringify(id)}.`);
}

/** Adds `catalog`. */
export default (program: Command, project: Project) => {
  program
    .command('catalog')
    .description("check packs, then write the static files that a game's mod manager browses")
    .argument('[pack...]', 'folders, zips, or folders of zips')
    .requiredOption('--out <dir>', 'a new folder, or that of an earlier catalog')
    .option(...registryOption)
    .option(
      '--pack <id>',
      "one of the registry's packs; may be repeated (default: all that its search finds)",
      addId,
    )
    .option('--keep-going', 'leave out a pack that fails its check, and write the rest')
    .action(async (locations: string[], { out, registry, pack: ids = [], keepGoing }: Options) => {
      if (!registry && (locations.length === 0 || ids.length > 0))
        throw new CommandError('Give some packs, or a --registry to take them from.');
      const earlier = earlierIn(out);
      let refused = 0;
      const refuse = (reason: string) => {
        const [first = '', ...diagnostics] = reason.trimEnd().split('\n');
        console.error([printable(first), ...diagnostics].join('\n'));
        refused++;
      };
      const sources = [
        ...(await gatherFiles(locations, project)),
        ...(registry ? await gatherPublished(registry, ids, earlier, project, refuse) : []),
      ];
      const packs = await checkedPacks(sources, project, refuse);
      if (refused > 0 && !keepGoing)
        throw new CommandError(
          `${counted(refused, 'version')} failed, so nothing was written. --keep-going writes the rest.`,
          1,
        );
      if (packs.length === 0) throw new CommandError('There is no pack to list, so nothing was written.', 1);
      const catalog = writeCatalog(packs, earlier);
      const left = refused > 0 ? ` ${counted(refused, 'version')} left out.` : '';
      console.log(
        `Wrote ${out} with ${counted(catalog.packs.length, 'pack')} in ${counted(packs.length, 'version')}.${left}`,
      );
    });
};
