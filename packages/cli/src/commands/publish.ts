import type { Command } from 'commander';
import { withOption } from '../options.ts';
import type { Project } from '../project.ts';
import { packageName, registryOption } from '../registry/npm.ts';
import { upload } from '../registry/upload.ts';

/** Adds `publish`. */
export default (program: Command, project: Project) => {
  program
    .command('publish')
    .description('check a pack, then publish it with your npm credentials')
    .argument('<pack>', 'a folder or a zip')
    .requiredOption(...registryOption)
    .option(...withOption)
    .action(async (location: string, { registry, with: others }: { registry: string; with?: string[] }) => {
      const { pack } = await project.loadOne(location, others);
      const { id, version } = pack;
      const tag = await upload(pack, registry, await project.shippedIds());
      if (tag === undefined) return console.log("npm's dry-run setting is on, so nothing was published.");
      const [under, wanted] = tag === 'latest' ? ['', id] : [` under the tag ${tag}`, `${id}@${version}`];
      console.log(
        `Published ${packageName(id)}@${version}${under}. Others get it with: lairsmith add ${wanted} --registry ${registry}`,
      );
    });
};
