import type { ScriptInterface } from './interface.ts';
import type { Sandbox } from './sandbox.ts';

export { ScriptError } from './error.ts';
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

/** Runs a pack's scripts, by their paths. QuickJS and the compiler are fetched only then. */
export const openSandbox = async (
  game: ScriptInterface,
  pack: string,
  scripts: ReadonlyMap<string, Uint8Array>,
): Promise<Sandbox> => (await import('./sandbox.ts')).Sandbox.open(game, pack, scripts);
