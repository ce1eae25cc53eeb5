import {
  button,
  commands,
  formulaNotes,
  helpTopics,
  overlays,
  panels,
  pickingFields,
  renameFollowers,
  scriptTemplates,
  sessionOf,
  singulars,
  stages,
  starters,
  startKinds,
  titleButtons,
  views,
} from '@lairsmith/editor/toolkit';
import type { ExtendEditor } from '@lairsmith/core';
import { asLair } from '@lair/host';
import { html, nothing } from 'lit';
import { campaignView } from './campaigns/campaign-view.ts';
import { formulaPlot } from './formula-plot.ts';
import { generatedRooms } from './generators/levels-view.ts';
import { HELP_TOPICS, START_KINDS } from './introduction.ts';
import './lab/forecast-panel.ts';
import { heat } from './lab/heat.ts';
import { labOf } from './lab/lab.ts';
import './lab/tune-panel.ts';
import { layoutFeatures } from './layouts/extension.ts';
import { playOpen, playtestCommands } from './playtest/commands.ts';
import { playtestOf } from './playtest/playtest.ts';
import { followRenames } from './playtest/renames.ts';
import './playtest/rules-panel.ts';
import './playtest/setup-panel.ts';
import './playtest/stage.ts';
import './playtest/unit-panel.ts';
import { ruleFeatures } from './rules/sentence.ts';
import { followIntoScenarios } from './scenario-renames.ts';
import { behaviorScript, lairStarter } from './starters.ts';
import { timelineFeature } from './waves/extension.ts';

const PLAYABLE = ['layouts', 'waves', 'campaigns'];

const features = [
  stages.of((session) => html`<ls-stage class="stage" .session=${session}></ls-stage>`),
  commands.of(playtestCommands),
  startKinds.of(...START_KINDS),
  helpTopics.of(...HELP_TOPICS),
  titleButtons.of((session) =>
    PLAYABLE.includes(session.definition?.kind.name ?? '')
      ? button('play', 'Play', () => playOpen(session), { primary: true, keys: 'Ctrl+Enter' })
      : nothing,
  ),
  panels.of(
    {
      label: 'Playtest',
      render: (session) => html`<ls-playtest-setup .session=${session}></ls-playtest-setup>`,
    },
    { label: 'Rules', render: (session) => html`<ls-rules .session=${session}></ls-rules>` },
    { label: 'Forecast', render: (session) => html`<ls-forecast .session=${session}></ls-forecast>` },
    {
      label: 'Tune',
      render: (session) => html`<ls-tune .session=${session}></ls-tune>`,
      badge: (session) => Number(labOf(session).tuner.search?.result !== undefined),
    },
    {
      label: 'Unit',
      render: (session) => html`<ls-unit .session=${session}></ls-unit>`,
      news: (session) => playtestOf(session).element?.selectedUnit,
    },
  ),
  views.of({
    label: 'Levels',
    render: (session) =>
      generatedRooms(session.definition).length > 0 &&
      html`<ls-levels .session=${session} .definition=${session.definition}></ls-levels>`,
  }),
  campaignView,
  starters.of(lairStarter),
  scriptTemplates.of({ family: 'behavior', write: behaviorScript }),
  pickingFields.of('minDepth', 'maxDepth'),
  formulaNotes.of(formulaPlot),
  renameFollowers.of(followIntoScenarios),
  overlays.of(heat),
  ...ruleFeatures,
  ...layoutFeatures,
  timelineFeature,
];

/** Adds the playtest, the lab and the rest of Lair's own to the editor. */
const extendEditor: ExtendEditor = (editor) => {
  const session = sessionOf(editor);
  const playtest = playtestOf(session);
  // The lab follows what is opened and edited from the start, whether or not its panels are in sight.
  labOf(session);
  followRenames(session);
  singulars
    .set('waves', 'wave set')
    .set('gold', 'gold rule set')
    .set('immune', 'immunity')
    .set('disables', 'restriction');
  session.extend(...features);
  playtest.start(asLair(session.loading.good), session.library);
};

export default extendEditor;
