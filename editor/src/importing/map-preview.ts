import type { GameMap, MapImport } from '@lairsmith/importers';
import { layoutRolesOf } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../layouts/gallery.ts';
import { Panel } from '../session/panel.ts';
import { inputOf } from '../ui/element.ts';
import { report } from './writing.ts';

/** In CSS pixels, the height from which there is room for a large preview. */
const TALL_WINDOW = 800;

/** What the user has chosen. The rest is as it was last time, or is guessed. */
export interface MapChoices {
  walls?: string;
  values?: Record<string, string>;
}

/** Asks which of a map's layers is the walls and what its values become, and shows the layouts that would come of it. */
@customElement('ls-map-preview')
export class MapPreview extends Panel {
  @property() name = '';
  @property({ attribute: false }) map!: GameMap;
  @property({ attribute: false }) plan!: (choices: MapChoices) => Promise<MapImport>;
  /** Called with the choices, or with nothing to cancel. */
  @property({ attribute: false }) close!: (choices?: MapChoices) => void;
  @state() private choices: MapChoices = {};
  @state() private shown: (MapImport & { choices: MapChoices }) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#choose({});
  }

  protected override firstUpdated(): void {
    this.querySelector('select')?.focus();
  }

  async #choose(choices: MapChoices): Promise<void> {
    this.choices = choices;
    const result = await this.plan(choices).catch((error: Error): MapImport => ({
      files: new Map(),
      notes: [],
      problems: [error.message],
    }));
    if (this.choices !== choices) return;
    // With no layer that is likely, one is shown to start from.
    if ((choices.walls ?? result.walls) === undefined)
      return this.#choose({ walls: this.map.likelyWalls ?? this.map.layers[0] ?? '' });
    this.shown = { ...result, choices };
  }

  #values(): unknown {
    const { session, shown, choices } = this;
    const kind = shown?.layouts?.[0]?.kind;
    const roles = kind === undefined ? undefined : layoutRolesOf(session.library.kind(kind));
    if (!roles || !shown?.values) return nothing;
    const choice = (value: string, tile: string) =>
      html`<label>
        <span title=${value}>${value}</span>
        <select
          aria-label="${value} becomes"
          @change=${(event: Event) => this.#choose({ ...choices, values: { ...choices.values, [value]: inputOf(event).value } })}
        >
          ${shown.tiles?.map((id) => html`<option value=${id} .selected=${live(id === (choices.values?.[value] ?? tile))}>${session.library.nameOf(roles.tiles, id)}</option>`)}
        </select>
      </label>`;
    return html`<div class="values" role="group" aria-label="What its cells become">
      ${Object.entries(shown.values).map(([value, tile]) => choice(value, tile))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { session, map, shown, choices } = this;
    const walls = choices.walls ?? shown?.walls ?? map.likelyWalls;
    const layouts = shown?.layouts ?? [];
    const isReady = shown?.choices === choices && shown.problems.length === 0;
    const isSame = isReady && shown.files.size === 0;
    const submit = (event: Event) => {
      event.preventDefault();
      this.close(choices);
    };
    return html`<form @submit=${submit}>
      <h2>Import ${this.name} into ${session.pack.label}</h2>
      <div class="walls">
        <label>
          Walls layer
          <select @change=${(event: Event) => this.#choose({ walls: inputOf(event).value })}>
            ${map.layers.map((layer) => html`<option value=${layer} .selected=${layer === walls}>${layer}</option>`)}
          </select>
        </label>
        <span class="muted">Its cells become these tiles, now and in the next import.</span>
      </div>
      ${this.#values()}
      <div
        class="previews"
        tabindex="0"
        role="group"
        aria-label="Preview"
        aria-busy=${shown?.choices !== choices}
      >
        ${layouts.map(
          (layout) =>
            html`<figure>
              <ls-thumbnail
                .session=${session}
                kind=${layout.kind}
                .game=${shown?.game ?? session.loading.good}
                .value=${shown?.game?.content[layout.kind]?.[`${session.library.packId}:${layout.id}`] ?? layout.value}
                .side=${layouts.length > 1 || innerHeight < TALL_WINDOW ? 180 : 260}
              ></ls-thumbnail>
              <figcaption>${layout.id}</figcaption>
            </figure>`,
        )}
      </div>
      ${
        shown
          ? html`<h3>
                ${shown.problems.length > 0 ? 'With these choices it cannot be imported' : 'If you import it'}
              </h3>
              ${report(shown)}`
          : nothing
      }
      <footer>
        <span class="muted"
          >${isSame ? 'The pack has all of this already.' : 'Nothing is written until you import.'}</span
        >
        <button type="button" @click=${() => this.close()}>Cancel</button>
        <button class="primary" ?disabled=${!isReady || isSame}>Import</button>
      </footer>
    </form>`;
  }
}
