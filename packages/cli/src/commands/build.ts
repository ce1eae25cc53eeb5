import { existsSync, readFileSync, statSync } from 'node:fs';
import type { LoadedPack } from '@lairsmith/packs';
import {
  defaultId,
  idIn,
  isSiteId,
  pageIn,
  singleFile,
  siteOf,
  siteZip,
  type SiteOptions,
} from '@lairsmith/site';
import type { Command } from 'commander';
import { bundleGame } from '../bundle.ts';
import { compiledValidators } from '../compiled-validators.ts';
import { CommandError } from '../errors.ts';
import { shipped } from '../installation.ts';
import type { Project } from '../project.ts';
import { editorFiles, playerFiles } from '../site/built-pages.ts';
import { addCatalog } from '../site/catalogs.ts';
import { earlierPage, writeSite } from '../site/writing.ts';
import { writeWhole } from '../write.ts';

interface Options {
  out: string;
  id?: string;
  title?: string;
  catalog?: string[];
  editor?: boolean;
}

/** What to do with each form of a game. */
const ADVICE = {
  folder: 'Put it in any folder of any web host.',
  zip: 'Upload it to itch.io as it is, or unpack it on any web host.',
  html: 'It plays from the disk, with a double click.',
};

type Form = keyof typeof ADVICE;

function formOf({ out, id, editor, catalog = [] }: Options): Form {
  if (id !== undefined && !isSiteId(id))
    throw new CommandError(`--id takes letters, digits, ".", "_" and "-", not ${JSON.stringify(id)}.`);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) return 'folder';
  if (/\.(html?|zip)$/i.test(out) && existsSync(out) && !idIn(pageIn(readFileSync(out))))
    throw new CommandError(
      `${out} is not an earlier export of a game, so it was not replaced. Give another name.`,
    );
  if (!/\.html?$/i.test(out)) return /\.zip$/i.test(out) ? 'zip' : 'folder';
  if (editor) throw new CommandError('One file cannot hold the editor. Give --out a folder or a .zip.');
  if (!catalog.every((address) => URL.canParse(address)))
    throw new CommandError('One file has no folder round it, so --catalog needs a whole address.');
  return 'html';
}

async function write(
  form: Form,
  out: string,
  packs: readonly LoadedPack[],
  options: SiteOptions,
  project: Project,
): Promise<void> {
  const plugins = [{ name: 'lairsmith-validators', ...compiledValidators(() => project) }];
  const code = project.config === undefined ? undefined : await bundleGame(project.config, { plugins });
  const player = playerFiles(shipped('dist'), code);
  if (form === 'html') return writeWhole(out, singleFile(player, packs, options));
  const editor = options.hasEditor ? editorFiles(shipped('dist'), options, player, code) : [];
  const site = siteOf(new Map([...player, ...editor]), packs, options);
  return form === 'zip' ? writeWhole(out, siteZip(site)) : writeSite(out, site);
}

/** Adds `build`. */
export default (program: Command, project: Project) => {
  program
    .command('build')
    .description('write the game with these packs: a static site, a zip of one, or one HTML file')
    .argument('[pack...]', 'folders or zips')
    .requiredOption(
      '--out <dir>',
      'a new folder, that of an earlier build, or a file that ends in .zip or .html',
    )
    .option(
      '--id <name>',
      "what players' saves go by, in any folder of a host (default: made from the packs)",
    )
    .option('--title <words>', "in place of the game's own (default for a file: the last pack's name)")
    .option('--catalog <url>', 'a catalog that players can browse; may be repeated', addCatalog)
    .option('--editor', 'put the editor beside the game, so that players can make mods')
    .action(async (locations: string[], options: Options) => {
      const { game, config } = project;
      const { out, id, catalog: catalogs, editor: hasEditor } = options;
      if (config && !game.mount)
        throw new CommandError(`${config} has no "mount", so there is no game to put on a page.`);
      const form = formOf(options);
      const given = await project.read(locations);
      // Packs that need no shipped game are a game of their own.
      const standsAlone = given.length > 0 && (await project.withShipped(given)).length === given.length;
      const { packs } = await project.loadOrFail(
        standsAlone ? given : await project.withShipped(given, await project.shippedIds()),
      );
      const earlier = form === 'folder' ? idIn(await earlierPage(out)) : undefined;
      const featured = packs.filter(({ source }) => given.includes(source));
      const own = (config === undefined ? featured : packs).map(({ manifest }) => manifest);
      const usual = earlier?.chosen ? earlier : { id: defaultId(own), chosen: false };
      const site = id === undefined ? usual : { id, chosen: true };
      const title = options.title ?? (form === 'folder' ? undefined : featured.at(-1)?.manifest.name);
      await write(
        form,
        out,
        packs,
        { ...site, title, featured: featured.map((pack) => pack.id), catalogs, hasEditor },
        project,
      );
      console.log(`Wrote ${out} with ${packs.map((pack) => pack.id).join(', ')}. ${ADVICE[form]}`);
      console.log(`Players' saves go by its id, ${site.id}.`);
      if (earlier && id === undefined && earlier.id !== site.id)
        console.log(
          `The earlier build had other packs. If it is the same game, and your host gives each upload a new folder, build with --id ${earlier.id}`,
        );
    });
};
