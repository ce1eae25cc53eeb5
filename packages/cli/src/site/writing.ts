import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { PACKS, PAGE, type SiteFiles } from '@lairsmith/site';
import { CommandError } from '../errors.ts';
import { isLeftOver, writeWhole } from '../write.ts';

// Lists what builds wrote, so that the next removes that and nothing else.
const RECORD = '.lairsmith-build';
const RECORDED = /^(assets|packs|editor|editor\/assets)\/[^/\\]+\.\w+$/;
/** What only a build that was stopped leaves behind: a spare folder of packs, or half a file of an earlier release. */
const LEFTOVER = /^(packs-[\da-f-]{36}|\.[\da-f-]{36}\.tmp)$/;

/** Whether `build` wrote a folder. */
export const isSite = (folder: string): boolean => existsSync(path.join(folder, RECORD));

const readText = async (file: string) => (existsSync(file) ? readFile(file, 'utf8') : '');

/** The page of the earlier build in a folder, or empty text. It refuses a folder of other files. */
export async function earlierPage(out: string): Promise<string> {
  if (isSite(out)) return readText(path.join(out, PAGE));
  if (existsSync(out) && (await readdir(out)).some((entry) => !entry.startsWith('.')))
    throw new CommandError(`${out} holds files that are not from an earlier build. Give a new folder.`);
  return '';
}

/** Writes a site over an earlier one. Wherever it is stopped, the page has all of the old or all of the new. */
export async function writeSite(out: string, site: SiteFiles): Promise<void> {
  const at = (...names: string[]) => path.join(out, ...names);
  const earlier = (await readText(at(RECORD))).split('\n').filter((file) => RECORDED.test(file));
  const files = [...site.player.keys(), ...[...site.packs.keys()].map((name) => `${PACKS}/${name}`)];
  const outdated = earlier.filter((file) => !files.includes(file));
  writeWhole(at(RECORD), [...files, ...outdated].join('\n'));
  for (const [file, bytes] of site.player) writeWhole(at(file), bytes);
  // Only the page can be swapped in one step. So it reads a spare copy of the packs while their folder is rewritten.
  for (const folder of [`${PACKS}-${randomUUID()}`, PACKS]) {
    for (const [name, bytes] of site.packs) writeWhole(at(folder, name), bytes);
    writeWhole(at(PAGE), site.page(folder));
  }
  for (const file of outdated) rmSync(at(file), { force: true });
  for (const folder of ['', 'assets', PACKS])
    for (const name of (await readdir(at(folder))).filter(
      (entry) => LEFTOVER.test(entry) || isLeftOver(entry),
    ))
      rmSync(at(folder, name), { recursive: true });
  writeWhole(at(RECORD), files.join('\n'));
}
