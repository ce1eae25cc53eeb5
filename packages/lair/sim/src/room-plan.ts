import type { Campaign } from './campaign/kinds.ts';

type Plans = Pick<Campaign, 'rooms' | 'repeatFrom'>;

/** The depth of the room in a campaign's list that is played at a depth. Past the end they repeat, or else the last serves. */
export function plannedDepth(
  { rooms: { length }, repeatFrom = length }: { rooms: readonly unknown[]; repeatFrom?: number },
  depth: number,
): number {
  const first = Math.min(repeatFrom, length);
  return depth <= length ? Math.max(depth, 1) : first + ((depth - first) % (length - first + 1));
}

/** A campaign's plan for a depth. */
export const roomPlanOf = (campaign: Plans, depth: number): Campaign['rooms'][number] =>
  campaign.rooms[plannedDepth(campaign, depth) - 1]!;
