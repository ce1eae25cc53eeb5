import type { PluginDeclaration, PluginUse } from '@lairsmith/packs';
import type { Family, Json, Signature } from './family.ts';

/** A game's plugins, built in and scripted alike. */
export interface Registry {
  /**
   * Calls the plugin that a field names. `context` goes to the answers of its queries. It gives undefined for a plugin
   * that a reload has taken away, and throws a `ScriptError` when a script fails.
   */
  call<Types extends Signature>(
    family: Family<Types>,
    use: PluginUse,
    input: Types['input'],
    context: Types['context'],
    memory?: Json,
  ): Types['result'] | undefined;
}

/** Indexes plugins. Of two with one name, the later counts. */
export function createRegistry(plugins: readonly PluginDeclaration[]): Registry {
  const byFamily = new Map<string, Map<string, PluginDeclaration>>();
  for (const plugin of plugins)
    byFamily.set(
      plugin.family,
      (byFamily.get(plugin.family) ?? new Map<string, PluginDeclaration>()).set(plugin.name, plugin),
    );
  return {
    call(family, use, input, context, memory) {
      const plugin = byFamily.get(family.name)?.get(use.use);
      return plugin && family.call(plugin, use, input, context, memory);
    },
  };
}
