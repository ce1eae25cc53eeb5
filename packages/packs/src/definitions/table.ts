import { LIMITS } from '../limits.ts';
import { keyOf, type Layer, type Mention, type Notes } from '../merge/writing.ts';
import { type Problem } from '../problems.ts';
import type { ParsedFile } from '../text/parse.ts';
import { NONE, quote, sameItems } from '../values.ts';
import { problemsOf } from './blame.ts';
import { build, isFaulty, proofread, type Built, type KindContext } from './build.ts';
import { isWildcard, keepUnchanged, MOST_FAULTY, readLayers, type FileLayers } from './layers.ts';
import { cycleProblem, parentIdOf, tooDeep } from './lineage.ts';
import { sealDefinitions } from './listing.ts';
import { revise } from './revise.ts';
import { Roster } from './roster.ts';
import { keepTags } from './tags.ts';

/** What follows from which entries there are, whatever values the definitions have. */
interface Outline {
  context: KindContext;
  removals: ReadonlyMap<string, readonly Layer[]>;
  /** The ids of the definitions that have a parent, each after its parent's. */
  children: readonly string[];
  /** Patches, removals and children whose target is not defined. */
  missingTargets: readonly { layer: Layer; id: string }[];
  /** Packs that may define more than could be read. */
  unread: ReadonlySet<string>;
  /** What is wrong with the files, their keys and the definitions' descent. */
  entryProblems: readonly Problem[];
  /** What was found in the entries that are not any one definition's. */
  proofs: readonly Notes[];
}

/** All that the packs wrote for one kind, and what came of it. */
export interface Table extends Outline {
  files: ReadonlyMap<ParsedFile, FileLayers>;
  /** By full id, templates and removed ones too. */
  built: Omit<Roster, 'add'>;
  /** The sound definitions, frozen. */
  definitions: Readonly<Record<string, unknown>>;
  /** Every name that the packs wrote in its files, also in patches that had nothing to be laid on. */
  mentions: readonly Mention[];
  /** Whether every definition that was meant to be in it is. */
  isWhole: boolean;
  problems: readonly Problem[];
  size: number;
}

/** Sorts a kind's entries by what they do, each list in load order. */
export function sortLayers(files: Iterable<FileLayers>, problems: Problem[]) {
  const defines = new Map<string, Layer>();
  const [patches, removals] = [new Map<string, Layer[]>(), new Map<string, Layer[]>()];
  const [wildcards, twins] = [[] as Layer[], [] as Layer[]];
  for (const file of files) {
    for (const problem of file.problems) problems.push(problem);
    for (const layer of file.layers) {
      if (layer.action === 'define' || layer.action === 'template') {
        if (defines.has(layer.id)) twins.push(layer);
        else defines.set(layer.id, layer);
      } else if (isWildcard(layer)) wildcards.push(layer);
      else {
        const lists = layer.action === 'patch' ? patches : removals;
        if (!lists.has(layer.id)) lists.set(layer.id, []);
        lists.get(layer.id)!.push(layer);
      }
    }
  }
  for (const twin of twins) {
    const first = defines.get(twin.id)!;
    const message = `${quote(twin.key)} is already defined in ${first.file.name}.`;
    problems.push({ code: 'duplicate-id', message, spot: keyOf(twin), related: [keyOf(first)] });
  }
  return { defines, patches, removals, wildcards, twins };
}

type Sorted = ReturnType<typeof sortLayers>;

/** The error of the definition that the content has no more room for. */
function tooLarge({ define, patches, context }: Built): Problem {
  const message = `With this definition, the content takes more than ${LIMITS.contentBytes / 2 ** 20} MiB once resolved.`;
  const rank = ({ file }: Layer) => context.scope.packs.get(file.pack)!.rank;
  const [culprit] = [define, ...patches, ...context.wildcards].sort((a, b) => rank(b) - rank(a));
  return { code: 'too-large', message, spot: keyOf(culprit!) };
}

/** Builds parents before their children, reusing each definition whose makings have not changed. */
function buildAll(
  { defines, patches }: Sorted,
  context: KindContext,
  room: number,
  previous: Table | undefined,
  problems: Problem[],
) {
  const built = new Roster();
  const missingTargets: Table['missingTargets'][number][] = [];
  const children: string[] = [];
  // Descendants of a definition with too many ancestors, which are not to be reported again.
  const pastLimit = new Set<Built>();
  let [size, faulty] = [0, 0];

  const buildOne = (define: Layer, parentId: string | null | undefined) => {
    const found = parentId ? built.get(parentId) : undefined;
    if (parentId && !defines.has(parentId)) missingTargets.push({ layer: define, id: parentId });
    const excess = found && tooDeep(define, found);
    if (excess) problems.push(excess);
    const isCut = found !== undefined && (excess !== undefined || pastLimit.has(found));
    const parent = isCut ? undefined : found;
    const own = patches.get(define.id) ?? NONE;
    const isOrphan = parentId !== undefined && !parent;
    const old = previous?.context === context ? previous.built.get(define.id) : undefined;
    const isSame = old?.define === define && old.parent === parent && old.isOrphan === isOrphan;
    const result =
      isSame && sameItems(old.patches, own)
        ? old
        : build({ define, patches: own, parent, isOrphan }, context, room - size);
    if (isCut) pastLimit.add(result);
    if (parent) children.push(define.id);
    built.add(result);
    size += result.size;
    if (isFaulty(result)) faulty++;
  };

  const overflowAt = ({ id }: Layer) => ({ overflow: tooLarge(built.get(id)!) });

  for (const first of defines.values()) {
    if (faulty >= MOST_FAULTY) break;
    if (built.has(first.id)) continue;
    const firstParentId = parentIdOf(first, context, problems);
    if (!firstParentId) {
      buildOne(first, firstParentId);
      if (size > room) return overflowAt(first);
      continue;
    }
    const chain: { define: Layer; parentId: string | null | undefined }[] = [
      { define: first, parentId: firstParentId },
    ];
    let waiting: Map<string, number> | undefined;
    for (let id = chain[0]!.parentId; id && !built.has(id) && defines.has(id); id = chain.at(-1)!.parentId) {
      waiting ??= new Map([[first.id, 0]]);
      if (waiting.has(id)) {
        problems.push(
          cycleProblem(
            chain.slice(waiting.get(id)).map(({ define }) => define),
            context,
          ),
        );
        break;
      }
      waiting.set(id, chain.length);
      chain.push({ define: defines.get(id)!, parentId: parentIdOf(defines.get(id)!, context, problems) });
    }
    for (const { define, parentId } of chain.reverse()) {
      buildOne(define, parentId);
      if (size > room) return overflowAt(define);
    }
  }
  return { built, children, missingTargets };
}

