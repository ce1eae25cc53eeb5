import { existsSync } from 'node:fs';
import path from 'node:path';

/** The file of this name in a folder, or in the nearest one above it that has one. */
export function findAbove(name: string, folder: string): string | undefined {
  const file = path.resolve(folder, name);
  const above = path.resolve(folder, '..');
  if (existsSync(file)) return file;
  return above === path.resolve(folder) ? undefined : findAbove(name, above);
}
