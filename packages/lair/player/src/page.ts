import { asLair, lair } from '@lair/host';
import type { LoadedGame } from '@lairsmith/core';
import {
  browserTab,
  makeButton,
  ModsElement,
  type ModSession,
  type Report,
  type Store,
  type Words,
} from '@lairsmith/mods';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import './game-element.ts';
import type { PageLink } from './page-link.ts';
import { openStore } from './storage/opening.ts';
import { harmToSaves } from './storage/save-warnings.ts';
import { languagesOf, PlayerSettings } from './storage/settings.ts';

/** The player's page: Lair with the shipped packs and the player's mods. */
@customElement('lairsmith-player')
export class LairsmithPlayer extends ModsElement {
  static override styles = [
    ModsElement.styles,
    css`
      :host,
      lairsmith-game {
        display: block;
        height: 100%;
      }
    `,
  ];

  /** The content on screen. Another tab's change of mods waits until this tab's run has left it. */
  #played: LoadedGame | undefined;
  /** Counts the game's elements. A run does not take other mods as it goes: a new element opens its save, and asks. */
  #elements = 0;

  constructor() {
    super();
    this.game = { ...lair, name: 'Lairsmith' };
  }

  protected override openStore({ packs }: LoadedGame): Store {
    return openStore(
      browserTab(),
      this.site ? { id: this.site, packs: packs.map(({ id }) => id) } : undefined,
    );
  }

  protected override languages(store: Store): string[] {
    return languagesOf(new PlayerSettings(store).current);
  }

  protected override checkSaves(
    { store }: ModSession,
    next: LoadedGame,
    replaced: readonly string[],
  ): Report[] {
    return harmToSaves(store, asLair(next), replaced);
  }

  protected override focusGame(): void {
    this.#element?.focus();
  }

  protected override renderGame(session: ModSession, words: Words): unknown {
    const isInRun = this.#element?.world !== undefined;
    if (this.#played !== session.game && !(isInRun && session.cause === 'tab')) {
      this.#played = session.game;
      if (isInRun) this.#elements++;
    }
    document.documentElement.lang = words.language;
    return keyed(this.#elements, this.#gameElement(session, words));
  }

  get #element() {
    return this.renderRoot.querySelector('lairsmith-game');
  }

  #gameElement(session: ModSession, words: Words): TemplateResult {
    const link: PageLink = {
      store: session.store,
      heading: this.heading,
      featured: this.featured.split(' '),
      covered: this.isCovering,
      switchOff: (pack) => this.switchOff(session, pack),
      titleShown: () => this.#played !== session.game && this.requestUpdate(),
    };
    return html`<lairsmith-game
      .page=${link}
      .game=${this.#played && asLair(this.#played)}
      @settingschange=${() => this.requestUpdate()}
    >
      <button slot="menu" @click=${() => (this.open = true)}>${this.modsLabel(words)}</button>
      ${makeButton(words, this.editor, 'menu')}
    </lairsmith-game>`;
  }
}
