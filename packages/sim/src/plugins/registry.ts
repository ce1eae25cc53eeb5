import type { Behavior, Effect, Generator, Plugin } from './interface.ts';

/** Plugins by family and name. */
export interface Registry {
  behavior: ReadonlyMap<string, Behavior>;
  effect: ReadonlyMap<string, Effect>;
  generator: ReadonlyMap<string, Generator>;
}

/** Indexes plugins, built-in and scripted alike. */
export function createRegistry(plugins: readonly Plugin[]): Registry {
  const family = <Member extends Plugin>(name: Member['family']) =>
    new Map(
      plugins
        .filter((plugin): plugin is Member => plugin.family === name)
        .map((plugin) => [plugin.name, plugin]),
    );
  return {
    behavior: family<Behavior>('behavior'),
    effect: family<Effect>('effect'),
    generator: family<Generator>('generator'),
  };
}
