import { previewAction, type ActionOffer, type Change, type Command, type Point } from '@lair/sim';
import type { Situation } from './style.ts';

/** An action at one aim, with where it would go off and what it would ask for. */
export interface Use {
  offer: ActionOffer;
  command: Extract<Command, { type: 'act' }>;
  at: Point;
  changes: Change[];
}

/** An action's uses at those of some aims where it would not be refused. */
export const usesAt = (
  { world, rules }: Situation,
  offer: ActionOffer,
  aims: readonly Partial<Point>[],
): Use[] =>
  aims.flatMap(({ x, y }) => {
    const command = {
      type: 'act' as const,
      action: offer.id,
      ...(offer.of && { of: offer.of }),
      ...(offer.item && { item: offer.item }),
      ...(x !== undefined && { x, y }),
    };
    const preview = previewAction(world, rules, command);
    return typeof preview === 'string' ? [] : [{ offer, command, at: preview.at, changes: preview.changes }];
  });
