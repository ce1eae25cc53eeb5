import type { LairsmithGame } from '@lair/player';
import '@lair/player';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import '../lab/rewind.ts';
import { commandButton } from '../shell/command.ts';
import { icon } from '../ui/icons.ts';
import { inputOf } from '../ui/panel.ts';
import { playtestCommands, SPEEDS } from './commands.ts';
import { LivePanel } from './live-panel.ts';
import { hasEnded } from './playtest.ts';
import './playtest.css';

/** How long the end of a room is shown before it repeats. */
const LINGER_TICKS = 60;

/** The running game, with the controls for its clock. */
@customElement('ls-stage')
export class Stage extends LivePanel {
  #ticksSinceEnd = 0;
  #keep = ref((element) => (this.session.playtest.element = element as LairsmithGame | undefined));

  protected override willUpdate(): void {
    const { playtest, loading, library } = this.session;
    playtest.noteFault();
    if (!playtest.setup || playtest.hasLostItsWave(loading.good)) {
      const { element } = playtest;
      if (element?.paused) void this.updateComplete.then(() => (element.paused = true));
      playtest.start(loading.good, library);
    }
    if (this.#ticksSinceEnd < LINGER_TICKS) return;
    this.#ticksSinceEnd = 0;
    playtest.repeat(loading.good, library);
  }

  #ticked(): void {
    const { element, recording, choices } = this.session.playtest;
    // A recording stops on its last tick, so that there is time to see how it ended.
    if (element && element.tick === recording?.end) element.paused = true;
    const isDue = choices.repeats && element?.world && !element.paused && hasEnded(element.world);
    this.#ticksSinceEnd = isDue ? this.#ticksSinceEnd + 1 : 0;
    if (this.#ticksSinceEnd >= LINGER_TICKS) this.requestUpdate();
  }

  /** Why the game is not playing what the files say, as a link to the place. */
  #trouble(): unknown {
    const { session } = this;
    const { playtest, loading } = session;
    const error = session.diagnostics.find(({ severity }) => severity === 'error');
    if (!error) return nothing;
    const playing =
      loading.good === loading.latest ? `Playing without ${error.pack}` : 'Playing the last good content';
    return html`<button class="stale" @click=${() => session.openPlace(error)}>
      ${icon('error')}<span
        >${error === playtest.fault ? 'A script stopped the run' : playing}. See
        ${error.file}:${error.line}</span
      >
    </button>`;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { playtest, preview } = session;
    const { setup, element } = playtest;
    const { bot } = playtest.choices;
    const isByDay = setup?.start?.wave === undefined;
    const setSpeed = (event: Event) => element && (element.speed = Number(inputOf(event).value));
    const game = () =>
      html`<lairsmith-game
        ${this.#keep}
        ?autoplay=${!isByDay}
        .game=${guard([preview.game], () => preview.game)}
        .setup=${guard([setup], () => setup)}
        .pilot=${guard([setup, bot, playtest.recording], () => playtest.pilot())}
        @ticked=${() => this.#ticked()}
        @keydown=${({ key }: KeyboardEvent) => bot && /^(\w| |Arrow\w+)$/.test(key) && playtest.choose({ bot: undefined })}
        @unitpick=${() => session.changed.send()}
      ></lairsmith-game>`;
    return html`<div class="screen">
        ${setup ? game() : html`<p class="empty">There is no campaign to play. Require the base pack, or add a campaign.</p>`}
        ${this.#trouble()}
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
