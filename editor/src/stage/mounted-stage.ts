import { ScriptError, type Game, type Mount } from '@lairsmith/core';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Extension } from '../session/extension.ts';
import { Panel } from '../session/panel.ts';
import { commands, stages } from '../session/points.ts';
import { commandButton, type Command } from '../ui/command.ts';
import { fullWindowCommand } from './full-window.ts';
import { diagnosticOf, unplaced } from './game-errors.ts';
import { GameRunner, type Wanted } from './game-runner.ts';
import { staleNotice } from './stale-notice.ts';

const restart: Command = {
  label: 'Restart',
  icon: 'reset',
  labeled: true,
  keys: ['Ctrl+Shift+Enter'],
  run: () => document.querySelector<MountedStage>('ls-mounted-stage')?.restart(),
};

/** Any game that has a `mount`, playing beside the editor. */
@customElement('ls-mounted-stage')
export class MountedStage extends Panel {
  @property({ attribute: false }) load!: NonNullable<Game['mount']>;
  @query('.game') private parent!: HTMLElement;
  #runner: GameRunner | undefined;
  #opened: Wanted['opened'];
  /** Counts the starts, so that an error is not laid on a later run than its own. */
  #run = 0;

  restart(): void {
    this.#runner?.restart();
  }

  /** It hands the game its content. */
  protected override get canWait(): boolean {
    return false;
  }

  protected override render(): TemplateResult {
    return html`<div class="screen">
        <div class="game"></div>
        ${staleNotice(this.session)}
      </div>
      <div class="bar" role="toolbar" aria-label="Game">
        ${commandButton(restart)}<span class="muted">Click the game to play.</span>
        ${commandButton(fullWindowCommand(this.session))}
      </div>`;
  }

  protected override firstUpdated(): void {
    const { session } = this;
    const events = {
      started: () => (this.#run++, session.setFault(undefined)),
      failed: (error: unknown) => void this.#report(error, true),
    };
    const mount = async (...args: Parameters<Mount>) => (await this.load()).default(...args);
    this.#runner = new GameRunner(mount, events, this.parent);
    addEventListener('error', (event) => this.#caught(event, event.error));
    addEventListener('unhandledrejection', (event) => this.#caught(event, event.reason));
  }

  protected override updated(): void {
    const { target, preview } = this.session;
    if (target.at === 'definition') this.#opened = { kind: target.kind, id: target.id };
    this.#runner?.follow({ loaded: preview.game, opened: this.#opened });
  }

  #caught(event: Event, error: unknown): void {
    // A pack's mistake is no news for the console.
    if (error instanceof ScriptError) event.preventDefault();
    void this.#report(error, false);
  }

  async #report(error: unknown, isGames: boolean): Promise<void> {
    const run = this.#run;
    if (this.session.fault) return;
    const fault = (await diagnosticOf(error)) ?? (isGames ? unplaced(error) : undefined);
    if (!fault || run !== this.#run || this.session.fault) return;
    this.#runner?.stop();
    this.session.setFault(fault);
  }
}

/** The stage of a game that has a `mount`, and its commands. */
export const mountedStage = ({ mount }: Game): Extension[] =>
  mount
    ? [
        stages.of(
          (session) =>
            html`<ls-mounted-stage class="stage" .session=${session} .load=${mount}></ls-mounted-stage>`,
        ),
        commands.of((session) => [restart, fullWindowCommand(session)]),
      ]
    : [];
