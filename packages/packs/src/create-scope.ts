import type { Kind, PluginDeclaration } from './kind.ts';
import { expandDefault } from './merge/defaults.ts';
import { declaredPacks, fold, type PackScope, type Scope, type ScopedPack } from './scope.ts';
import { shapeOfKind } from './shapes.ts';

/** Makes the scope of packs, given in load order. */
export function createScope(
  packs: readonly ScopedPack[],
  kinds: readonly Kind[],
  builtIns: readonly PluginDeclaration[],
): Scope {
  const manifests = new Map(packs.map(({ manifest }) => [manifest.id, manifest]));
  const scopeOf = ({ manifest, assets }: ScopedPack, rank: number): [string, PackScope] => {
    const dependencies = new Set(declaredPacks(manifest).filter((id) => manifests.has(id)));
    for (const id of dependencies)
      for (const next of declaredPacks(manifests.get(id)!)) if (manifests.has(next)) dependencies.add(next);
    const foldedAssets = new Map(assets.map((path) => [fold(path), path]));
    return [manifest.id, { manifest, rank, dependencies, assets: new Set(assets), foldedAssets }];
  };
  const plugins = new Map<string, Map<string, PluginDeclaration>>();
  for (const plugin of [...builtIns, ...packs.flatMap((pack) => pack.plugins ?? [])])
    plugins.set(
      plugin.family,
      (plugins.get(plugin.family) ?? new Map<string, PluginDeclaration>()).set(plugin.name, plugin),
    );
  return {
    packs: new Map(packs.map(scopeOf)),
    shapes: new Map(kinds.map((kind) => [kind.name, shapeOfKind(kind)])),
    plugins,
    unscripted: new Set(packs.filter((pack) => !pack.plugins).map(({ manifest }) => manifest.id)),
    formulas: new Map(),
    finished: new WeakMap(),
    defaultOf(shape) {
      return expandDefault(shape, this);
    },
  };
}
