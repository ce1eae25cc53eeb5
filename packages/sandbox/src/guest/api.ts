// Runs inside the sandbox, as text: the module that scripts import as "lairsmith/plugin".

/** Every plugin that the scripts have declared, with the stack that says where, and the pack whose script was loading. */
export const declared: { family: string; plugin: Record<string, unknown>; stack?: string; pack?: string }[] =
  [];

const declare = (family: string) => (plugin: Record<string, unknown>) => {
  declared.push({ family, plugin, stack: new Error().stack });
  return plugin;
};

// A field is only a note of which builder was called with what. The host calls the real one.
const builder =
  (name: string) =>
  (...args: unknown[]) => ({ builder: name, args });
const BUILDERS =
  'number integer seconds pixels chance boolean string id color choice text formula reference list object record optional';

/** What a game adds to the module. */
export interface Additions {
  /** Each family's name, by that of the function which declares its plugins. */
  families: Record<string, string>;
  builders: string[];
}

/** The same names, with the same meanings, as the built-in plugins import. */
export const createApi = ({ families, builders }: Additions, helpers: object): object => ({
  ...Object.fromEntries(Object.entries(families).map(([name, family]) => [name, declare(family)])),
  ...Object.fromEntries(builders.map((name) => [name, builder(name)])),
  field: Object.fromEntries(BUILDERS.split(' ').map((name) => [name, builder(name)])),
  ...helpers,
});
