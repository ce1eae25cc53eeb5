import validRange from 'semver/ranges/valid.js';
import validVersion from 'semver/functions/valid.js';
import type { Path } from '../content.ts';
import { createScope } from '../create-scope.ts';
import { finish } from '../definitions/finish.ts';
import { inspect } from '../definitions/inspect.ts';
import {
  id,
  integer,
  list,
  object,
  optional,
  record,
  string,
  text,
  type FieldSchema,
  type Text,
} from '../fields.ts';
import type { Kind } from '../kind.ts';
import type { Manifest } from '../loaded.ts';
import { readDetached } from '../merge/defaults.ts';
import { ID } from '../merge/plain.ts';
import type { Fault, Problem } from '../problems.ts';
import { shapeOf } from '../shapes.ts';
import { didYouMean } from '../suggest.ts';
import type { ParsedFile } from '../text/parse.ts';
import { describe, isFields, own, quote } from '../values.ts';

/** The version of the pack format, and of the script interface, that this loader reads. */
export const FORMAT = 1;

const byId = { keyPattern: ID.source, default: {} };
const ranges = (description: string) =>
  record(string({ description: 'A semver range, such as "^1.0.0".' }), { ...byId, description });

/** The declaration of `pack.json`. */
export const manifestFields = object(
  {
    $schema: optional(string()),
    format: integer({ description: `The version of the pack format: ${FORMAT}.` }),
    id: id({ description: 'Stands before the ids of its definitions, as in "frost:thief".' }),
    version: string({ description: 'A semver version, such as "1.2.0".' }),
    name: text({ description: 'What players call the pack.' }),
    description: optional(text({ description: 'A sentence or two for the list of mods.' })),
    authors: optional(list(string(), { single: true, description: 'Who made it.' })),
    license: optional(string({ description: 'What others may do with it, such as "MIT".' })),
    tags: optional(
      list(string({ pattern: ID.source }), {
        description: 'What players find it by in a catalog, such as "monsters".',
      }),
    ),
    picture: optional(
      string({ pattern: '\\.png$', description: 'The path in the pack of a PNG that a catalog shows.' }),
    ),
    requires: ranges('Packs that must load before this one, with the versions that will do.'),
    optional: ranges('Packs that load first when they are there. Patches to an absent one are passed over.'),
    incompatible: ranges('Packs beside which this one is left out.'),
    renamed: record(record(id({ description: 'The new id.' }), { keyPattern: ID.source }), {
      default: {},
      description: 'By kind, from an old id to the new one, so that other packs and saves still find it.',
    }),
  },
  { description: 'The manifest of a pack.' },
) as FieldSchema;

type Written = Omit<Manifest, 'name' | 'description' | 'texts'> & Manifest['texts'];

const inEnglish = (words: Text) => words.en ?? Object.values(words)[0];

type Located = Fault & { path: Path; onKey?: boolean };

function* meaningFaults(manifest: Written, kinds: readonly Kind[]): Generator<Located> {
  const code = 'invalid-value';
  if (
    typeof manifest.version === 'string' &&
    !(/^\d\S*$/.test(manifest.version) && validVersion(manifest.version))
  )
    yield {
      code,
      message: `"version" must be three numbers, such as "1.0.0", not ${quote(manifest.version)}.`,
      path: ['version'],
    };
  for (const relation of ['requires', 'optional', 'incompatible'] as const)
    for (const [pack, range] of Object.entries(manifest[relation])) {
      const path = [relation, pack];
      if (typeof range === 'string' && !validRange(range))
        yield {
          code,
          message: `${quote(range)} is not a range of versions.`,
          hint: 'Write "^1.0.0", or "*" for any.',
          path,
        };
      if (pack === manifest.id)
        yield {
          code: relation === 'requires' ? 'dependency-cycle' : code,
          message: `A pack cannot name itself in "${relation}".`,
          path,
          onKey: true,
        };
    }
  const names = kinds.map(({ name }) => name);
  for (const kind of Object.keys(manifest.renamed).filter((name) => !names.includes(name)))
    yield {
      code: 'unknown-field',
      message: `There is no kind ${quote(kind)}.`,
      hint: didYouMean(kind, names),
      path: ['renamed', kind],
      onKey: true,
    };
}

/** Checks a parsed `pack.json`. There is a manifest only when nothing is wrong. */
export function readManifest(
  { file, value, problems }: ParsedFile,
  kinds: readonly Kind[],
): { manifest?: Manifest; problems: Problem[] } {
  const at = ({ path, onKey, ...fault }: Located): Problem => ({ ...fault, spot: { file, at: path, onKey } });
  if (problems.length > 0) return { problems };
  if (!isFields(value)) {
    const message = `pack.json must be an object with "format", "id", "version" and "name", not ${value === undefined ? 'empty' : describe(value)}.`;
    return { problems: [at({ code: 'invalid-value', message, path: [] })] };
  }
  const format = own(value, 'format');
  if (typeof format === 'number' && format !== FORMAT) {
    const message = `This pack has format ${format}, and this version of Lairsmith reads format ${FORMAT}.`;
    const hint = format > FORMAT ? 'Update Lairsmith.' : undefined;
    return { problems: [at({ code: 'unsupported-format', message, hint, path: ['format'] })] };
  }
  const [scope, shape] = [createScope([], [], []), shapeOf(manifestFields)];
  const read = readDetached(value, 'pack.json', shape, scope);
  const manifest = finish(read.value, shape, scope).value as Written;
  const inManifest = (path: Path) => path.slice(2);
  const found = [
    ...[...read.notes.problems, ...read.notes.misfits.map(({ problem }) => problem)].map(
      ({ spot, ...fault }) => at({ ...fault, path: inManifest(spot.at as Path), onKey: spot.onKey }),
    ),
    ...inspect(manifest, shape, scope, false).findings.map((finding) =>
      at({ ...finding, message: finding.message.replace('This definition', 'pack.json') }),
    ),
    ...[...meaningFaults(manifest, kinds)].map(at),
  ];
  if (found.length > 0) return { problems: found };
  const { name, description } = manifest;
  const plain = { name: inEnglish(name) ?? manifest.id, description: description && inEnglish(description) };
  return { manifest: { ...manifest, ...plain, texts: { name, description } }, problems: [] };
}
