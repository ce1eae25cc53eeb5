import satisfies from 'semver/functions/satisfies.js';
import type { Fault, PackFile, Problem } from '../problems.ts';
import { didYouMean } from '../suggest.ts';
import { sameItems } from '../values.ts';
import type { Pack } from './open.ts';

type Present = ReadonlyMap<string, Pack>;
type Relation = 'requires' | 'optional' | 'incompatible';

/** Whether a version is in a manifest's range. A prerelease can be. */
export const isInRange = (version: string, range: string): boolean =>
  satisfies(version, range, { includePrerelease: true });

const verdicts = new WeakMap<Pack, Map<string, boolean>>();

/** Hundreds of mods ask the same of one pack, at each reload. */
function inRange(pack: Pack, range: string): boolean {
  const known = verdicts.get(pack) ?? new Map<string, boolean>();
  if (!known.has(range)) verdicts.set(pack, known.set(range, isInRange(pack.manifest.version, range)));
  return known.get(range)!;
}

const versionOf = (pack: Pack) => ({ file: pack.manifestFile, at: ['version'] });

const declaredAt = (pack: Pack, relation: Relation, id: string, fault: Fault, other?: Pack): Problem => ({
  ...fault,
  values: {
    pack: id,
    range: pack.manifest[relation][id]!,
    ...(other && { version: other.manifest.version }),
  },
  spot: { file: pack.manifestFile, at: [relation, id], onKey: fault.code !== 'version-mismatch' },
  related: other && [versionOf(other)],
});

function* mismatches(pack: Pack, relation: Relation, present: Present): Generator<Problem> {
  for (const [id, range] of Object.entries(pack.manifest[relation])) {
    const other = present.get(id);
    if (!other || inRange(other, range)) continue;
    const message = `"${pack.id}" works with "${id}" ${range}, but the version here is ${other.manifest.version}.`;
    yield declaredAt(pack, relation, id, { code: 'version-mismatch', message }, other);
  }
}

function* unmet(pack: Pack, present: Present, given: ReadonlySet<string>): Generator<Problem> {
  for (const id of Object.keys(pack.manifest.requires).filter((required) => !present.has(required))) {
    const message = `"${pack.id}" requires "${id}", which ${given.has(id) ? 'was left out' : 'is not here'}.`;
    const hint = given.has(id)
      ? `Mend "${id}" first.`
      : (didYouMean(id, given) ?? `Load "${id}" together with it.`);
    yield declaredAt(pack, 'requires', id, { code: 'missing-dependency', message, hint });
  }
  yield* mismatches(pack, 'requires', present);
}

function* clashes(pack: Pack, present: Present): Generator<Problem> {
  for (const [id, range] of Object.entries(pack.manifest.incompatible)) {
    const other = present.get(id);
    if (!other || !inRange(other, range)) continue;
    const message = `"${pack.id}" cannot be loaded together with "${id}" ${other.manifest.version}.`;
    yield declaredAt(
      pack,
      'incompatible',
      id,
      { code: 'incompatible', message, hint: 'Use only one of the two.' },
      other,
    );
  }
  yield* mismatches(pack, 'optional', present);
}

/** The ids on a shortest way from one pack to another, without the first. */
function routeBetween(from: string, to: string, edges: ReadonlyMap<string, string[]>): string[] | undefined {
  const routes = new Map<string, string[]>([[from, []]]);
  for (const [id, route] of routes)
    for (const next of edges.get(id) ?? []) {
      if (next === to) return [...route, next];
      if (!routes.has(next)) routes.set(next, [...route, next]);
    }
  return undefined;
}

/** What the order of a pack depends on. */
type Ordered = { id: string; manifest: Pick<Pack['manifest'], 'requires' | 'optional'> };

const requirements = (present: ReadonlyMap<string, Ordered>) =>
  new Map([...present.values()].map((pack) => [pack.id, Object.keys(pack.manifest.requires)]));

function* cycles(pack: Pack, edges: ReadonlyMap<string, string[]>): Generator<Problem> {
  const route = routeBetween(pack.id, pack.id, edges);
  if (!route) return;
  const message = `These packs require each other: ${[pack.id, ...route].join(' → ')}.`;
  yield declaredAt(pack, 'requires', route[0]!, {
    code: 'dependency-cycle',
    message,
    hint: 'Make one of them "optional".',
  });
}

