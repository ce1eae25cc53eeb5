import { reveal } from '@lairsmith/mods';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../ui/buttons.ts';
import { commandButton } from '../../ui/command.ts';
import { dragToReorder } from '../../ui/drag.ts';
import { inputOf } from '../../ui/element.ts';
import { icon } from '../../ui/icons.ts';
import type { LayoutHost } from '../commands.ts';
import { changeLayers, layerCommands, renameLayer } from './commands.ts';
import { activeLayer, isImported, layerPath, moveLayer, panelRowsOf, type PlacedLayer } from './layers.ts';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function layerRow(host: LayoutHost, placed: PlacedLayer, row: number, isActive: boolean): TemplateResult {
  const { layer, index } = placed;
  const { id, hidden, locked } = layer;
  const { layout, state } = host.editing;
  const flip = (key: 'hidden' | 'locked', verb: string) => () =>
    changeLayers(
      host,
      `${verb} a layer`,
      [{ op: 'set', path: layerPath(index, key), value: !layer[key] }],
      state.layer,
    );
  const moveTo = (to: number) => changeLayers(host, 'Move a layer', moveLayer(layout, placed, to), id);
  const step = (event: KeyboardEvent) => {
    const [by, grip] = [STEPS[event.key], event.currentTarget as HTMLElement];
    if (by === undefined) return;
    event.preventDefault();
    moveTo(row + by);
    // An element that is moved in the page loses the focus.
    requestAnimationFrame(() => grip.focus());
  };
  const choose = () => {
    state.layer = id;
    state.select({ region: state.region });
    host.refresh();
  };
  return html`<li class=${isActive ? 'active' : ''} ${ref(isActive ? reveal : undefined)}>
    <button
      class="bare grip"
      aria-label="Move ${id}"
      title="Drag, or press the up and down arrows"
      @pointerdown=${(press: PointerEvent) => dragToReorder(press, 'li', 'y', moveTo)}
      @keydown=${step}
    >
      ${icon('grip')}
    </button>
    <button
      class="bare name"
      aria-pressed=${isActive}
      title=${id}
      @click=${choose}
      @dblclick=${() => renameLayer(host)}
    >
      <span>${id}</span>
    </button>
    ${button(hidden ? 'hidden' : 'shown', `Hide ${id}`, flip('hidden', hidden ? 'Show' : 'Hide'), { pressed: hidden })}
    ${button(locked ? 'lock' : 'unlocked', `Lock ${id}`, flip('locked', locked ? 'Unlock' : 'Lock'), { pressed: locked })}
  </li>`;
}

function opacitySlider(host: LayoutHost, { layer, index }: PlacedLayer): TemplateResult {
  const percent = Math.round(layer.opacity * 100);
  const slide = (event: Event) =>
    host.commit(
      'Fade a layer',
      [{ op: 'set', path: layerPath(index, 'opacity'), value: Number(inputOf(event).value) / 100 }],
      `opacity of ${layer.id}`,
    );
  return html`<label class="setting">
    <span class="muted">Opacity</span>
    <input
      type="range"
      aria-label="Opacity"
      min="0"
      max="100"
      step="5"
      .value=${live(String(percent))}
      @input=${slide}
    />
    <span class="muted" aria-hidden="true">${percent}%</span>
  </label>`;
}

/** Keeps a layer to the squares that have one tile. */
function tileChoice(host: LayoutHost, { layer, index }: PlacedLayer): TemplateResult {
  const { layout, library } = host.editing;
  const path = layerPath(index, 'on');
  const choose = (event: Event) => {
    const { value } = inputOf(event);
    host.commit('Change a layer', [value ? { op: 'set', path, value } : { op: 'remove', path }]);
  };
  const nameOf = (glyph: string) =>
    library.get(layout.roles.tiles, layout.legend[glyph] ?? '')?.name ?? glyph;
  const glyphs = new Set(['', ...Object.keys(layout.legend), layer.on ?? '']);
  return html`<label class="setting">
    <span class="muted">Shows on</span>
    <select aria-label="Shows on" @change=${choose}>
      ${[...glyphs].map((glyph) => html`<option value=${glyph} .selected=${live(glyph === (layer.on ?? ''))}>${glyph ? nameOf(glyph) : 'Any tile'}</option>`)}
    </select>
  </label>`;
}

/** The layers from the top down, with the units among them. */
export function layersPanel(host: LayoutHost): TemplateResult {
  const [active, rows] = [activeLayer(host.editing), panelRowsOf(host.editing.layout)];
  const rowOf = (one: (typeof rows)[number], row: number) =>
    one === 'units'
      ? html`<li class="units" title="The layers above are drawn over the units, and those below under them">
          Units
        </li>`
      : layerRow(host, one, row, !active.isNew && one.index === active.index);
  return html`<section class="layers" aria-label="Layers">
    <header>
      <h3>Layers</h3>
      ${layerCommands(host).map((command) => commandButton(command))}
    </header>
    ${
      rows.length > 1
        ? html`<ul>
            ${repeat(rows, (one) => (one === 'units' ? 0 : one.layer.id), rowOf)}
          </ul>`
        : nothing
    }
    ${active.isNew ? html`<p class="muted">Painting starts a new layer.</p>` : [opacitySlider(host, active), tileChoice(host, active)]}
    ${isImported(host.editing.layout, active) ? html`<p class="caution" role="status">The next import of the map replaces this layer.</p>` : nothing}
  </section>`;
}
