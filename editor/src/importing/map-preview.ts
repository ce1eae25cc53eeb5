import type { GameMap, MapImport } from '@lairsmith/importers';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../layouts/gallery.ts';
import { Panel } from '../session/panel.ts';
import { inputOf } from '../ui/element.ts';
import { report } from './writing.ts';

/** Asks which of a map's layers is the walls, and shows the layouts that would come of it. */
@customElement('ls-map-preview')
export class MapPreview extends Panel {
  @property() name = '';
  @property({ attribute: false }) map!: GameMap;
  @property({ attribute: false }) plan!: (walls: string) => Promise<MapImport>;
  /** Called with the layer, or with nothing to cancel. */
  @property({ attribute: false }) close!: (walls?: string) => void;
  @state() private walls = '';
  @state() private shown: (MapImport & { walls: string }) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#choose(this.map.likelyWalls ?? this.map.layers[0] ?? '');
  }

  protected override firstUpdated(): void {
    this.querySelector('select')?.focus();
  }

  async #choose(walls: string): Promise<void> {
    this.walls = walls;
    const result = await this.plan(walls).catch((error: Error): MapImport => ({
      files: new Map(),
      notes: [],
      problems: [error.message],
    }));
    if (this.walls === walls) this.shown = { ...result, walls };
  }

  protected override render(): TemplateResult {
    const { session, map, shown, walls } = this;
    const layouts = shown?.layouts ?? [];
    const isReady = shown?.walls === walls && shown.problems.length === 0;
    const isSame = isReady && shown.files.size === 0;
    const submit = (event: Event) => {
      event.preventDefault();
      this.close(walls);
    };
    return html`<form @submit=${submit}>
      <h2>Import ${this.name} into ${session.pack.label}</h2>
      <div class="walls">
        <label>
          Walls layer
          <select @change=${(event: Event) => this.#choose(inputOf(event).value)}>
            ${map.layers.map((layer) => html`<option value=${layer} ?selected=${layer === walls}>${layer}</option>`)}
          </select>
        </label>
        <span class="muted">Its filled cells become walls, and the rest floor.</span>
      </div>
      <div
        class="previews"
        tabindex="0"
        role="group"
        aria-label="Preview"
        aria-busy=${shown?.walls !== walls}
      >
        ${layouts.map(
          (layout) =>
            html`<figure>
              <ls-thumbnail
                .session=${session}
                kind=${layout.kind}
                .value=${layout.value}
                .side=${layouts.length > 1 ? 190 : 260}
              ></ls-thumbnail>
              <figcaption>${layout.id}</figcaption>
            </figure>`,
        )}
      </div>
      ${
        shown
          ? html`<h3>
                ${shown.problems.length > 0 ? 'With this layer it cannot be imported' : 'If you import it'}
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
