import type { Game } from '@lairsmith/core';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import './forms/form-view.ts';
import { generalTopics } from './help/topics.ts';
import { layoutFeatures } from './layouts/feature.ts';
import { isMedia } from './media/kinds.ts';
import { listenButton } from './media/listen.ts';
import { soundStarter } from './media/sound-starter.ts';
import './problems/problems.ts';
import type { Extension } from './session/extension.ts';
import { creators } from './session/new-definition.ts';
import { panels, pickingFields, starters, titleButtons, views } from './session/points.ts';
import { pickFiles, standardImporters } from './sharing/import.ts';
import { sheetView } from './sheets/sheet-view.ts';
import { mountedStage } from './stage/mounted-stage.ts';
import { startPage } from './start/start-page.ts';
import './table/table-view.ts';
import './text/text-view.ts';
import { translationPage } from './translation/translation-page.ts';
import { pointRenames, timeline } from './waves/feature.ts';

const form = views.of({
  label: 'Form',
  render: (session) =>
    session.definition && html`<ls-form .session=${session} .definition=${session.definition}></ls-form>`,
});

const table = views.of({
  label: 'Table',
  render: (session) =>
    session.target.at === 'kind' &&
    html`<ls-table .session=${session} kind=${session.target.kind}></ls-table>`,
});

const text = views.of({
  label: 'Text',
  isText: true,
  render(session) {
    const { target, definition } = session;
    const file = target.at === 'file' ? target.file : (definition?.own ?? definition?.origin)?.file;
    const position = () =>
      target.at === 'file' ? target.position : definition && session.positionOf(definition);
    return (
      file &&
      html`<ls-text
        .session=${session}
        .file=${file}
        .position=${guard([target, file.pack], position)}
      ></ls-text>`
    );
  },
});

const problems = panels.of({
  label: 'Problems',
  render: (session) => html`<ls-problems .session=${session}></ls-problems>`,
  badge: ({ diagnostics }) => diagnostics.length,
  news: ({ loading, fault }) => loading.latest.dropped.length > 0 || fault !== undefined,
});

const sprites = creators.of({
  suits: (kind) => isMedia(kind, 'sprites'),
  create: (session) => pickFiles(session),
});

const sounds = [
  titleButtons.of((session) =>
    session.definition && isMedia(session.definition.kind, 'sounds')
      ? listenButton(session, session.definition.id, true)
      : nothing,
  ),
  starters.of(soundStarter),
];

/** The editor's own features that come before a game's, as tabs do. */
export const leadingFeatures: readonly Extension[] = [
  startPage,
  translationPage,
  ...layoutFeatures,
  timeline,
  pointRenames,
  sheetView,
  form,
  pickingFields.of('tags', 'weight'),
  sprites,
  ...sounds,
];

/** Those that come after a game's. */
export const trailingFeatures = (game: Game): Extension[] => [
  table,
  text,
  problems,
  ...mountedStage(game),
  standardImporters(game),
  generalTopics(game),
];
