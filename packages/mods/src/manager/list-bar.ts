import { html, type TemplateResult } from 'lit';
import type { Mod } from '../library/library.ts';
import type { ModSession } from '../library/mod-session.ts';
import { searchBox } from '../ui/search-box.ts';
import type { Words } from '../words.ts';

/** What the player has typed to narrow the list of mods, and the way to change it. */
export interface Filter {
  query: string;
  set(query: string): void;
}

/** Above a long list: its filter, how many mods are on, and the switches for all that are shown. */
export function listBar(
  session: ModSession,
  words: Words,
  filter: Filter,
  shown: readonly Mod[],
): TemplateResult {
  const { mods } = session.profile;
  const isNarrowed = shown.length < mods.length;
  const on = mods.filter(({ enabled }) => enabled).length;
  const switcher = (enabled: boolean, label: string) => {
    const ids = shown.filter((mod) => mod.enabled !== enabled).map(({ id }) => id);
    // A button that is `disabled` would lose the keyboard as soon as it has done its work.
    return html`<button
      aria-disabled=${ids.length === 0}
      @click=${() => ids.length > 0 && session.switchMods(ids, enabled)}
    >
      ${words.say(label)}
    </button>`;
  };
  return html`<div class="row list-bar">
    ${searchBox(words.say('mods-filter'), filter.query, (query) => filter.set(query))}
    <p class="muted" aria-live="polite">
      ${words.say(isNarrowed ? 'mods-on-shown' : 'mods-on', { on, count: mods.length, shown: shown.length })}
    </p>
    <div class="row">
      ${switcher(false, isNarrowed ? 'mods-these-off' : 'mods-all-off')}
      ${switcher(true, isNarrowed ? 'mods-these-on' : 'mods-all-on')}
    </div>
  </div>`;
}
