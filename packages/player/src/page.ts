import { readZip, field, type Manifest, type PackSource } from '@lairsmith/packs';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { dialog } from './dialog.ts';
import './game-element.ts';
import { ModSession } from './mods/mod-session.ts';
import { ModdedGame } from './mods/modded-game.ts';
import { modsScreen, modsStyles } from './mods/mods-screen.ts';
import { sharedZip } from './mods/share-link.ts';
import { languagesOf, readSettings } from './storage/settings.ts';
import { parsed, Shelf } from './storage/shelf.ts';
import { controls } from './theme/controls.ts';
import { tokens } from './theme/tokens.ts';
import { Words } from './words.ts';

const packIndex = field.object({ format: field.integer(), packs: field.list(field.string()) });

async function fetchPack(name: string): Promise<Response> {
  const response = await fetch(`./packs/${encodeURIComponent(name)}`, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`packs/${name}: ${response.status} ${response.statusText}`);
  return response;
}

async function fetchShipped(): Promise<PackSource[]> {
  const index = parsed(packIndex, await (await fetchPack('index.json')).text());
  if ('format' in index)
    throw new Error(`packs/index.json has format ${index.format}, of a newer Lairsmith.`);
  if ('problem' in index) throw new Error('packs/index.json is damaged.');
  const read = async (name: string) =>
    readZip(new Uint8Array(await (await fetchPack(name)).arrayBuffer()), name);
  return Promise.all(index.value.packs.map(read));
}

/** The player's page: the game with the shipped packs and the player's mods. */
@customElement('lairsmith-player')
export class LairsmithPlayer extends LitElement {
  static override styles = [
    tokens,
    controls,
    modsStyles,
    css`
      :host,
      lairsmith-game {
        display: block;
        height: 100%;
      }
      .boot {
        padding: 40vh 20px 0;
        text-align: center;
      }
    `,
  ];

  @state() private session: ModSession | undefined;
  @state() private failure = '';
  @state() private managing = false;
  @state() private offer: { file: File; manifest: Manifest | undefined } | undefined;
  #shelf = Shelf.ofPage();

  constructor() {
    super();
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      const game = this.renderRoot.querySelector('lairsmith-game');
      if (game) game.paused = true;
      this.managing = true;
      void this.session?.addFiles(files);
    });
    addEventListener('hashchange', () => this.#readLink());
    this.#start().catch((error: unknown) => (this.failure = String(error)));
  }

  async #start(): Promise<void> {
    const session = new ModSession(await ModdedGame.of(await fetchShipped()), this.#shelf, () =>
      this.requestUpdate(),
    );
    await session.start(new URLSearchParams(location.search).has('safe'));
    this.managing = session.reports.length > 0 || session.game.dropped.length > 0;
    this.session = session;
    this.#readLink();
  }

  #readLink(): void {
    const zip = sharedZip(location.hash);
    if (!zip || !this.session) return;
    const file = new File([new Uint8Array(zip)], 'link.zip');
    this.offer = { file, manifest: this.session.packs.manifestOf(zip, file.name) };
  }

  #offerDialog(session: ModSession, words: Words): TemplateResult | typeof nothing {
    if (!this.offer) return nothing;
    const { file, manifest } = this.offer;
    const close = () => {
      this.offer = undefined;
      history.replaceState(null, '', location.pathname);
    };
    const accept = async () => {
      close();
      await session.addFiles([file]);
      this.managing = session.reports.some(({ failed }) => failed) || session.game.dropped.length > 0;
    };
    const old =
      manifest &&
      (session.manifests.get(manifest.id) ?? session.game.packs.find(({ id }) => id === manifest.id));
    return dialog(
      words.say('link-title'),
      close,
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
          <button @click=${close}>${words.say('cancel')}</button>
          <button class="primary" ?hidden=${!manifest} @click=${accept}>${words.say('link-accept')}</button>
        </div>`,
    );
  }

  override render(): TemplateResult {
    const { session } = this;
    // The words are in the packs, so until those load there is only the name, or the browser's own error.
    if (!session)
      return html`<div class="boot">
        <h1>Lairsmith</h1>
        <p role="alert" class="danger">${this.failure}</p>
      </div>`;
    // A mod that took the shipped words away must not take the way to remove it too.
    const { content } = new Words(session.game.content, []).has('mods') ? session.game : session.packs.plain;
    const words = new Words(content, languagesOf(readSettings(this.#shelf)));
    const close = async () => {
      this.managing = false;
      await this.updateComplete;
      this.renderRoot.querySelector('lairsmith-game')?.focus();
    };
    document.documentElement.lang = words.language;
    return html`
      ${keyed(
        session.game,
        html`<lairsmith-game .game=${session.game} @settingschange=${() => this.requestUpdate()}>
          <button slot="menu" @click=${() => (this.managing = true)}>${words.say('mods')}</button>
        </lairsmith-game>`,
      )}
      ${this.managing ? dialog(words.say('mods'), close, modsScreen(session, words, close)) : nothing}
      ${this.#offerDialog(session, words)}
    `;
  }
}
