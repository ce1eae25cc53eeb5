import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Words } from '../words.ts';
import { withMoved, withSwitched, type Mod } from '../library/library.ts';
import { packDetails, problemList } from './mod-card.ts';
import type { ModSession, Report } from '../library/mod-session.ts';
import { profileBar } from './profile-bar.ts';
import { shareLink } from '../library/share-link.ts';

/** The look of the list of mods. */
export const modsStyles = css`
  dialog:has(.profiles) {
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
    background: var(--stone-900);
    /* Covers the cards that scroll by beneath it. */
    box-shadow: 0 2px 0 12px var(--stone-900);
  }
  .done [role='status'] {
    max-height: 35vh;
    overflow-y: auto;
    font-size: 0.92em;
  }
  .done p {
    flex-basis: 180px;
  }
  .done [role='status']:has(*) {
    padding-block: 6px;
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

/** After the first click of a double click, another button may lie under the pointer. */
const once = (act: (() => unknown) | undefined) => (event: MouseEvent) => event.detail <= 1 && act?.();

const reportLine = (words: Words, { name, values, failed, errors, detail, undo }: Report) =>
  html`<div class="row">
      <p class="grow ${failed ? 'danger' : 'gold'}">${words.say(name, values)}</p>
      ${undo ? html`<button @click=${once(undo)}>${words.say('undo')}</button>` : nothing}
    </div>
    ${errors ? problemList(errors) : nothing}
    ${
      detail
        ? html`<details class="muted">
            <summary>${words.say('details')}</summary>
            ${detail}
          </details>`
        : nothing
    }`;

function modCard(session: ModSession, words: Words, mod: Mod, index: number): TemplateResult {
  const manifest = session.manifests.get(mod.id);
  const name = words.name(manifest?.texts, mod.id);
  const link = shareLink(location.href, mod.zip);
  const toggle = ({ target }: Event) => {
    const { checked } = target as HTMLInputElement;
    return session.editMods((mods) => withSwitched(mods, mod.id, checked));
  };
  const reasonOff = mod.enabled ? session.safe && 'off-safe' : 'off-disabled';
  const mover = (places: number, label: string, arrow: string) =>
    html`<button
      aria-label=${words.say(label, { name })}
      title=${words.say(label, { name })}
      ?disabled=${!session.profile.mods[index + places]}
      @click=${once(() => session.editMods((mods) => withMoved(mods, mod.id, places)))}
    >
      ${arrow}
    </button>`;
  return html`<li class="card mod stack tight" aria-label=${name}>
    <div class="row">
      <label class="row">
        <input type="checkbox" .checked=${live(mod.enabled)} @change=${toggle} />
        <span><b>${name}</b> <span class="muted">${manifest?.version}</span></span>
      </label>
      ${mover(-1, 'mod-earlier', '↑')} ${mover(1, 'mod-later', '↓')}
      <button @click=${once(() => session.removeMod(mod))}>${words.say('mod-remove')}</button>
    </div>
    ${reasonOff ? html`<p class="muted">${words.say(reasonOff)} ${words.text(manifest?.texts.description)}</p>` : packDetails(session, mod.id, manifest, words)}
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
    ({ id }) => session.safe || !mods.some((mod) => mod.id === id && mod.enabled),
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
    <ol class="stack">
      ${shipped.map(
        ({ id, manifest }) =>
          html`<li class="card stack tight">
            <p>
              <b>${words.text(manifest.texts.name)}</b>
              <span class="muted">${manifest.version} · ${words.say('mod-shipped')}</span>
            </p>
            ${packDetails(session, id, manifest, words)}
          </li>`,
      )}
      ${repeat(
        mods,
        ({ id }) => id,
        (mod, index) => modCard(session, words, mod, index),
      )}
    </ol>
    ${mods.length > 1 ? html`<p class="muted">${words.say('mods-order')}</p>` : nothing}
    <div class="done stack tight">
      <div role="status" class="stack tight">
        ${
          session.safe
            ? html`<div class="row">
                <p class="grow danger">${words.say('mods-safe')}</p>
                <button @click=${() => session.leaveSafeMode()}>${words.say('mods-safe-end')}</button>
              </div>`
            : nothing
        }
        ${session.reports.map((report) => reportLine(words, report))}
      </div>
      <button class="primary" @click=${once(close)}>${words.say('done')}</button>
    </div>
  `;
}
