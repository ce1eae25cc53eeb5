import type { Game } from '@lair/host';
import type { Manifest } from '@lairsmith/packs';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { bootScreen, fetchShipped } from './boot.ts';
import { dialog } from './dialog.ts';
import './game-element.ts';
import { gameLoader } from './mods/game-loader.ts';
import { withSwitched } from './mods/library.ts';
import { ModSession } from './mods/mod-session.ts';
import { ModdedGame } from './mods/modded-game.ts';
import { modsScreen, modsStyles } from './mods/mods-screen.ts';
import { sharedZip } from './mods/share-link.ts';
import type { PageLink } from './page-link.ts';
import { openStore } from './storage/opening.ts';
import { languagesOf, PlayerSettings } from './storage/settings.ts';
import type { Store } from './storage/store.ts';
import { browserTab } from './storage/tab.ts';
import { controls } from './theme/controls.ts';
import { tokens } from './theme/tokens.ts';
import { Words } from './words.ts';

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
        align-items: center;
        padding: 30vh 20px 0;
        text-align: center;
      }
    `,
  ];

  /** The id that a built site's storage goes by. Without one, it goes by the page's folder. */
  @property() site = '';
  /** The folder of the shipped packs. */
  @property() packs = 'packs';

  @state() private loaded: { session: ModSession<Game>; store: Store } | undefined;
  @state() private failure: string | undefined;
  @state() private managing = false;
  @state() private offer: { file: File; manifest: Manifest | undefined } | undefined;
  /** The game on screen. Another tab's change of mods waits until this tab's run has left it. */
  #played: Game | undefined;
  /** Counts the game's elements. A run does not take other mods as it goes: a new element opens its save, and asks. */
  #elements = 0;

  constructor() {
    super();
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      this.managing = true;
      void this.loaded?.session.addFiles(files);
    });
    addEventListener('hashchange', () => this.#readLink());
  }

  protected override firstUpdated(): void {
    this.#start().catch((error: unknown) => {
      this.failure = error instanceof Error ? error.message : String(error);
    });
  }

  async #start(): Promise<void> {
    const packs = await ModdedGame.of(gameLoader(), await fetchShipped(this.packs));
    const site = this.site ? { id: this.site, packs: packs.plain.packs.map(({ id }) => id) } : undefined;
    const store = openStore(browserTab(), site);
    const session = new ModSession(packs, store, () => this.requestUpdate());
    await session.start(new URLSearchParams(location.search).has('safe'));
    this.managing = session.safe || session.reports.length > 0 || session.game.dropped.length > 0;
    this.loaded = { session, store };
    this.#readLink();
  }

  get #element() {
    return this.renderRoot.querySelector('lairsmith-game');
  }

  #link(session: ModSession<Game>, store: Store): PageLink {
    const switchOff = async (pack: string) => {
      await session.editMods((mods) => withSwitched(mods, pack, false));
      this.managing = session.reports.length > 0;
    };
    return {
      store,
      covered: this.managing || this.offer !== undefined,
      switchOff: (pack) =>
        session.profile.mods.some(({ id }) => id === pack) ? () => void switchOff(pack) : undefined,
      titleShown: () => this.#played !== session.game && this.requestUpdate(),
    };
  }

  #readLink(): void {
    const zip = sharedZip(location.hash);
    if (!zip || !this.loaded) return;
    const file = new File([new Uint8Array(zip)], 'link.zip');
    this.offer = { file, manifest: this.loaded.session.packs.manifestOf(zip, file.name) };
  }

  #offerDialog(session: ModSession<Game>, words: Words): TemplateResult | typeof nothing {
    if (!this.offer) return nothing;
    const { file, manifest } = this.offer;
    const close = () => {
      this.offer = undefined;
      history.replaceState(null, '', location.pathname);
    };
    const accept = async () => {
      close();
      await session.addFiles([file]);
      this.managing =
        !session.game.packs.some(({ id }) => id === manifest?.id) ||
        session.reports.some(({ failed }) => failed);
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
    if (!this.loaded) return bootScreen(this.failure);
    const { session, store } = this.loaded;
    const isInRun = this.#element?.world !== undefined;
    if (this.#played !== session.game && !(isInRun && session.changedElsewhere)) {
      this.#played = session.game;
      if (isInRun) this.#elements++;
    }
    // A mod that took the shipped words away must not take the way to remove it too.
    const { content } = new Words(session.game.content, []).has('mods') ? session.game : session.packs.plain;
    const words = new Words(content, languagesOf(new PlayerSettings(store).current));
    const close = async () => {
      this.managing = false;
      await this.updateComplete;
      this.#element?.focus();
    };
    document.documentElement.lang = words.language;
    return html`
      ${keyed(
        this.#elements,
        html`<lairsmith-game
          .page=${this.#link(session, store)}
          .game=${this.#played}
          @settingschange=${() => this.requestUpdate()}
        >
          <button slot="menu" @click=${() => (this.managing = true)}>${words.say('mods')}</button>
        </lairsmith-game>`,
      )}
      ${this.managing ? dialog(words.say('mods'), close, modsScreen(session, words, close)) : nothing}
      ${this.#offerDialog(session, words)}
    `;
  }
}
