import { InvalidArgumentError } from 'commander';

/** Adds a catalog's address to a list, as that of its folder: a whole one, or a path from the site's page. */
export function addCatalog(written: string, others: string[] = []): string[] {
  const folder = `${written.replace(/(^|\/)(index\.json)?$/, '')}/`;
  // Each goes into an attribute and into the page's policy, where a space, a comma or a semicolon would end it.
  if (/^https?:\/\/[^\s"'<>;,*?#&@\\]+$/.test(folder) && URL.canParse(folder))
    return [...others, new URL(folder).href];
  if (/^\/?([\w.~-]+\/)+$/.test(folder)) return [...others, folder];
  throw new InvalidArgumentError(
    "It must be a catalog's folder, such as https://example.com/mods/ or ../mods/.",
  );
}
