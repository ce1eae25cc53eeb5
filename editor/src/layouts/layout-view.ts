import type { JsonEdit } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Definition } from '../definitions/library.ts';
import { FormState } from '../forms/form-state.ts';
import { commandButton, type Command, type HasCommands } from '../ui/command.ts';
import { button } from '../ui/buttons.ts';
import { Panel } from '../session/panel.ts';
import { Bench, type Board } from './bench.ts';
import { layoutCommands, type Desk } from './commands.ts';
import { withTidyLegend } from './ground.ts';
import type { LayoutCanvas } from './layout-canvas.ts';
import './layout-canvas.ts';
import { palette } from './palette.ts';
import { markerFields, routeReadout } from './readout.ts';
import { sheetOf } from './sheet.ts';
import { toolNamed, TOOLS } from './tools/index.ts';
import './layouts.css';

const bench = new Bench();

/** The layout editor: tools, canvas, palette and what the layout comes to. */
@customElement('ls-layout')
export class LayoutView extends Panel implements Desk, HasCommands {
  @property({ attribute: false }) definition!: Definition;
  @query('ls-layout-canvas') canvas!: LayoutCanvas | null;
  #board: (Board & { of: Definition }) | undefined;
  #forms = new FormState(this);
  #listening = new AbortController();
  #refresh = () => this.requestUpdate();

  get board(): Board {
    const { session } = this;
    const of = session.preview.of(this.definition);
    if (this.#board?.of !== of)
      this.#board = { of, sheet: sheetOf(of.value), bench, library: session.library };
    return this.#board;
  }

  commit = (label: string, edits: JsonEdit[]): void => {
    const { session, definition } = this;
    if (edits.length > 0)
      session.edit(
        `${label} in ${definition.name}`,
        definition,
        withTidyLegend(definition, edits, session.library),
      );
  };

  commands(): Command[] {
    const withRefresh = (command: Command) => async () => {
      await command.run();
      this.requestUpdate();
      this.canvas?.requestUpdate();
    };
    return layoutCommands(this).map((command) => ({ ...command, run: withRefresh(command) }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    bench.select();
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    const hold = (event: Event) => {
      const isSpace = event instanceof KeyboardEvent && event.key === ' ';
      if (!this.canvas || (!isSpace && event.type !== 'blur')) return;
      this.canvas.isPanning = event.type === 'keydown';
      this.canvas.classList.toggle('panning', this.canvas.isPanning);
    };
    for (const type of ['keydown', 'keyup', 'blur']) addEventListener(type, hold, options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening.abort();
  }

  protected override render(): TemplateResult {
    const { board, session, canvas } = this;
    const { sheet } = board;
    const hover = canvas?.hover;
    const toolButton = ({ id, icon, label, keys }: (typeof TOOLS)[number]) =>
      button(icon, label, () => ((bench.tool = id), this.#refresh()), {
        pressed: bench.tool === id,
        keys: id === 'stamp' ? 'Ctrl+V' : keys[0]?.toUpperCase(),
        disabled: id === 'stamp' && !bench.clip,
      });
    const selected = bench.marker && markerFields(board, this.#forms.formFor(this.definition));
    return html`<div class="bar" role="toolbar" aria-label="Layout options">
        ${this.commands()
          .filter(({ icon }) => icon)
          .map((command) => commandButton(command))}
        <span class="muted hint">${toolNamed(bench.tool).hint}</span>
      </div>
      <div class="tools" role="toolbar" aria-label="Tools" aria-orientation="vertical">
        ${TOOLS.map(toolButton)}
      </div>
      <ls-layout-canvas
        .session=${session}
        .board=${board}
        .commit=${this.commit}
        .report=${this.#refresh}
      ></ls-layout-canvas>
      <div class="palette">
        ${guard([board, session.loading.good, bench.tool, bench.tile, bench.thing], () => palette(session, board, this.#refresh))}
      </div>
      <div class="bar selected floating-problems" role="group" aria-label="Selection">
        ${selected ?? html`<span class="muted">${sheet.width} × ${sheet.height} tiles</span>`}
        <span class="muted position"
          >${hover ? `${hover.x}, ${hover.y} · ` : nothing}${Math.round((100 * (canvas?.camera.tile ?? sheet.tileSize)) / sheet.tileSize)}%</span
        >
      </div>
      <div class="bar routes" role="status" aria-label="Routes">
        ${canvas ? routeReadout(board, canvas.surveyor.result) : nothing}
      </div>`;
  }
}
