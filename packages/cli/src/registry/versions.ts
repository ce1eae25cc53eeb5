import { byPreference } from '@lairsmith/catalog';
import valid from 'semver/functions/valid.js';
import { outputOf, packageName, runNpm, type NpmOptions } from './npm.ts';

/** The versions of a pack that a registry has, the most wanted first. A pack that it lacks has none. */
export async function publishedVersions(id: string, options: NpmOptions): Promise<string[]> {
  const outcome = await runNpm(['view', packageName(id), 'versions', '--json', '--prefer-online'], options);
  if (/E404/.test(outcome.stderr)) return [];
  const listed = outputOf(outcome, options.registry, `Could not list the versions of ${id}.`);
  const versions = [JSON.parse(listed.trim() || '[]')].flat() as string[];
  return versions.filter((version) => valid(version)).sort(byPreference);
}
