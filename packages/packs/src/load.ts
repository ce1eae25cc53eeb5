import type { PackSource } from './content.ts';
import type { Loaded, LoadedPack } from './loaded.ts';
import type { LoadOptions, ScriptReport } from './options.ts';
import { openOnce, openPack, type Pack, type Unopened } from './packs/open.ts';
import { duplicateOf } from './packs/order.ts';
import { toDiagnostics, type FileFinder, type Problem } from './problems.ts';
import { createQueries } from './queries.ts';
import type { Load } from './round.ts';
import { settle } from './settle.ts';

const NO_PLUGINS: Load['plugins'] = [];
const asLoaded = ({ id, manifest, source }: Pack): LoadedPack => ({
  id,
  version: manifest.version,
  manifest,
  source,
});

/** Loads packs together. One with an error is left out whole; nothing in a pack makes this throw. */
export function loadPacks(sources: readonly PackSource[], options: LoadOptions): Loaded {
  const { kinds, plugins = NO_PLUGINS, validators, cache = {}, runScripts } = options;
  if (cache.state?.kinds !== kinds || cache.state.plugins !== plugins)
    cache.state = {
      kinds,
      plugins,
      opened: { packs: new WeakMap(), files: new WeakMap() },
      rounds: [],
    };
  const { state } = cache;
  const reports = new Map<Pack, ScriptReport>();
  const scriptsOf = (pack: Pack) => {
    const report = reports.get(pack) ?? runScripts?.(asLoaded(pack)) ?? { plugins: [], problems: [] };
    reports.set(pack, report);
    return report;
  };
  const load: Load = { kinds, plugins, validators, scriptsOf, before: state.rounds, after: [] };

  const opened = sources.map((source) => openOnce(source, kinds, state.opened));
  const firsts = new Map<string, Pack>();
  const refused = new Map<Pack | Unopened, Problem[]>();
  for (const pack of opened) {
    const first = firsts.get(pack.id);
    if (!pack.manifest) refused.set(pack, pack.problems);
    else if (first) refused.set(pack, [duplicateOf(first, pack)]);
    else firsts.set(pack.id, pack);
  }
  const { round, leftOut } = settle([...firsts.values()], new Set(opened.map(({ id }) => id)), load);
  for (const [pack, problems] of leftOut) refused.set(pack, problems);
  state.rounds = load.after;

  const find: FileFinder = ({ pack, name }) => firsts.get(pack)!.texts.get(name)!;
  const dropped = opened.filter((pack) => refused.has(pack));
  return {
    packs: round.order.map(asLoaded),
    dropped: dropped.map(({ id, source, manifest }) => ({ id, source, manifest })),
    content: Object.freeze(
      Object.fromEntries([...round.tables].map(([kind, { definitions }]) => [kind, definitions])),
    ),
    assets: new Map(
      round.order.flatMap(({ id, assets, source }) =>
        assets.map((path) => [`${id}:${path}`, source.files.get(path)!]),
      ),
    ),
    diagnostics: [
      ...dropped.flatMap((pack) => toDiagnostics(refused.get(pack)!, find)),
      ...toDiagnostics(round.problems, find),
    ],
    ...createQueries(round.tables, find),
  };
}

/** A pack's manifest, when it has a sound one, without loading the pack. */
export function manifestOf(
  source: PackSource,
  kinds: LoadOptions['kinds'],
): LoadedPack['manifest'] | undefined {
  const files = new Map([...source.files].filter(([path]) => path.toLowerCase() === 'pack.json'));
  return openPack({ label: source.label, files }, kinds, new WeakMap()).manifest;
}
