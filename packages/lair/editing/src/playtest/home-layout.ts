import { candidates, type GameContent } from '@lair/sim';

/**
 * The layout to try a wave set in: the one at hand if a campaign plays the set there or nowhere, or else the first
 * that one does. The rooms of the campaign at hand come first.
 */
export function homeLayout(
  { campaigns, layouts, waves }: GameContent,
  set: string,
  atHand: { campaign?: string; layout?: string },
): string | undefined {
  const own = campaigns[atHand.campaign ?? ''];
  const homes = [...(own ? [own] : []), ...Object.values(campaigns)].flatMap(({ rooms }) =>
    rooms.flatMap((room, index) =>
      candidates(waves, room.waves, index + 1).includes(set)
        ? candidates(layouts, room.layouts, index + 1)
        : [],
    ),
  );
  return homes.find((layout) => layout === atHand.layout) ?? homes[0] ?? atHand.layout;
}
