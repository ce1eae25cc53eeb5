// What scripts import from other packs: `pack:lib/maths.ts` is `scripts/maths.ts` of the pack `lib`.
import { didYouMean } from '@lairsmith/packs';

/** One `pack:` import of a compiled script. */
export interface PackImport {
  specifier: string;
  /** Empty if the specifier has no `pack:<id>/`. */
  pack: string;
  line: number;
}

/** Scripts by their pack, then by their path. */
export type Sources = ReadonlyMap<string, ReadonlyMap<string, string>>;

const PACK = /^pack:([\w-]+)\//;
const COMMENT_OR_IMPORT = /^\s*\/\/.*|^\s*\/\*[^]*?\*\/|\brequire\((['"])(pack:[^'"\n]*)\1\)/gm;

/** The packs that a script may import from, by a glance at its text. */
export const packsNamedIn = (source: string): string[] =>
  [...source.matchAll(/['"]pack:([\w-]+)\//g)].map(([, pack]) => pack!);

/** The `pack:` imports of a compiled script. */
export const packImportsOf = (code: string): PackImport[] =>
  [...code.matchAll(COMMENT_OR_IMPORT)].flatMap(({ 2: specifier, index }) =>
    specifier === undefined
      ? []
      : { specifier, pack: PACK.exec(specifier)?.[1] ?? '', line: code.slice(0, index).split('\n').length },
  );

/** The module that an import names, as `<pack>/<path>`, or why there is none. */
export function resolveImport(
  { specifier, pack }: PackImport,
  sources: Sources,
): { module: string } | { message: string; hint: string } {
  if (pack === '')
    return {
      message: `"${specifier}" names no script.`,
      hint: 'Write "pack:lib/maths.ts" for scripts/maths.ts of the pack "lib".',
    };
  const paths = [...(sources.get(pack)?.keys() ?? [])];
  const stem = specifier.replace(PACK, 'scripts/').replace(/\.[jt]s$/, '');
  const path = ['.ts', '.js', '/index.ts']
    .map((ending) => stem + ending)
    .find((other) => paths.includes(other));
  if (path) return { module: `${pack}/${path}` };
  const known = paths.map((other) => other.replace(/^scripts\//i, `pack:${pack}/`));
  const unfoldered = specifier.replace('/scripts/', '/');
  return {
    message: `The pack "${pack}" has no ${specifier.replace(PACK, 'scripts/')}.`,
    hint:
      (known.includes(unfoldered)
        ? `Leave out the folder: "${unfoldered}".`
        : didYouMean(specifier, known)) ??
      (known.length > 0 ? `It has: ${known.slice(0, 10).join(', ')}.` : 'It has no scripts.'),
  };
}
