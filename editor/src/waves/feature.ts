import { timelineRolesOf } from '@lairsmith/packs';
import { html } from 'lit';
import { views } from '../session/points.ts';
import { editFollowers } from '../session/session.ts';
import { layoutsOf } from './lanes.ts';
import { followPoint } from './point-renames.ts';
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

/** Groups follow the point that they come from when it is renamed. */
export const pointRenames = editFollowers.of((session, edit, note) =>
  session.game.kinds
    .flatMap((kind) => timelineRolesOf(kind) ?? [])
    .flatMap((roles) =>
      followPoint(roles, edit, session.library, (set) => layoutsOf(session, roles, set), note),
    ),
);
