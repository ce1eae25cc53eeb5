/** Why a file cannot be imported. Readers throw it from any depth; the package's entry points return it as a value. */
export class ImportError extends Error {}

/** What an import comes to. With any problem, it changes nothing. */
export interface Import {
  /** The new bytes of each file that changes, by its path in the pack. */
  files: Map<string, Uint8Array>;
  /** What it did, and what it left out. */
  notes: string[];
  problems: string[];
}

/** More lines than this are not worth reading at once. */
const MOST_LINES = 30;

/** The first of many lines, and how many more there are. The loader, too, stops listing at some point. */
export const abridged = (lines: string[]): string[] =>
  lines.length > MOST_LINES
    ? [
        ...lines.slice(0, MOST_LINES),
        `… and at least ${(lines.length - MOST_LINES).toLocaleString('en')} more.`,
      ]
    : lines;

/** An import that does nothing, for these reasons. */
export const failedImport = (problems: string[]): Import => ({
  files: new Map(),
  notes: [],
  problems: abridged(problems),
});

/** Runs an import, and turns an `ImportError` into its result. */
export async function catchImportError(work: () => Promise<Import>): Promise<Import> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ImportError) return failedImport([error.message]);
    throw error;
  }
}