/** The packs that must go next. Those that clash go one at a time, since each that goes may end another's clash. */
function nextToLeave(present: Present, given: ReadonlySet<string>): [Pack, Problem[]][] {
  const edges = requirements(present);
  const failing = (test: (pack: Pack) => Iterable<Problem>) =>
    [...present.values()]
      .map((pack): [Pack, Problem[]] => [pack, [...test(pack)]])
      .filter(([, found]) => found.length > 0);
  const unable = failing((pack) => [...unmet(pack, present, given), ...cycles(pack, edges)]);
  if (unable.length > 0) return unable;
  const clashing = failing((pack) => clashes(pack, present));
  const isOverAnother = ([, found]: [Pack, Problem[]]) =>
    found.every(({ related }) => clashing.some(([other]) => other.manifestFile === related?.[0]?.file));
  const certain = clashing.filter((entry) => !isOverAnother(entry));
  return (certain.length > 0 ? certain : clashing).slice(-1);
}

/** Puts packs in load order. A requirement that cannot be met is passed over. */
export function sortPacks<Item extends Ordered>(present: ReadonlyMap<string, Item>): Item[] {
  const ids = [...present.keys()];
  const waitsFor = new Map(ids.map((id) => [id, [] as string[]]));
  for (const [id, others] of requirements(present))
    for (const other of others)
      if (present.has(other) && other !== id && !routeBetween(other, id, waitsFor))
        waitsFor.get(id)!.push(other);
  const wishes = ids.flatMap((id) =>
    Object.keys(present.get(id)!.manifest.optional)
      .filter((other) => present.has(other) && other !== id)
      .map((other) => ({ id, other })),
  );
  // Of optional dependencies that form a ring, those that agree with the given order are kept.
  const goesAgainstOrder = ({ id, other }: (typeof wishes)[number]) =>
    Number(ids.indexOf(other) > ids.indexOf(id));
  for (const { id, other } of wishes.sort((a, b) => goesAgainstOrder(a) - goesAgainstOrder(b)))
    if (!routeBetween(other, id, waitsFor)) waitsFor.get(id)!.push(other);
  const loaded = new Set<string>();
  const isReady = (id: string) => waitsFor.get(id)!.every((other) => loaded.has(other));
  for (const rest = [...ids]; rest.length > 0;) loaded.add(rest.splice(rest.findIndex(isReady), 1)[0]!);
  return [...loaded].map((id) => present.get(id)!);
}

/** The last order that left nothing out, by the first of its manifests. Few edits change a manifest. */
const lastOrders = new WeakMap<PackFile, { manifests: PackFile[]; ids: string[] }>();

/** Puts packs in load order, and says why the rest cannot load. `given` has the ids of failed packs too. */
export function orderPacks(
  packs: readonly Pack[],
  given: ReadonlySet<string>,
): { order: Pack[]; leftOut: Map<Pack, Problem[]> } {
  const present = new Map(packs.map((pack) => [pack.id, pack]));
  const leftOut = new Map<Pack, Problem[]>();
  const manifests = packs.map(({ manifestFile }) => manifestFile);
  const [first] = manifests;
  const last = first && lastOrders.get(first);
  if (last && sameItems(last.manifests, manifests))
    return { order: last.ids.map((id) => present.get(id)!), leftOut };
  for (let next = nextToLeave(present, given); next.length > 0; next = nextToLeave(present, given))
    for (const [pack, problems] of next) {
      leftOut.set(pack, problems);
      present.delete(pack.id);
    }
  const order = sortPacks(present);
  if (first && leftOut.size === 0) lastOrders.set(first, { manifests, ids: order.map(({ id }) => id) });
  return { order, leftOut };
}

/** The problem of a second pack with the id of a first. */
export const duplicateOf = (first: Pack, second: Pack): Problem => ({
  code: 'duplicate-pack',
  message: `The pack "${second.id}" is given twice. Version ${first.manifest.version} from ${first.source.label} is used, and ${second.manifest.version} from ${second.source.label} is left out.`,
  spot: { file: second.manifestFile, at: ['id'] },
});
