import type { LoadedGame, ScriptError } from '@lairsmith/core';
import { css, html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ModsElement } from './mods-element.ts';
import { GameHost } from './game-host.ts';
import type { ModSession } from './library/mod-session.ts';
import type { Words } from './words.ts';

// By name, since a game's bundle has a copy of the class of its own.
const isScriptError = (error: unknown): error is ScriptError =>
  error instanceof Error && error.name === 'ScriptError';

const packIds = ({ packs }: LoadedGame) => packs.map(({ id }) => id).join();

/** A whole page for a game: it mounts the game with the player's mods, and has a button for the mod manager. */
@customElement('lairsmith-site')
export class LairsmithSite extends ModsElement {
  static override styles: CSSResultGroup = [
    ModsElement.styles,
    css`
      :host {
        position: fixed;
        inset: 0;
      }
      ::slotted([slot='game']) {
        position: absolute;
        inset: 0;
        isolation: isolate;
      }
      .mods-button {
        position: absolute;
        right: max(8px, env(safe-area-inset-right));
        bottom: max(8px, env(safe-area-inset-bottom));
        font-size: 0.92em;
      }
    `,
  ];

  /** What stopped the game, or kept it from starting. */
  @state() private fault: { error: unknown } | undefined;
  #host = new GameHost(this, {
    mounted: () => this.focusGame(),
    failed: (error) => {
      this.fault = { error };
      reportError(error);
    },
  });

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.connection;
    const hear = (error: unknown) => isScriptError(error) && (this.fault ??= { error });
    addEventListener('error', ({ error }) => hear(error), { signal });
    addEventListener('unhandledrejection', ({ reason }) => hear(reason), { signal });
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#host.dispose();
  }

  /** @internal */
  protected override renderGame(): unknown {
    return html`<slot name="game"></slot>`;
  }

  /** @internal */
  protected override renderControls(session: ModSession, words: Words): unknown {
    return html`<button class="mods-button" part="button" @click=${() => (this.open = true)}>
        ${this.modsLabel(words)}
      </button>
      ${this.fault ? this.#faultNotice(session, words, this.fault.error) : nothing}`;
  }

  /** @internal */
  protected override focusGame(): void {
    if (this.isCovering) return;
    // Left in focus, the button would take the game's Space and Enter.
    this.renderRoot.querySelector<HTMLElement>('.mods-button')?.blur();
    this.#host.focus();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const [session, played] = [this.session, this.#host.content];
    if (!session || !this.isConnected || session.game === played) return;
    // Another tab's change must not end a game in progress. It waits until the manager is opened here.
    if (played && session.cause === 'tab' && !this.open && !this.fault) return;
    if (played && session.cause === 'shipped' && !this.fault && packIds(played) === packIds(session.game))
      this.#host.swap(session.game);
    else this.#restart(session);
  }

  /** @internal */
  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#host.setPaused(this.isCovering);
  }

  #restart(session: ModSession): void {
    this.fault = undefined;
    this.#host.mount(this.game!, session.game, session.store);
  }

  #faultNotice(session: ModSession, words: Words, error: unknown): TemplateResult {
    const pack = isScriptError(error) ? error.diagnostic.pack : undefined;
    const name = pack && words.name(session.game.packs.find(({ id }) => id === pack)?.manifest.texts, pack);
    const switchOff = this.switchOff(session, pack);
    return html`<div class="notice card stack" role="alert">
      <p>${words.say(name ? 'fault-script' : 'fault-other', { name })}</p>
      <details class="muted">
        <summary>${words.say('details')}</summary>
        <samp>${error instanceof Error ? error.message : String(error)}</samp>
      </details>
      <div class="row">
        <button class="primary" ?hidden=${!switchOff} @click=${switchOff}>
          ${words.say('fault-switch-off', { name })}
        </button>
        <button @click=${() => this.#restart(session)}>${words.say('fault-restart')}</button>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lairsmith-site': LairsmithSite;
  }
}
