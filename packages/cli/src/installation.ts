import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  return existsSync(path.join(folder, 'packages/cli/bin')) || folder === path.dirname(folder)
    ? folder
    : findRoot(path.dirname(folder));
}

const root = findRoot(path.dirname(fileURLToPath(import.meta.url)));

/** The path of something that ships with the command, such as `content/base` or `dist/player`. */
export const shipped = (...parts: string[]) => path.join(root, ...parts);

/** The version of Lairsmith. */
export const version = (JSON.parse(readFileSync(shipped('package.json'), 'utf8')) as { version: string })
  .version;
