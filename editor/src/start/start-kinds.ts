import { layoutRolesOf, timelineRolesOf, type Kind } from '@lairsmith/packs';
import { isMedia } from '../media/kinds.ts';
import { ExtensionPoint } from '../session/extension.ts';
import type { Furnish } from '../session/new-definition.ts';
import type { Session } from '../session/session.ts';

/** A kind that the start page offers to make one of. */
export interface StartKind {
  kind: string;
  /** What players would call one. Unset, it comes from the kind's name. */
  noun?: string;
  /** Unset, it is the kind's own. */
  description?: string;
  /** What one that is made here starts with, so that it comes up in the game. */
  furnish?: Furnish;
  /** Called once one has been made and opened. */
  made?: (session: Session) => unknown;
}

/** What the start page offers to make. With none, it goes by the kinds' roles. */
export const startKinds = new ExtensionPoint<StartKind>();

const MOST_OFFERED = 3;

/** A game's maps, those who come in its waves, and the waves; then its first other kinds, if there is room. */
export function startKindsByRole(kinds: readonly Kind[]): StartKind[] {
  const [layouts, timelines] = [
    kinds.flatMap((kind) => layoutRolesOf(kind) ?? []),
    kinds.flatMap((kind) => timelineRolesOf(kind) ?? []),
  ];
  const isArt = (kind: Kind) =>
    isMedia(kind, 'sprites') || isMedia(kind, 'sounds') || layouts.some(({ tiles }) => tiles === kind.name);
  const names = new Set([
    ...layouts.slice(0, 1).map(({ kind }) => kind),
    ...timelines.flatMap(({ who, kind }) => [...Object.values(who).slice(0, 1), kind]),
    ...kinds.filter((kind) => !isArt(kind)).map(({ name }) => name),
  ]);
  return [...names].slice(0, MOST_OFFERED).map((kind) => ({ kind }));
}
