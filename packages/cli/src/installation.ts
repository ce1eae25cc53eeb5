import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { findAbove } from './find-above.ts';

const root = path.resolve(
  findAbove('packages/cli/bin', path.dirname(fileURLToPath(import.meta.url)))!,
  '../../..',
);

/** The path of something that ships with the command, such as `content/base` or `dist/player`. */
export const shipped = (...parts: string[]) => path.join(root, ...parts);

const manifest = JSON.parse(readFileSync(shipped('package.json'), 'utf8')) as {
  version: string;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
  exports: Record<string, { default?: string }>;
};

/** The version of Lairsmith. */
export const { version } = manifest;

/** The versions of the libraries and tools that it was made with. */
export const dependencies = { ...manifest.devDependencies, ...manifest.dependencies };

/** The built file that an import such as `lairsmith/runtime` stands for, if it is one of the package's. */
export function libraryFile(id: string): string | undefined {
  const file = /^lairsmith($|\/)/.test(id)
    ? manifest.exports[id.replace('lairsmith', '.')]?.default
    : undefined;
  return file && shipped(file);
}
