import type { LayoutRoles } from '@lairsmith/packs';
import { asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';
import { extensionFor } from './extension.ts';
import { heldBy, type Thing } from './markers.ts';

/** The sprite that stands for a thing: the one that the game says, its definition's, or its role's. */
export function spriteOfThing(session: Session, { kind }: LayoutRoles, thing: Thing): string | undefined {
  const held = heldBy(thing);
  const own =
    held?.kind === 'sprites'
      ? held.id
      : held && asString(session.library.get(held.kind, held.id)?.inGame.sprite);
  return extensionFor(session, kind).spriteOf?.(session, thing) ?? own ?? thing.role.sprite;
}

/** What a thing is called: by its definition, its preset or its role. */
export function nameOfThing(session: Session, { kind }: LayoutRoles, thing: Thing): string {
  const held = heldBy(thing);
  if (held) return session.library.get(held.kind, held.id)?.name ?? held.id;
  const preset = extensionFor(session, kind).presets?.find(
    ({ field, fields }) =>
      field === thing.role.field && Object.keys(fields).every((key) => thing.fields?.[key] !== undefined),
  );
  return (preset ?? thing.role).label;
}
