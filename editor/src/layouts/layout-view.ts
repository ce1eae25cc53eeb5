import type { JsonEdit, LayoutRoles } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Definition } from '../definitions/library.ts';
import { FormState } from '../forms/form-state.ts';
import { commandButton, type Command, type HasCommands } from '../ui/command.ts';
import { button, tabs } from '../ui/buttons.ts';
import { Panel } from '../session/panel.ts';
import { ToolState, type ToolContext } from './tool.ts';
import { layoutCommands, type LayoutHost } from './commands.ts';
import { withTidyLegend } from './ground.ts';
import type { LayoutCanvas } from './layout-canvas.ts';
import './layout-canvas.ts';
import { palette } from './palette.ts';
import { inspector } from './inspector.ts';
import { markerFields } from './marker-fields.ts';
import { extensionFor } from './extension.ts';
import { keepTools, keptTools } from './kept-tools.ts';
import { layoutOf } from './layout.ts';
import { hintFor, TOOLS } from './tools/index.ts';
import { hasMedia } from '../media/kinds.ts';
import { brushPanel } from './decoration/brush-panel.ts';
import { withTidyLetters } from './decoration/layer-draft.ts';
import { layersPanel } from './decoration/layers-panel.ts';
import { cellFields, stampFields } from './decoration/stamp-fields.ts';
import './layouts.css';
import './decoration/decoration.css';

const MODES = [{ label: 'Tiles' }, { label: 'Decoration' }] as const;

const states = new WeakMap<LayoutRoles, ToolState>();

/** The layout editor: tools, canvas, palette and what the layout comes to. */
@customElement('ls-layout')
export class LayoutView extends Panel implements LayoutHost, HasCommands {
  @property({ attribute: false }) definition!: Definition;
  @property({ attribute: false }) roles!: LayoutRoles;
  @query('ls-layout-canvas') canvas!: LayoutCanvas | null;
  #editing: (ToolContext & { of: Definition }) | undefined;
  #forms = new FormState(this);
  #listening = new AbortController();
  #refresh = () => this.requestUpdate();

  get editing(): ToolContext {
    const { session, roles } = this;
    const state = states.get(roles) ?? new ToolState();
    states.set(roles, state);
    const of = session.preview.of(this.definition);
    const { showsField: usesField } = extensionFor(session, roles.kind);
    if (this.#editing?.of !== of)
      this.#editing = { of, layout: layoutOf(roles, of.value), state, library: session.library, usesField };
    return this.#editing;
  }

  get canDecorate(): boolean {
    return this.roles.hasDecoration && hasMedia(this.session.game.kinds, 'sprites');
  }

  commit = (label: string, edits: JsonEdit[], gesture?: string): void => {
    const { session, definition } = this;
    if (edits.length === 0) return;
    const before = layoutOf(this.roles, definition.value);
    const tidy = withTidyLetters(before, withTidyLegend(definition, before, edits, session.library));
    session.edit(`${label} in ${definition.name}`, definition, tidy, gesture);
  };

  refresh(): void {
    this.requestUpdate();
    this.canvas?.requestUpdate();
  }

  commands(): Command[] {
    const withRefresh = (command: Command) => async () => {
      await command.run();
      this.refresh();
    };
    const options = extensionFor(this.session, this.roles.kind).options?.(this.session) ?? [];
    return layoutCommands(this, options).map((command) => ({ ...command, run: withRefresh(command) }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const isFirst = !states.has(this.roles);
    const { state } = this.editing;
    state.select();
    state.takeUp(this.definition);
    if (isFirst) Object.assign(state, keptTools(this.roles.kind, this.definition.id));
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

  protected override updated(): void {
    keepTools(this.roles.kind, this.definition.id, this.editing.state);
  }

  #palette(): TemplateResult {
    const { editing, session } = this;
    const { state } = editing;
    const choose = (mode: (typeof MODES)[number]) => {
      state.decorate(mode === MODES[1]);
      this.refresh();
    };
    return html`${this.canDecorate ? tabs('What to paint', MODES, MODES[Number(state.isDecorating)], choose) : nothing}
    ${state.isDecorating ? [brushPanel(session, this), layersPanel(this)] : palette(session, editing, this.#refresh)}`;
  }

  protected override render(): TemplateResult {
    const { editing, session, canvas } = this;
    const { layout, state } = editing;
    const hover = canvas?.hover;
    const toolButton = ({ id, icon, label, keys }: (typeof TOOLS)[number]) =>
      button(icon, label, () => ((state.tool = id), this.#refresh()), {
        pressed: state.tool === id,
        keys: id === 'stamp' ? 'Ctrl+V' : keys[0]?.toUpperCase(),
        disabled: id === 'stamp' && !state.clip,
      });
    const form = this.#forms.formFor(this.definition);
    const selected = state.marker
      ? (stampFields(editing, form) ?? markerFields(editing, form))
      : cellFields(this);
    const { switches, panel } = inspector(editing, form, this.#refresh);
    const { tool, tile, thing, isDecorating, layer, brush, sheetZoom } = state;
    const shown = [editing, session.loading.good, tool, tile, thing, isDecorating, layer, brush, sheetZoom];
    return html`<div class="bar" role="toolbar" aria-label="Layout options">
        ${this.commands()
          .filter(({ icon }) => icon)
          .map((command) => commandButton(command))}
        <span class="muted hint">${hintFor(editing)}</span>
      </div>
      <div class="tools" role="toolbar" aria-label="Tools" aria-orientation="vertical">
        ${TOOLS.map(toolButton)}
      </div>
      <ls-layout-canvas
        .session=${session}
        .editing=${editing}
        .commit=${this.commit}
        .report=${this.#refresh}
      ></ls-layout-canvas>
      <div class="palette ${state.isDecorating ? 'decorating' : ''}">
        ${guard(shown, () => this.#palette())}
      </div>
      <div class="bar selected floating-problems" role="group" aria-label="Selection">
        ${selected ?? html`<span class="muted">${layout.width} × ${layout.height} tiles</span>`}
        <span class="muted position"
          >${hover ? `${hover.x}, ${hover.y} · ` : nothing}${Math.round((100 * (canvas?.camera.tile ?? layout.tileSize)) / layout.tileSize)}%</span
        >
      </div>
      ${panel}
      <div class="foot">${extensionFor(session, this.roles.kind).status?.(session, layout)}${switches}</div>`;
  }
}
