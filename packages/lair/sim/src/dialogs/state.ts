import type { Text } from '@lairsmith/packs';
import type { EffectUse } from '../effects/fields.ts';
import type { Point } from '../geometry.ts';
import type { StoredOrigin } from '../origin.ts';

/** Words that wait for the player. */
export interface Dialog {
  speaker: Text | null;
  /** The id of a sprite, or empty. */
  portrait: string;
  text: Text;
  /** For the `{names}` in its texts. */
  values: Record<string, number>;
  /** With none, any answer closes it. */
  choices: { text: Text; effects: readonly EffectUse[] }[];
  /** For the effects of its choices: whose they are, where, and the id of the other unit. */
  origin: StoredOrigin;
  at: Point;
  other: number;
}

/** What dialogs keep in the World. The first is open, and the world waits while there is one. */
export const dialogState = { stage: () => ({ dialogs: [] as Dialog[] }) };
