import { button, inputOf, timelineExtensions, type Session } from '@lairsmith/editor/toolkit';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { playtestOf } from '../playtest/playtest.ts';
import './charts.ts';
import { layoutsFor } from './homes.ts';
import { plannerAt } from './preview.ts';
import './waves.css';

function depthSlider(session: Session): TemplateResult {
  const playtest = playtestOf(session);
  const deepest = playtest.deepest(session.library);
  return html`<label class="depth" title="The campaign has a room for each depth up to ${deepest}">
    Depth
    <input
      type="range"
      aria-label="Depth of the preview"
      min="1"
      max=${deepest}
      .value=${live(String(playtest.depth))}
      @input=${(event: Event) => playtest.choose({ depth: Number(inputOf(event).value) })}
    />
    <b>${playtest.depth}</b>
  </label>`;
}

const choicesFor = (session: Session, set: string) =>
  playtestOf(session).choicesFor(set, session.loading.good);

/** What Lair adds to the wave timeline: its planner, the depth, playing from a wave, and the threat charts. */
export const timelineFeature = timelineExtensions.of({
  kind: 'waves',
  planner: (session, value) => plannerAt(session, value, playtestOf(session).depth),
  lanes: (session, { id }) => ({
    layout: session.library.get('layouts', choicesFor(session, id).layout ?? ''),
    note: ', where Play tries these waves',
  }),
  layoutsOf: (session, set) => layoutsFor(set, session.library, playtestOf(session).choices),
  options: depthSlider,
  waveButtons: (session, { id }, wave) =>
    button('play', `Play from wave ${wave + 1}`, () =>
      playtestOf(session).play(session, { ...choicesFor(session, id), wave }),
    ),
  details: (session, set, wave) =>
    html`<ls-threat-charts
      class="charts"
      role="group"
      aria-label="Charts"
      tabindex="0"
      .session=${session}
      .set=${set}
      .wave=${wave}
    ></ls-threat-charts>`,
});
