import type { Sources } from './imports.ts';
import type { ScriptInterface } from './interface.ts';
import type { Sandbox } from './sandbox.ts';

export { ScriptError } from './error.ts';
export { packsNamedIn, type Sources } from './imports.ts';
export {
  typeNameOf,
  view,
  type Call,
  type FamilyDeclaration,
  type QueryDeclaration,
  type ScriptInterface,
} from './interface.ts';
export type { Run, Sandbox } from './sandbox.ts';
export { asModule, scriptTypesOf } from './types.ts';

/**
 * Runs a pack's scripts, which `sources` has beside its libraries'. QuickJS and the compiler are fetched only then.
 * `packs` is how many have scripts, this one included.
 */
export const openSandbox = async (
  game: ScriptInterface,
  pack: string,
  sources: Sources,
  packs: number,
): Promise<Sandbox> => (await import('./sandbox.ts')).Sandbox.open(game, pack, sources, packs);
