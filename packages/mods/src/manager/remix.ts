import { sameBytes } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { asEarlier } from '../library/going-back.ts';
import { handOver, takeOver } from '../library/handover.ts';
import type { Mod } from '../library/library.ts';
import type { ModSession } from '../library/mod-session.ts';
import type { Words } from '../words.ts';
import { once } from './report-line.ts';

/** A mod, after those of the player's that it requires. */
function withRequired({ profile, manifests }: ModSession, mod: Mod): Mod[] {
  const ids = new Set([mod.id]);
  for (const id of ids) for (const other of Object.keys(manifests.get(id)?.requires ?? {})) ids.add(other);
  return [...ids].toReversed().flatMap((id) => profile.mods.find((other) => other.id === id) ?? []);
}

/** The button that opens a mod in the site's editor, if it has one. */
export function editButton(
  session: ModSession,
  words: Words,
  editor: string,
  mod: Mod,
): TemplateResult | typeof nothing {
  const edit = async () => {
    const zips = withRequired(session, mod).map(({ zip }) => zip);
    if (!(await handOver(session.store, zips, editor)))
      await session.report([{ name: 'mods-full', failed: true }]);
  };
  return editor ? html`<button @click=${once(edit)}>${words.say('mod-edit')}</button>` : nothing;
}

/** The button that leads to the site's editor, if it has one. */
export const makeButton = (words: Words, editor: string, slot?: string): TemplateResult | typeof nothing =>
  editor
    ? html`<button slot=${slot ?? nothing} @click=${() => location.assign(editor)}>
        ${words.say('mods-make')}
      </button>`
    : nothing;

/** Adds what the editor has handed over, switched on. If all of it loads, there is nothing to report. */
export async function takeFromEditor(session: ModSession): Promise<void> {
  history.replaceState(null, '', location.pathname);
  const mods = (await takeOver(session.store)).flatMap((zip): Mod | [] => {
    const id = session.packs.manifestOf(zip, 'from the editor')?.id;
    const old = session.profile.mods.find((mod) => mod.id === id);
    if (old && sameBytes(old.zip, zip)) return { ...old, enabled: true };
    // The mod as it was before it was first edited stays within reach.
    const earlier = old?.isEdited ? old.earlier : old && asEarlier(session, old);
    return id === undefined
      ? []
      : { ...old, id, enabled: true, zip, isEdited: true, ...(earlier && { earlier }) };
  });
  if (mods.length > 0) await session.install(mods, []);
}
