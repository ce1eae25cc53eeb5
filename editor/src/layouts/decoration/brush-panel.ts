import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { asFields } from '../../definitions/plain.ts';
import { definitionOptions } from '../../forms/pickers.ts';
import { picture } from '../../media/picture.ts';
import type { Session } from '../../session/session.ts';
import { button } from '../../ui/buttons.ts';
import { choose } from '../../ui/chooser.ts';
import { commandButton } from '../../ui/command.ts';
import { inputOf } from '../../ui/element.ts';
import { icon } from '../../ui/icons.ts';
import type { LayoutHost } from '../commands.ts';
import { brushInHand, firstBrushOf, type Brush } from './brush.ts';
import { turnCommands } from './commands.ts';
import './sheet-picker.ts';

const USING_BRUSH = ['brush', 'line', 'rectangle', 'fill', 'place'];
const [LEAST_ZOOM, MOST_ZOOM] = [0.5, 16];
const TILINGS: Record<string, string> = { vary: 'Varied frames', join: 'Joined pieces' };

/** The choice between the chosen frame, the sprite's own tiling and its animations. */
function showsSelect({ library }: Session, brush: Brush, take: (brush: Brush) => void): unknown {
  const { sprite, frame = 0 } = brush;
  const { animations, tiling } = library.get('sprites', sprite)?.inGame ?? {};
  // A cell's word cannot hold a space or a slash.
  const names = Object.keys(asFields(animations)).filter((name) => /^[^\s/]+$/.test(name));
  const own = TILINGS[String(tiling)];
  const choices: [string, Brush][] = [
    ['The chosen frames', { sprite, frame }],
    ...(own ? [[own, { sprite }] as [string, Brush]] : []),
    ...names.map((animation): [string, Brush] => [`Animation: ${animation}`, { sprite, animation }]),
  ];
  if (choices.length === 1) return nothing;
  const animation = brush.animation ?? (own ? undefined : 'idle');
  const current =
    brush.frame === undefined ? choices.findLastIndex(([, one]) => one.animation === animation) : 0;
  return html`<select
    aria-label="What the brush shows"
    @change=${(event: Event) => take(choices[Number(inputOf(event).value)]![1])}
  >
    ${choices.map(([label], index) => html`<option value=${index} .selected=${live(index === current)}>${label}</option>`)}
  </select>`;
}

/** The sheet from which the brush is taken, and the buttons that flip it, turn it and take it off the grid. */
export function brushPanel(session: Session, host: LayoutHost): TemplateResult {
  const { state, library } = host.editing;
  const brush = brushInHand(host.editing);
  const sprite = brush && library.get('sprites', brush.sprite);
  if (!brush || !sprite) return html`<p class="muted">Drop a picture on the editor to decorate with it.</p>`;
  const change = (settings: Partial<typeof state>) => {
    Object.assign(state, settings);
    host.refresh();
  };
  const take = (taken: Brush) =>
    change({ brush: taken, tool: USING_BRUSH.includes(state.tool) ? state.tool : 'brush' });
  const search = async () => {
    const option = await choose('Decorate with', definitionOptions(session, 'sprites'));
    if (option) take(firstBrushOf(option.value, session.library));
  };
  const zoom = (factor: number) => () =>
    change({ sheetZoom: Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, state.sheetZoom * factor)) });
  const isFree = state.tool === 'place';
  return html`<section class="frames" aria-label="Brush">
    <header>
      <button class="picker" aria-label="Sheet: ${sprite.name}" title=${sprite.id} @click=${search}>
        ${picture(session, sprite)}<span>${sprite.name}</span>${icon('down')}
      </button>
      ${button('zoomOut', 'Smaller frames', zoom(1 / Math.SQRT2))}${button('add', 'Larger frames', zoom(Math.SQRT2))}
    </header>
    <div class="turns">
      ${turnCommands(host).map((command) => commandButton({ ...command, run: () => (command.run(), host.refresh()) }))}
      <button
        aria-pressed=${isFree}
        title="Stamps anywhere (O)"
        @click=${() => change({ tool: isFree ? 'brush' : 'place' })}
      >
        Off grid
      </button>
    </div>
    ${showsSelect(session, brush, take)}
    <ls-sheet-picker
      .session=${session}
      .brush=${brush}
      .take=${take}
      .zoom=${state.sheetZoom}
    ></ls-sheet-picker>
  </section>`;
}
