import { timelineRolesOf } from '@lairsmith/packs';
import { html } from 'lit';
import { views } from '../session/points.ts';
import './waves-view.ts';

/** The timeline, for each kind that has timed groups. */
export const timeline = views.of({
  label: 'Timeline',
  render(session) {
    const { definition } = session;
    const roles = definition && timelineRolesOf(definition.kind);
    return roles && html`<ls-waves .session=${session} .definition=${definition} .roles=${roles}></ls-waves>`;
  },
});
