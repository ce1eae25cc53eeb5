import { asString, heldBy, valueAt, type Session, type Thing } from '@lairsmith/editor/toolkit';
import { playtestOf } from '../playtest/playtest.ts';

/** The sprite that stands for a thing: its definition's, or the one that the campaign gives its role. */
export function spriteOfThing(session: Session, thing: Thing): string | undefined {
  const { library } = session;
  const campaign = playtestOf(session).campaign(library)?.inGame;
  const ofRole = (role: string) => asString(valueAt(campaign, ['looks', 'sprites', role]));
  const { name } = thing.role;
  const held = name === 'keeper' ? { kind: 'keepers', id: String(campaign?.keeper) } : heldBy(thing);
  if (held) return asString(library.get(held.kind, held.id)?.inGame.sprite) ?? ofRole('placeholder');
  return ofRole(name === 'placement' ? 'pileMedium' : name);
}
