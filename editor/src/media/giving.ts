import type { Definition } from '../definitions/library.ts';
import type { Session } from '../session/session.ts';

/** Makes a sprite the picture of a definition. */
export const giveSprite = (session: Session, user: Definition, id: string): boolean =>
  session.edit(`Give ${user.name} a sprite`, user, [{ op: 'set', path: ['sprite'], value: id }]);
