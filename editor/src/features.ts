import type { Game } from '@lairsmith/core';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import './forms/form-view.ts';
import './layouts/gallery.ts';
import './layouts/layout-view.ts';
import { blankLayout } from './layouts/sheet.ts';
import { isMedia } from './media/kinds.ts';
import { listenButton } from './media/listen.ts';
import { soundStarter } from './media/sound-starter.ts';
import './problems/problems.ts';
import type { Extension } from './session/extension.ts';
import { panels, pickingFields, starters, titleButtons, views } from './session/points.ts';
import { standardImporters } from './sharing/import.ts';
import { mountedStage } from './stage/mounted-stage.ts';
import './table/table-view.ts';
import './text/text-view.ts';
import './waves/waves-view.ts';

const layouts = [
  views.of(
    {
      label: 'Layout',
      render: (session) =>
        session.definition?.kind.name === 'layouts' &&
        html`<ls-layout .session=${session} .definition=${session.definition}></ls-layout>`,
    },
    {
      label: 'Gallery',
      render: (session) =>
        session.target.at === 'kind' &&
        session.target.kind === 'layouts' &&
        html`<ls-gallery .session=${session}></ls-gallery>`,
    },
  ),
  starters.of((kind, library) => (kind.name === 'layouts' ? blankLayout(library) : undefined)),
];

const timeline = views.of({
  label: 'Timeline',
  render: (session) =>
    session.definition?.kind.name === 'waves' &&
    html`<ls-waves .session=${session} .definition=${session.definition}></ls-waves>`,
});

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
  ...layouts,
  timeline,
  form,
  pickingFields.of('tags', 'weight'),
  ...sounds,
];

/** Those that come after a game's. */
export const trailingFeatures = (game: Game): Extension[] => [
  table,
  text,
  problems,
  ...mountedStage(game),
  standardImporters(game),
];
