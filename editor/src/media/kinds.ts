import type { LoadedGame, SoundDefinition, SpriteDefinition } from '@lairsmith/core';

export { hasMedia, isMedia } from '@lairsmith/core';

/** The sprites and sounds of a game that has them. */
export const mediaOf = ({ content }: LoadedGame) =>
  content as { sprites: Record<string, SpriteDefinition>; sounds: Record<string, SoundDefinition> };
