import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { writeZip, type LoadedPack } from '@lairsmith/packs';
import type { Command } from 'commander';
import { bundleGame, playerPageOf, withGame, type Bundle } from '../bundle.ts';
import { compiledValidators } from '../compiled-validators.ts';
import { CommandError } from '../errors.ts';
import { shipped } from '../installation.ts';
import type { Project } from '../project.ts';
import { addCatalog } from '../site/catalogs.ts';
import { chosenId, defaultId, idAttributes, idIn, type SiteId } from '../site/identity.ts';
import { earlierPage, writeSite, type SiteFiles } from '../site/writing.ts';

// In the page itself, so that it holds on any host. WebAssembly is for the scripts' sandbox.
function policyOf(catalogs: readonly string[]): string {
  const elsewhere = catalogs.filter((address) => URL.canParse(address));
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self'",
    ["img-src 'self' data: blob:", ...elsewhere].join(' '),
    "font-src 'self' data:",
    ["connect-src 'self'", ...elsewhere].join(' '),
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

async function siteFiles(
  packs: readonly LoadedPack[],
  id: SiteId,
  code: Bundle | undefined,
  catalogs: readonly string[],
): Promise<SiteFiles> {
  const folder = shipped('dist', playerPageOf(code !== undefined));
  const plain = await readFile(path.join(folder, 'index.html'), 'utf8');
  const page = code ? withGame(plain, code) : plain;
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyOf(catalogs)}" />`;
  const browsed = catalogs.length > 0 ? ` catalogs="${catalogs.join(' ')}"` : '';
  const assets = (await readdir(path.join(folder, 'assets'))).map((name) => `assets/${name}`);
  const read = async (file: string) => [file, await readFile(path.join(folder, file))] as const;
  const zips = new Map(packs.map((pack) => [`${pack.id}.zip`, writeZip(pack.source)]));
  const index = `${JSON.stringify({ format: 1, packs: [...zips.keys()] })}\n`;
  return {
    page: (packsFolder) =>
      page
        .replace(/<meta charset[^>]*>|<\/title>/i, `$&\n    ${policy}`)
        .replace(/<lairsmith-\w+/, `$& ${idAttributes(id)} packs="${packsFolder}"${browsed}`),
    player: new Map<string, Uint8Array>([
      ...(await Promise.all([...assets, 'LICENSES.txt'].map(read))),
      ...(code?.files ?? []),
    ]),
    packs: new Map<string, Uint8Array | string>([...zips, ['index.json', index]]),
  };
}

interface Options {
  out: string;
  id?: string;
  catalog?: string[];
}

/** Adds `build`. */
export default (program: Command, project: Project) => {
  program
    .command('build')
    .description('write a static site of the game with these packs')
    .argument('[pack...]', 'folders or zips')
    .requiredOption('--out <dir>', 'a new folder, or that of an earlier build')
    .option(
      '--id <name>',
      "what players' saves go by, in any folder of a host (default: made from the packs)",
    )
    .option('--catalog <url>', 'a catalog that players can browse; may be repeated', addCatalog)
    .action(async (locations: string[], { out, id, catalog = [] }: Options) => {
      const { game, config } = project;
      if (config && !game.mount)
        throw new CommandError(`${config} has no "mount", so there is no game to put on a page.`);
      const wanted = id === undefined ? undefined : chosenId(id);
      const given = await project.read(locations);
      // Packs that need no shipped game are a game of their own.
      const standsAlone = given.length > 0 && (await project.withShipped(given)).length === given.length;
      const { packs } = await project.loadOrFail(
        standsAlone ? given : await project.withShipped(given, await project.shippedIds()),
      );
      const earlier = idIn(await earlierPage(out));
      const own = packs
        .filter(({ source }) => config !== undefined || given.includes(source))
        .map(({ manifest }) => manifest);
      const site = wanted ?? (earlier?.chosen ? earlier : { id: defaultId(own), chosen: false });
      const plugins = [{ name: 'lairsmith-validators', ...compiledValidators(() => project) }];
      await writeSite(
        out,
        await siteFiles(
          packs,
          site,
          config === undefined ? undefined : await bundleGame(config, { plugins }),
          catalog,
        ),
      );
      console.log(
        `Wrote ${out} with ${packs.map((pack) => pack.id).join(', ')}. Put it in any folder of any web host.`,
      );
      console.log(`Players' saves go by its id, ${site.id}.`);
      if (earlier && !wanted && earlier.id !== site.id)
        console.log(
          `The earlier build had other packs. If it is the same game, and your host gives each upload a new folder, build with --id ${earlier.id}`,
        );
    });
};
