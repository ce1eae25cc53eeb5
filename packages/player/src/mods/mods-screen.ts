import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Words } from '../words.ts';
import { packDetails, problemList } from './mod-card.ts';
import type { ModSession } from './mod-session.ts';
import { profileBar } from './profile-bar.ts';
import type { Mod } from './profiles.ts';
import { shareLink } from './share-link.ts';

/** The look of the list of mods. */
export const modsStyles = css`
  dialog {
    width: min(720px, 100% - 20px);
  }
  .drop {
    justify-content: center;
    padding: 18px;
    border: 2px dashed var(--stone-500);
    border-radius: var(--radius);
  }
  .mod label {
    flex: 1 1 100px;
    flex-wrap: nowrap;
  }
  .mod button,
  .profiles button {
    min-height: 34px;
    padding: 2px 10px;
  }
  .profiles button {
    flex: auto;
    padding-inline: 5px;
    font-size: 0.92em;
  }
  .problems {
    margin: 4px 0 0 16px;
    list-style: disc;
    font-size: 0.92em;
  }
  .done {
    position: sticky;
    bottom: -10px;
    /* Covers the cards that scroll by beneath it. */
    box-shadow: 0 2px 0 12px var(--stone-900);
  }
  summary {
    cursor: pointer;
  }
  select {
    flex: 4 1 200px;
    min-width: 0;
  }
  details input {
    width: 100%;
    margin-top: 4px;
  }
`;

function modCard(session: ModSession, words: Words, mod: Mod, index: number): TemplateResult {
  const manifest = session.manifests.get(mod.id);
  const name = words.name(manifest?.texts, mod.id);
  const link = shareLink(location.href, mod.zip);
  const others = (mods: readonly Mod[]) => mods.filter(({ id }) => id !== mod.id);
  const toggle = () =>
    session.editMods((mods) =>
      mods.map((old) => (old.id === mod.id ? { ...old, enabled: !old.enabled } : old)),
    );
  const mover = (to: number, label: string, arrow: string) =>
    html`<button
      aria-label=${words.say(label, { name })}
      title=${words.say(label, { name })}
      ?disabled=${to < 0 || to >= session.profile.mods.length}
      @click=${() => session.editMods((mods) => others(mods).toSpliced(to, 0, mod))}
    >
      ${arrow}
    </button>`;
  return html`<li class="card mod stack tight" aria-label=${name}>
    <div class="row">
      <label class="row">
        <input type="checkbox" .checked=${live(mod.enabled)} @change=${toggle} />
        <span><b>${name}</b> <span class="muted">${manifest?.version}</span></span>
      </label>
      ${mover(index - 1, 'mod-earlier', '↑')} ${mover(index + 1, 'mod-later', '↓')}
      <button @click=${() => session.editMods(others)}>${words.say('mod-remove')}</button>
    </div>
    ${mod.enabled ? packDetails(session.game, mod.id, manifest, words) : html`<p class="muted">${words.say('off-disabled')} ${words.text(manifest?.texts.description)}</p>`}
    ${
      link
        ? html`<details>
            <summary class="muted">${words.say('mod-link')}</summary>
            <input
              type="text"
              readonly
              aria-label=${words.say('mod-link')}
              .value=${link}
              @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
            />
          </details>`
        : nothing
    }
  </li>`;
}

/** Where the player adds, orders and removes mods, and keeps profiles of them. */
export function modsScreen(session: ModSession, words: Words, close: () => void): TemplateResult {
  const { mods } = session.profile;
  const shipped = session.packs.plain.packs.filter(
    ({ id }) => !mods.some((mod) => mod.id === id && mod.enabled),
  );
  const browse = (event: Event) =>
    (event.target as HTMLElement).parentElement?.querySelector('input')?.click();
  const chosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    void session.addFiles([...(input.files ?? [])]);
    input.value = '';
  };
  return html`
    ${profileBar(session, words)}
    <div class="drop row">
      ${words.say('mods-drop')}
      <button @click=${browse}>${words.say('mods-browse')}</button>
      <input type="file" accept=".zip,.json,.txt" multiple hidden @change=${chosen} />
    </div>
    <div role="status" class="stack tight">
      ${session.reports.map(
        ({ name, values, failed, errors }) =>
          html`<p class=${failed ? 'danger' : 'gold'}>${words.say(name, values)}</p>
            ${errors ? problemList(errors) : nothing}`,
      )}
    </div>
    <ol class="stack">
      ${shipped.map(
        ({ id, manifest }) =>
          html`<li class="card stack tight">
            <p>
              <b>${words.text(manifest.texts.name)}</b>
              <span class="muted">${manifest.version} · ${words.say('mod-shipped')}</span>
            </p>
            ${packDetails(session.game, id, manifest, words)}
          </li>`,
      )}
      ${repeat(
        mods,
        ({ id }) => id,
        (mod, index) => modCard(session, words, mod, index),
      )}
    </ol>
    ${mods.length > 1 ? html`<p class="muted">${words.say('mods-order')}</p>` : nothing}
    <button class="primary done" @click=${close}>${words.say('done')}</button>
  `;
}
