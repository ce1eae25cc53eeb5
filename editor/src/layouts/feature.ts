import { layoutRolesOf } from '@lairsmith/packs';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Extension } from '../session/extension.ts';
import { startQuestions } from '../session/new-definition.ts';
import { starters, views } from '../session/points.ts';
import { blankLayout, emptyRoom, LEAST_SIDE, usualSize } from './blank-layout.ts';
import { sizeFields, sizeIn } from './size-fields.ts';
import './gallery.ts';
import './layout-view.ts';

/** The canvas, the gallery and a first room, for each kind that has a tile grid. */
export const layoutFeatures: readonly Extension[] = [
  views.of(
    {
      label: 'Layout',
      render(session) {
        const { definition } = session;
        const roles = definition && layoutRolesOf(definition.kind);
        return (
          roles &&
          html`${keyed(roles, html`<ls-layout .session=${session} .definition=${definition} .roles=${roles}></ls-layout>`)}`
        );
      },
    },
    {
      label: 'Gallery',
      render(session) {
        const { target, game } = session;
        const kind = game.kinds.find(({ name }) => target.at === 'kind' && name === target.kind);
        const roles = kind && layoutRolesOf(kind);
        return roles && html`<ls-gallery .session=${session} .roles=${roles}></ls-gallery>`;
      },
    },
  ),
  starters.of(blankLayout),
  startQuestions.of((kind, library) => {
    const roles = layoutRolesOf(kind);
    return (
      roles && {
        body: sizeFields(usualSize(roles, library), LEAST_SIDE),
        fields: (answer) => emptyRoom(roles, sizeIn(answer), library),
      }
    );
  }),
];
