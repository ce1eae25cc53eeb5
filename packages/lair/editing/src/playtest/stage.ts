import { commandButton, inputOf, staleNotice } from '@lairsmith/editor/toolkit';
import { asLair, ScriptError } from '@lair/host';
import type { LairsmithGame } from '@lair/player';
import '@lair/player';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import '../lab/rewind.ts';
import { playtestCommands, SPEEDS } from './commands.ts';
import { LivePanel } from './live-panel.ts';
import { hasEnded, playtestOf } from './playtest.ts';
import './playtest.css';

/** How long the end of a room is shown before it repeats. */
const LINGER_TICKS = 60;

/** The running game, with the controls for its clock. */
@customElement('ls-stage')
export class Stage extends LivePanel {
  #ticksSinceEnd = 0;
  #keep = ref((element) => (playtestOf(this.session).element = element as LairsmithGame | undefined));

  /** It hands the game its content. */
  protected override get canWait(): boolean {
    return false;
  }

  protected override willUpdate(): void {
    const { loading } = this.session;
    const playtest = playtestOf(this.session);
    playtest.triggers.follow(asLair(this.session.preview.game).content);
    const error = playtest.element?.fault;
    this.session.setFault(error instanceof ScriptError ? error.diagnostic : undefined);
    if (!playtest.setup || playtest.hasLostItsWave(asLair(loading.good))) {
      const { element } = playtest;
      if (element?.paused) void this.updateComplete.then(() => (element.paused = true));
      playtest.start(asLair(loading.good), this.session.library);
    }
    if (this.#ticksSinceEnd < LINGER_TICKS) return;
    this.#ticksSinceEnd = 0;
    playtest.repeat(asLair(loading.good), this.session.library);
  }

  #ticked(): void {
    const { element, recording, choices } = playtestOf(this.session);
    // A recording stops on its last tick, so that there is time to see how it ended.
    if (element && element.tick === recording?.end) element.paused = true;
    const isDue = choices.repeats && element?.world && !element.paused && hasEnded(element.world);
    this.#ticksSinceEnd = isDue ? this.#ticksSinceEnd + 1 : 0;
    if (this.#ticksSinceEnd >= LINGER_TICKS) this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { preview } = session;
    const playtest = playtestOf(session);
    const { setup, element } = playtest;
    const { bot } = playtest.choices;
    const isByDay = setup?.start?.wave === undefined;
    const setSpeed = (event: Event) => element && (element.speed = Number(inputOf(event).value));
    const game = () =>
      html`<lairsmith-game
        ${this.#keep}
        ?autoplay=${!isByDay}
        .trace=${playtest.triggers.record}
        .game=${guard([preview.game], () => asLair(preview.game))}
        .setup=${guard([setup], () => setup)}
        .pilot=${guard([setup, bot, playtest.recording], () => playtest.pilot())}
        @ticked=${() => this.#ticked()}
        @keydown=${({ key }: KeyboardEvent) => bot && /^(\w| |Arrow\w+)$/.test(key) && playtest.choose({ bot: undefined })}
        @unitpick=${() => session.changed.send()}
      ></lairsmith-game>`;
    return html`<div class="screen">
        ${setup ? game() : html`<p class="empty">There is no campaign to play. Require the base pack, or add a campaign.</p>`}
        ${staleNotice(session)}
      </div>
      <ls-rewind .session=${session}></ls-rewind>
      <div class="bar" role="toolbar" aria-label="Game clock">
        ${playtestCommands(session)
          .filter((command) => command.icon)
          .map((command) => commandButton(command))}
        <select aria-label="Game speed" @change=${setSpeed}>
          ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${live(speed === (element?.speed ?? 1))}>${speed}×</option>`)}
        </select>
        <label title="Plays this room again when it ends, instead of going on to the next">
          <input
            type="checkbox"
            .checked=${live(playtest.choices.repeats)}
            @change=${(event: Event) => playtest.choose({ repeats: inputOf(event).checked })}
          />Repeat
        </label>
        <span class="muted tick">Tick ${element?.tick ?? 0}</span>
      </div>`;
  }
}
