// Monsters, traps and actions are offered alike: each has a price, may be refused, and is taken in hand to be aimed.
import type { Run, Tool } from '@lair/view';
import { ABILITY, variableValue, type ActionOffer, type Offer, type Refusal, type Unit } from '@lair/sim';
import type { Message } from '../words.ts';

/** Something that the player can buy or use. */
export type AnyOffer = Offer | ActionOffer;

/** What a tooltip can tell of: a live unit, one that is yet to come, a trap, a tile, an item or an action. */
export type Subject =
  | Unit
  | Pick<Unit, 'kind' | 'definition' | 'side'>
  | { kind: 'traps'; definition: string }
  | { kind: 'tiles'; definition: string }
  | { kind: 'items'; definition: string }
  | { kind: 'actions'; offer: ActionOffer };

/** The keys of the Keeper's spells after its ability. */
export const SPELL_KEYS = ['R', 'T', 'Y', 'V'];
/** The keys of the upgrades or uses of what is picked. */
export const ORDER_KEYS = ['U', 'J', 'K', 'L'];

/** The parts of the shop, in their order. */
export const SHELVES = ['monsters', 'traps', 'actions'] as const;
/** One part of the shop. */
export type Shelf = (typeof SHELVES)[number];

/** The shelf that a ware is on. */
export const shelfOf = (ware: AnyOffer): Shelf => ('kind' in ware ? ware.kind : 'actions');

/** An offer as what a tooltip tells of. */
export function subjectOf(offer: AnyOffer): Subject {
  if ('action' in offer) return { kind: 'actions', offer };
  const { kind, id } = offer;
  return kind === 'traps' ? { kind, definition: id } : { kind, definition: id, side: 'keeper' };
}

/** The tool that aims an offer. */
export function toolFor(offer: AnyOffer): Tool {
  const { id } = offer;
  if ('kind' in offer)
    return offer.kind === 'traps' ? { type: 'build', trap: id } : { type: 'hire', monster: id };
  if (id === ABILITY) return { type: 'ability' };
  return {
    type: 'act',
    action: id,
    ...(offer.of !== undefined && { of: offer.of }),
    ...(offer.item && { item: offer.item }),
  };
}

/** A refusal in words: an action's own, if it has any for its `when`. */
export const reasonOf = (refusal: Refusal, action?: ActionOffer['action']): Message =>
  refusal === 'unmet' && action?.unmet
    ? { name: 'refused-because', values: { text: action.unmet } }
    : { name: `refused-${refusal}` };

/** Why an offer cannot be taken now. A variable that falls short is named. */
export function refusalOf({ world, rules }: Run, offer: AnyOffer): Message | undefined {
  if (offer.refusal !== 'costs')
    return offer.refusal && reasonOf(offer.refusal, 'action' in offer ? offer.action : undefined);
  const payer = world.units.find(({ id }) => 'of' in offer && id === offer.of);
  for (const [id, amount] of Object.entries(offer.costs)) {
    const { name, min = 0 } = rules.content.variables[id] ?? {};
    if (name && variableValue(world, rules, id, payer) - amount < min)
      return { name: 'refused-short', values: { name } };
  }
  return { name: 'refused-costs' };
}
