import { createScope } from './create-scope.ts';
import { proofread } from './definitions/build.ts';
import { runChecks } from './definitions/checks.ts';
import { readLayers } from './definitions/layers.ts';
import { badRenames, removalProblems, unknownReferences, type Tables } from './definitions/references.ts';
import { buildTable, type Table } from './definitions/table.ts';
import { unknownWords } from './definitions/words.ts';
import { LIMITS } from './limits.ts';
import type { KeptRound, LoadOptions, ScriptReport } from './options.ts';
import type { Pack } from './packs/open.ts';
import { badDefaults, scriptProblems } from './packs/scripts.ts';
import { isError, type Problem } from './problems.ts';
import type { Scope, ScopedPack } from './scope.ts';
import type { ParsedFile } from './text/parse.ts';
import { sameItems } from './values.ts';

/** One merging of a set of packs. */
export interface Round {
  order: readonly Pack[];
  scope: Scope;
  tables: Tables;
  problems: readonly Problem[];
}

/** What all rounds of one load share. */
export interface Load extends Pick<LoadOptions, 'kinds' | 'validators'> {
  plugins: NonNullable<LoadOptions['plugins']>;
  scriptsOf(pack: Pack): ScriptReport;
  /** What the last load built, and what this one has built so far. */
  before: readonly KeptRound[];
  after: KeptRound[];
}

function scoped(pack: Pack, load: Load): ScopedPack {
  const { id, requires, optional, renamed } = pack.manifest;
  const { plugins, problems } = load.scriptsOf(pack);
  return {
    manifest: { id, requires, optional, renamed },
    assets: pack.assets,
    plugins: problems.length > 0 ? undefined : plugins,
  };
}

// Whether a parameter is optional is a hidden key of its declaration.
const withOptional = (_: string, value: unknown) =>
  typeof value === 'object' && value !== null && '~optional' in value ? [{ ...value }] : value;

const knownKeys = new WeakMap<Pack, string>();

/** All that a scope takes from a pack, as text. Only what its scripts declare can change while it is open. */
function keyOf(pack: Pack, load: Load): string {
  const { manifest, assets, plugins } = scoped(pack, load);
  if (!knownKeys.has(pack)) knownKeys.set(pack, JSON.stringify([manifest, assets]));
  return knownKeys.get(pack)! + (plugins?.length === 0 ? '' : JSON.stringify(plugins ?? null, withOptional));
}

function filesByKind(order: readonly Pack[], { kinds }: Load): Map<string, ParsedFile[]> {
  const all = new Map(kinds.map(({ name }) => [name, [] as ParsedFile[]]));
  for (const pack of order) for (const [kind, files] of pack.files) all.get(kind)!.push(...files);
  return all;
}

/** Merges and checks packs that are in load order. */
export function runRound(order: readonly Pack[], load: Load): Round {
  const keys = order.map((pack) => keyOf(pack, load));
  const isAlike = (round: KeptRound) => sameItems(round.keys, keys);
  const kept = load.after.find(isAlike) ?? load.before.find(isAlike);
  const scope =
    kept?.scope ??
    createScope(
      order.map((pack) => scoped(pack, load)),
      load.kinds,
      load.plugins,
    );
  const tables = new Map<string, Table>();
  let problems = order.flatMap((pack) => [
    ...pack.problems,
    ...scriptProblems(pack, load.scriptsOf(pack), order),
  ]);
  const files = filesByKind(order, load);
  let room: number = LIMITS.contentBytes;
  for (const { name: kind } of load.kinds) {
    const basis = { kind, scope, shape: scope.shapes.get(kind)!, validator: load.validators?.[kind] };
    const table = buildTable(files.get(kind)!, basis, room, kept?.tables.get(kind));
    if ('overflow' in table) return { order, scope, tables, problems: [...problems, table.overflow] };
    tables.set(kind, table);
    problems = problems.concat(table.problems);
    room -= table.size;
  }
  load.after = [...load.after.filter((round) => round !== kept), { keys, scope, tables }];
  problems = [
    ...problems,
    ...unknownReferences(tables),
    ...unknownWords(tables, scope),
    ...removalProblems(tables, scope),
    ...order.flatMap((pack) => [
      ...badRenames(pack, tables),
      ...badDefaults(pack, load.scriptsOf(pack), tables, scope),
    ]),
  ];
  return {
    order,
    scope,
    tables,
    problems: problems.concat(runChecks(load.kinds, tables, scope, problems.some(isError))),
  };
}

/** What is wrong with the text of a pack that cannot be merged, because something it needs is not there. */
export function proofreadPack(pack: Pack, beside: readonly Pack[], load: Load): Problem[] {
  const scope = createScope(
    [...beside, pack].map((each) => scoped(each, load)),
    load.kinds,
    load.plugins,
  );
  const inFiles = [...pack.files].flatMap(([kind, files]) => {
    const context = { kind, scope, shape: scope.shapes.get(kind)!, validator: undefined, wildcards: [] };
    return files
      .map((file) => readLayers(file, kind, scope))
      .flatMap(({ layers, problems }) => [
        ...problems,
        ...layers.flatMap((layer) => proofread(layer, context).problems),
      ]);
  });
  return [...pack.problems, ...scriptProblems(pack, load.scriptsOf(pack), beside), ...inFiles];
}
