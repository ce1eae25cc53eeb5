import { ScriptError } from '@lairsmith/core';
import type { Place } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import type { Session } from '../session/session.ts';

/** A place in a few characters. The open pack goes without saying, and the game's own code is in none. */
export const placeInWords = ({ library }: Session, { pack, file, line, column }: Place): string =>
  file === ''
    ? "the game's code"
    : `${pack === library.packId || pack === '' ? '' : `${pack}/`}${file}:${line}:${column}`;

/** A link that shows a place in the text. */
export const placeLink = (session: Session, place: Place): TemplateResult =>
  html`<button type="button" class="link" @click=${() => session.openPlace(place)}>
    See ${placeInWords(session, place)}
  </button>`;

/** What stopped a run, with a link to its place if that is in a script. */
export function describeFault(session: Session, fault: unknown): unknown {
  if (fault instanceof ScriptError)
    return html`${fault.diagnostic.message} ${placeLink(session, fault.diagnostic)}`;
  return fault instanceof Error ? fault.message : String(fault);
}
