import { existsSync } from 'node:fs';
import { cp, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { writeZip } from '@lairsmith/packs';
import type { Command } from 'commander';
import { CommandError } from '../errors.ts';
import { shipped } from '../installation.ts';
import { loadSound } from '../loading.ts';
import { readSource, shippedGames, withShipped } from '../sources.ts';
import { writeWhole } from '../write.ts';

// In the page itself, so that it holds on any host. WebAssembly is for the scripts' sandbox.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const INDEX = 'packs/index.json';
// Lists what a build wrote, so that the next removes that and nothing else.
const RECORD = '.lairsmith-build';

async function clearEarlierBuild(out: string): Promise<void> {
  if (existsSync(path.join(out, RECORD))) {
    const written = (await readFile(path.join(out, RECORD), 'utf8')).split('\n');
    for (const file of written.filter((name) => /^(assets|packs)\/[^/\\]+\.\w+$/.test(name)))
      await rm(path.join(out, file), { force: true });
  } else if (existsSync(out) && (await readdir(out)).some((entry) => !entry.startsWith('.')))
    throw new CommandError(`${out} holds files that are not from an earlier build. Give a new folder.`);
}

/** Adds `build`. */
export default (program: Command) => {
  program
    .command('build')
    .description('write a static site of the game with these packs')
    .argument('[pack...]', 'folders or zips')
    .requiredOption('--out <dir>', 'a new folder, or that of an earlier build')
    .action(async (locations: string[], { out }: { out: string }) => {
      const given = await Promise.all(locations.map(readSource));
      // Packs that need no shipped game are a game of their own.
      const standsAlone = given.length > 0 && (await withShipped(given)).length === given.length;
      const { packs } = await loadSound(standsAlone ? given : await withShipped(given, shippedGames()));
      const page = await readFile(shipped('dist/player/index.html'), 'utf8');
      const assets = (await readdir(shipped('dist/player/assets'))).map((name) => `assets/${name}`);
      const zips = packs.map(({ id }) => `${id}.zip`);
      await clearEarlierBuild(out);
      await writeWhole(path.join(out, RECORD), [...assets, ...zips.map((zip) => `packs/${zip}`)].join('\n'));
      await cp(shipped('dist/player'), out, { recursive: true });
      const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
      await writeWhole(
        path.join(out, 'index.html'),
        page.replace(/<meta charset[^>]*>|<\/title>/i, `$&\n    ${policy}`),
      );
      for (const { id, source } of packs)
        await writeWhole(path.join(out, 'packs', `${id}.zip`), writeZip(source));
      await writeWhole(path.join(out, INDEX), `${JSON.stringify({ format: 1, packs: zips })}\n`);
      console.log(
        `Wrote ${out} with ${packs.map(({ id }) => id).join(', ')}. Put it in any folder of any web host.`,
      );
    });
};