/** A bare key that lacks its fields, where another pack has that name, was most likely meant as a patch. */
function withPatchHint(problem: Problem, { define, parent }: Built, built: Table['built']): Problem {
  if (problem.code !== 'missing-field' || problem.hint || parent) return problem;
  const hint = () => {
    const other = [...built.keys()].find((id) => id !== define.id && id.endsWith(`:${define.key}`));
    return other && `A bare id defines something new. To change "${other}", write that as the key.`;
  };
  return { ...problem, hint };
}

function readFiles(
  parsed: readonly ParsedFile[],
  { kind, scope }: Pick<KindContext, 'kind' | 'scope'>,
  previous: Table | undefined,
): Table['files'] {
  const nameOf = ({ file }: ParsedFile) => `${file.pack}:${file.name}`;
  const stays = new Set(parsed);
  const earlier = new Map<string, FileLayers>();
  for (const [file, read] of previous?.files ?? []) if (!stays.has(file)) earlier.set(nameOf(file), read);
  const readAnew = (file: ParsedFile) =>
    keepUnchanged(readLayers(file, kind, scope), earlier.get(nameOf(file)));
  return new Map(parsed.map((file) => [file, previous?.files.get(file) ?? readAnew(file)]));
}

/** Gathers what a kind's definitions came to. */
function tableOf(outline: Outline, files: Table['files'], built: Table['built']): Table {
  const { removals, proofs } = outline;
  const definitions: Record<string, unknown> = {};
  const list: unknown[] = [];
  const problems = [...outline.entryProblems];
  const mentions = proofs.flatMap((notes) => notes.mentions);
  let [isWhole, size] = [outline.unread.size === 0, 0];
  for (const definition of built.values()) {
    const { id, action } = definition.define;
    size += definition.size;
    for (const problem of (definition.problems ??= problemsOf(definition)))
      problems.push(withPatchHint(problem, definition, built));
    for (const mention of definition.notes.mentions) mentions.push(mention);
    if (action === 'template' || removals.has(id)) continue;
    isWhole &&= definition.isSound;
    if (!definition.isSound) continue;
    definitions[id] = definition.value;
    list.push(definition.value);
  }
  return {
    ...outline,
    files,
    built,
    definitions: sealDefinitions(definitions, list),
    mentions,
    isWhole,
    problems: problems.concat(proofs.flatMap((notes) => notes.problems)),
    size,
  };
}

/** The table after an edit that changed only values, and none for the worse. */
function revisedTable(previous: Table, files: Table['files'], room: number): Table | undefined {
  const revised = revise(previous, files, room);
  if (!revised) return undefined;
  const table = tableOf(previous, files, previous.built.with(revised.values()));
  keepTags(previous, table, revised);
  return table;
}

function freshTable(
  files: Table['files'],
  basis: Omit<KindContext, 'wildcards'>,
  room: number,
  previous: Table | undefined,
): Table | { overflow: Problem } {
  const entryProblems: Problem[] = [];
  const sorted = sortLayers(files.values(), entryProblems);
  const { patches, removals, wildcards, twins } = sorted;
  const context =
    previous && sameItems(previous.context.wildcards, wildcards) ? previous.context : { ...basis, wildcards };
  const all = buildAll(sorted, context, room, previous, entryProblems);
  if ('overflow' in all) return all;
  const { built, children, missingTargets } = all;

  const aimless: Layer[] = [];
  for (const lists of [patches, removals])
    for (const [id, layers] of lists)
      if (!built.has(id) && aimless.length < MOST_FAULTY) aimless.push(...layers);
  for (const layer of aimless) missingTargets.push({ layer, id: layer.id });
  const proofs = [...wildcards, ...twins, ...aimless.filter(({ action }) => action === 'patch')].map(
    (layer) => proofread(layer, context),
  );
  const unread = new Set([...files].filter(([, { isUnread }]) => isUnread).map(([{ file }]) => file.pack));
  if (built.size < sorted.defines.size) for (const pack of basis.scope.packs.keys()) unread.add(pack);
  return tableOf(
    { context, removals, children, missingTargets, unread, entryProblems, proofs },
    files,
    built,
  );
}

/** Makes a kind's table from its files in load order. With more than `room` bytes in it, there is only a problem. */
export function buildTable(
  parsed: readonly ParsedFile[],
  basis: Omit<KindContext, 'wildcards'>,
  room: number,
  previous: Table | undefined,
): Table | { overflow: Problem } {
  if (previous && previous.size <= room && sameItems([...previous.files.keys()], parsed)) return previous;
  const files = readFiles(parsed, basis, previous);
  return (previous && revisedTable(previous, files, room)) ?? freshTable(files, basis, room, previous);
}
