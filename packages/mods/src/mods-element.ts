import type { Game, LoadedGame } from '@lairsmith/core';
import type { PackSource } from '@lairsmith/packs';
import {
  css,
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { property, state } from 'lit/decorators.js';
import { bootScreen, fetchShipped } from './boot.ts';
import { CatalogBrowser } from './catalog/browser.ts';
import { isHandedOver } from './library/handover.ts';
import { withSwitched } from './library/library.ts';
import { ModSession } from './library/mod-session.ts';
import type { Report } from './library/report.ts';
import { ModdedGame } from './library/modded-game.ts';
import { linkedPack, sharedZip } from './library/share-link.ts';
import { linkOffer } from './manager/link-offer.ts';
import { problemList } from './manager/mod-card.ts';
import { modsScreen } from './manager/mods-screen.ts';
import { takeFromEditor } from './manager/remix.ts';
import { modsStyles } from './manager/styles.ts';
import { copyEarlierBuild, openStore } from './storage/opening.ts';
import type { Store } from './storage/store.ts';
import { browserTab } from './storage/tab.ts';
import { controls } from './ui/controls.ts';
import { dialog } from './ui/dialog.ts';
import { blockKeys } from './ui/keys.ts';
import { tokens } from './ui/tokens.ts';
import { Words } from './words.ts';

/** What every element with a mod manager has: it loads the shipped packs and the player's mods, and shows the dialogs. */
export class ModsElement extends LitElement {
  static override styles: CSSResultGroup = [
    tokens,
    controls,
    modsStyles,
    css`
      .boot {
        align-items: center;
        padding: 30vh 20px 0;
        text-align: center;
      }
      .notice {
        position: fixed;
        z-index: 1;
        inset: auto 8px 56px;
        max-width: 620px;
        max-height: 60%;
        margin: auto;
        overflow-y: auto;
        border-color: var(--danger);
      }
    `,
  ];

  /** The id that the player's mods are stored under. Without one, they go by the page's folder. It is read once. */
  @property() site = '';
  /** The game. Loading starts when it is set, and it is read once. */
  @property({ attribute: false }) game: Game | undefined;
  /** The packs that come with the game. Set it again to hot-reload. */
  @property({ attribute: false }) shipped: readonly PackSource[] | undefined;
  /** The folder with `index.json` and the zips of the shipped packs, for when `shipped` is not set. */
  @property() packs = 'packs';
  /** The folders of the catalogs that the player can browse, with spaces between them. It is read once. */
  @property() catalogs = '';
  /** @internal A built site's title, the ids of its author's own packs, and the address of its editor. */
  @property() heading = '';
  /** @internal */
  @property() featured = '';
  /** @internal */
  @property() editor = '';
  /** Whether the mod manager is open. */
  @property({ type: Boolean, reflect: true }) open = false;

  /** @internal Why nothing could be loaded. */
  @state() failure: string | undefined;
  /** @internal */
  @state() protected session: ModSession | undefined;
  /** The zip of a share link, until the player answers. */
  @state() private offer: Uint8Array | undefined;
  /** What the list of mods is narrowed by, until the manager closes. */
  @state() private query = '';
  #browser: CatalogBrowser | undefined;
  #starting: Promise<void> | undefined;
  #announced: LoadedGame | undefined;
  #connection = new AbortController();

  constructor() {
    super();
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      this.open = true;
      void this.session?.addFiles(files);
    });
  }

  /** The shipped packs with the player's mods. `contentchange` is fired whenever it is new. */
  get loaded(): LoadedGame | undefined {
    return this.session?.game;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    addEventListener('hashchange', () => this.#readLink(), { signal });
    // A dialog tells that it has closed a moment late, and a key pressed meanwhile is the game's.
    blockKeys(() => this.isCovering && this.renderRoot.querySelector('dialog[open]') !== null, signal);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** @internal It is aborted when the element leaves the page. */
  protected get connection(): AbortSignal {
    return this.#connection.signal;
  }

  /** @internal Whether a dialog lies over the game. */
  protected get isCovering(): boolean {
    return this.open || this.offer !== undefined;
  }

  /** @internal Opens the storage. A built site, unlike a page that names itself, may have had another id before. */
  protected openStore(_shipped: LoadedGame): Store {
    const isBuilt = this.site !== '' && !this.shipped;
    return openStore(browserTab(), this.site || undefined, isBuilt ? copyEarlierBuild : undefined);
  }

  /** @internal The languages that the player reads, the favorite first. */
  protected languages(_store: Store): readonly string[] {
    return [this.lang, ...navigator.languages];
  }

  /** @internal What lies under the dialogs. */
  protected renderGame(_session: ModSession, _words: Words): unknown {
    return nothing;
  }

  /** @internal What lies over the game. */
  protected renderControls(_session: ModSession, _words: Words): unknown {
    return nothing;
  }

  /** @internal The page until the packs are loaded. */
  protected renderBoot(): unknown {
    return bootScreen(this.heading || (this.game?.name ?? ''), this.failure);
  }

  /** @internal Gives the keyboard back to the game. */
  protected focusGame(): void {}

  /** @internal What would become of the saved runs that hold some packs, under other content. */
  protected checkSaves(_session: ModSession, _next: LoadedGame, _replaced: readonly string[]): Report[] {
    return [];
  }

  /** @internal The words on the button that opens the manager. */
  protected modsLabel(words: Words): unknown {
    const count = this.#browser?.updates.size;
    return html`${words.say('mods')}
    ${count ? html`<b class="gold">${words.say('updates-short', { count })}</b>` : nothing}`;
  }

  /** @internal The way to switch a pack off, if it is one of the player's mods. */
  protected switchOff(session: ModSession, pack: string | undefined): (() => void) | undefined {
    const mod = session.profile.mods.find(({ id }) => id === pack);
    const act = async (id: string) => {
      await session.editMods((mods) => withSwitched(mods, id, false));
      this.open = session.reports.length > 0;
    };
    return mod && (() => void act(mod.id));
  }

  /** @internal */
  protected override render(): unknown {
    const { session, offer } = this;
    if (!session) return this.renderBoot();
    const words = new Words(session.game.content, this.languages(session.store));
    const close = () => void this.#close();
    const filter = { query: this.query, set: (query: string) => (this.query = query) };
    const manager = { session, words, browser: this.#browser, editor: this.editor, filter };
    const answered = { close: () => void this.#closeOffer(), failed: () => (this.open = true) };
    return html`${this.renderGame(session, words)}
      <div lang=${words.language}>
        ${this.renderControls(session, words)} ${this.#shippedErrors(session, words)}
        ${this.open ? dialog(words.say('mods'), close, modsScreen(manager, close)) : nothing}
        ${offer ? linkOffer(session, words, offer, answered) : nothing}
      </div>`;
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    // A card that moves is taken out of the page and put back, and loses the keyboard on the way.
    if (focused instanceof HTMLElement && focused.isConnected && !this.shadowRoot?.activeElement)
      focused.focus();
  }

  /** @internal */
  protected override updated(changed: PropertyValues): void {
    const { game, shipped, session } = this;
    const mayRetry = this.failure !== undefined && changed.has('shipped');
    if (game && (!this.#starting || mayRetry)) this.#starting = this.#start(game);
    else if (shipped && changed.has('shipped'))
      void this.#starting?.then(() => this.session?.setShipped(shipped));
    // A button that has done its work and gone took the keyboard with it.
    if (this.open && !this.shadowRoot?.activeElement && document.activeElement === document.body)
      this.renderRoot
        .querySelector<HTMLElement>('dialog[open] .done > .primary')
        ?.focus({ preventScroll: true });
    // A player who has no mods, and does not look for any, is not made known to the catalogs' hosts.
    if (this.open || session?.profile.mods.length) void this.#browser?.catalogs.load();
    if (!session || session.game === this.#announced) return;
    const cause = this.#announced ? session.cause : 'start';
    this.#announced = session.game;
    this.dispatchEvent(new CustomEvent('contentchange', { detail: { cause } }));
  }

  async #start(game: Game): Promise<void> {
    this.failure = undefined;
    try {
      const packs = await ModdedGame.of(game, this.shipped ?? (await fetchShipped(this.packs)));
      const session = new ModSession(packs, this.openStore(packs.plain), () => this.requestUpdate());
      await session.start(new URLSearchParams(location.search).has('safe'));
      if (isHandedOver()) await takeFromEditor(session);
      this.open ||= session.safe || session.reports.length > 0 || session.game.dropped.length > 0;
      this.session = session;
      this.#browser = this.#browserFor(session);
      this.#readLink();
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    }
  }

  #browserFor(session: ModSession): CatalogBrowser | undefined {
    const folderOf = (address: string) => new URL(address.replace(/\/?$/, '/'), location.href).href;
    const folders = this.catalogs.split(/\s+/).filter(Boolean).map(folderOf);
    const checkSaves = this.checkSaves.bind(this, session);
    return folders.length > 0
      ? new CatalogBrowser(session, folders, checkSaves, () => this.requestUpdate())
      : undefined;
  }

  #shippedErrors({ shippedErrors }: ModSession, words: Words): TemplateResult | typeof nothing {
    if (shippedErrors.length === 0) return nothing;
    return html`<div class="notice card" role="alert">
      <p>${words.say('shipped-broken')}</p>
      ${problemList(shippedErrors)}
    </div>`;
  }

  #readLink(): void {
    this.offer = sharedZip(location.hash) ?? this.offer;
    const [linked, session] = [linkedPack(location.hash), this.session];
    if (!linked || !session) return;
    history.replaceState(null, '', location.pathname);
    this.open = true;
    if (this.#browser) this.#browser.followLink(linked);
    else void session.report([{ name: 'browse-unlisted', values: { pack: linked.id }, failed: true }]);
  }

  async #closeOffer(): Promise<void> {
    this.offer = undefined;
    history.replaceState(null, '', location.pathname);
    await this.updateComplete;
    this.focusGame();
  }

  async #close(): Promise<void> {
    this.open = false;
    this.query = '';
    this.#browser?.leave();
    await this.updateComplete;
    this.focusGame();
    this.dispatchEvent(new Event('close'));
  }
}
