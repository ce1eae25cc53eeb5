import type { Kind } from '@lairsmith/packs';
import { soundFields } from './sounds.ts';
import { spriteFields } from './sprites.ts';

const FIELDS = { sprites: spriteFields, sounds: soundFields };

/** Whether a kind is the framework's `sprites` or `sounds`, and not a game's own of that name. */
export function isMedia({ name, schema }: Kind, which: 'sprites' | 'sounds'): boolean {
  return name === which && Object.keys(FIELDS[which]).every((key) => schema.properties?.[key]);
}

/** Whether a game has one of those kinds. */
export const hasMedia = (kinds: readonly Kind[], which: 'sprites' | 'sounds'): boolean =>
  kinds.some((kind) => isMedia(kind, which));
