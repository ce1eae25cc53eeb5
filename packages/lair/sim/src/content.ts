import type { DefinitionOf, Kind, Loaded, LoadedPack } from '@lairsmith/packs';
import { actions } from './actions/kinds.ts';
import { elements, statuses } from './statuses/kinds.ts';
import { variables } from './variables/kinds.ts';
import { campaigns, rewards } from './campaign/kinds.ts';
import { gold } from './gold/kinds.ts';
import { items } from './items/kinds.ts';
import { layouts, tiles } from './layouts/kinds.ts';
import { sounds, sprites, strings } from './looks/kinds.ts';
import type { Plugin } from './plugins/families.ts';
import { tests } from './scenarios/kinds.ts';
import { traps } from './traps/kinds.ts';
import { withRuleWarnings } from './triggers/warnings.ts';
import { heroes, keepers, monsters } from './creatures/kinds.ts';
import { waves } from './waves/kinds.ts';

/** Every kind of the game, by name. */
export const declared = {
  monsters,
  heroes,
  keepers,
  traps,
  items,
  tiles,
  layouts,
  waves,
  campaigns,
  rewards,
  actions,
  statuses,
  elements,
  variables,
  gold,
  sprites,
  sounds,
  strings,
  tests,
};

/** Every kind of the game. */
export const kinds: Kind[] = Object.values<Kind>(declared).map(withRuleWarnings);

/** The name of a kind. */
export type KindName = keyof typeof declared;

/** A finished definition of a kind. */
export type Definition<Name extends KindName> = DefinitionOf<(typeof declared)[Name]>;

/** The game's finished definitions: by kind, then by full id. */
export type GameContent = { readonly [Name in KindName]: Readonly<Record<string, Definition<Name>>> };

/** What a World is played by. Keep one object for as long as nothing in it changes: caches hang on it. */
export interface Rules {
  readonly content: GameContent;
  readonly plugins: readonly Plugin[];
  /** The packs that the content came from, in load order. */
  readonly packs?: readonly Pick<LoadedPack, 'id' | 'version' | 'manifest'>[];
  /** Finds the file and line of a rule that has to be stopped. */
  readonly placeOf?: Loaded['placeOf'];
}
