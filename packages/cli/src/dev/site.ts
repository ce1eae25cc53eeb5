import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { FolderPack } from './folder-pack.ts';
import type { Site } from './routes.ts';
import { zipPack } from './zip-pack.ts';

const shippedPack = (path: string) =>
  new FolderPack(
    path,
    `${basename(path)} ships with Lairsmith and cannot be changed. Patch it from a pack of your own.`,
  );

/**
 * The site for some folders and zips, after the packs that ship with Lairsmith, which are never written.
 * `otherGames` go to the player alone, since they would only crowd the editor's lists.
 */
export function siteOf(
  pages: string,
  shipped: readonly string[],
  given: readonly string[],
  otherGames: readonly string[] = [],
): Site {
  const fixed = shipped.map(shippedPack);
  const own = [...new Set(given.map((path) => resolve(path)))].map((path) =>
    statSync(path).isDirectory() ? new FolderPack(path) : zipPack(path),
  );
  return { pages, packs: [...fixed, ...own], played: [...fixed, ...otherGames.map(shippedPack), ...own] };
}
