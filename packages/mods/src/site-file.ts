/** The address of one of the site's files. A game of one file holds them all, and has a function that finds each. */
export function siteFile(path: string): string {
  const { lairsmithFile } = globalThis as { lairsmithFile?: (path: string) => string };
  return lairsmithFile?.(path.replace(/^\.\//, '')) ?? new URL(`./${path}`, location.href).href;
}
