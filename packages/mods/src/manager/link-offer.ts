import { html, nothing, type TemplateResult } from 'lit';
import type { ModSession } from '../library/mod-session.ts';
import { dialog } from '../ui/dialog.ts';
import type { Words } from '../words.ts';

const FILE = 'link.zip';

/** What follows the player's answer. */
interface OfferListener {
  close(this: void): void;
  /** The mod was accepted, and the manager has something to say of it. */
  failed(): void;
}

/** Asks before the mod in a share link is added. Until then only its manifest is read. */
export function linkOffer(
  session: ModSession,
  words: Words,
  zip: Uint8Array,
  listener: OfferListener,
): TemplateResult {
  const manifest = session.packs.manifestOf(zip, FILE);
  const loaded = () => session.game.packs.find(({ id }) => id === manifest?.id);
  const accept = async () => {
    listener.close();
    await session.addFiles([new File([new Uint8Array(zip)], FILE)]);
    if (!loaded() || session.reports.some(({ failed }) => failed)) listener.failed();
  };
  const old = manifest && (session.manifests.get(manifest.id) ?? loaded());
  return dialog(
    words.say('link-title'),
    listener.close,
    html` ${
        manifest
          ? html`<p class="card">
                <b>${words.text(manifest.texts.name)}</b>
                ${manifest.version}<br />${words.text(manifest.texts.description)}
              </p>
              <p>
                ${words.say('link-ask')}
                ${old ? words.say('link-replaces', { version: old.version }) : nothing}
              </p>`
          : html`<p class="danger">${words.say('link-damaged')}</p>`
      }
      <div class="row">
        <button @click=${listener.close}>${words.say('cancel')}</button>
        <button class="primary" ?hidden=${!manifest} @click=${accept}>${words.say('link-accept')}</button>
      </div>`,
  );
}
