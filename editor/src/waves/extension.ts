import type { TimelineRoles } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { ExtensionPoint } from '../session/extension.ts';
import type { Session } from '../session/session.ts';
import { plainPlanner, schedule, type Planner, type WavePlan } from './schedule.ts';

/** What a game adds to the timeline of one kind, beyond what its roles say. */
export interface TimelineExtension {
  kind: string;
  /** The game's own planner for a set's value, which may be unfinished or wrong. */
  planner?(session: Session, value: unknown): Planner;
  /** The layout whose points are the lanes, and what to say of that after its name. */
  lanes?(session: Session, set: Definition): { layout: Definition | undefined; note: string };
  /** Every layout that a set may be played in. */
  layoutsOf?(session: Session, set: Definition): Definition[];
  /** Controls at the end of the bar. */
  options?(session: Session): unknown;
  /** Buttons in a wave's heading. */
  waveButtons?(session: Session, set: Definition, wave: number): unknown;
  /** What is shown beside the selection's fields. */
  details?(session: Session, set: Definition, wave: number): unknown;
}

/** What games add to the wave timeline. */
export const timelineExtensions = new ExtensionPoint<TimelineExtension>();

/** What the game adds to a kind's timeline, which may be nothing. */
export const extensionFor = (session: Session, { kind }: TimelineRoles): TimelineExtension =>
  session.all(timelineExtensions).find((extension) => extension.kind === kind) ?? { kind };

/** A set's waves by the game's planner, or else by the plain one. */
export const planOf = (session: Session, roles: TimelineRoles, value: unknown): WavePlan[] =>
  schedule(
    roles,
    value,
    extensionFor(session, roles).planner?.(session, value) ?? plainPlanner(roles, session.library),
  );
