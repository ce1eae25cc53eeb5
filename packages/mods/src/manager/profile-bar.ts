import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../ui/dialog.ts';
import { download } from '../ui/download.ts';
import type { Words } from '../words.ts';
import { chooseProfile, editProfile, removeProfile, type Mod } from '../library/library.ts';
import type { ModSession } from '../library/mod-session.ts';
import { exportProfile } from '../library/profile-file.ts';

const MAX_NAME = 60;

/** The choice of a profile, and what can be done with the chosen one. */
export function profileBar(session: ModSession, words: Words): TemplateResult {
  const { library, profile } = session;
  const nameOf = (name: string) => name || words.say('profile-default');
  const askName = (offered: string) => prompt(words.say('profile-name'), offered)?.trim().slice(0, MAX_NAME);
  const add = async (mods: Mod[]) => {
    const name = askName(words.say('profile-numbered', { number: library.profiles.length + 1 }));
    if (name) await session.addProfile(name, mods);
  };
  const rename = async () => {
    const name = askName(nameOf(profile.name));
    if (name) await session.editLibrary(editProfile(profile.id, () => ({ name })));
  };
  const choose = (event: Event) => session.editLibrary(chooseProfile(valueOf(event)));
  const save = () => download(`${nameOf(profile.name)}.profile.json`, exportProfile(profile));
  const remove = () =>
    confirm(words.say('profile-delete-ask', { name: nameOf(profile.name) })) &&
    session.editLibrary(removeProfile(profile.id));
  const button = (name: string, act: () => unknown, disabled = false) =>
    html`<button ?disabled=${disabled} @click=${act}>${words.say(name)}</button>`;
  const isEmpty = profile.mods.length === 0;
  return html`<div class="row profiles">
    <h3>${words.say('profile')}</h3>
    <select aria-label=${words.say('profile')} @change=${choose}>
      ${library.profiles.map(({ id, name }) => html`<option value=${id} .selected=${live(id === profile.id)}>${nameOf(name)}</option>`)}
    </select>
    ${button('profile-new', () => add([]))} ${button('profile-copy', () => add(profile.mods), isEmpty)}
    ${button('profile-rename', rename)} ${button('profile-export', save, isEmpty)}
    ${button('delete', remove, library.profiles.length === 1)}
  </div>`;
}
