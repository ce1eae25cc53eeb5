import { isNeeded, isLinked, linksTo, layoutRolesOf, type TimelineRoles } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { singular, wordsOf } from '../definitions/names.ts';
import { asFields, asList, asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';
import { extensionFor } from './extension.ts';

/** The lanes of a wave set. */
export interface Lanes {
  /** The ids of the points that groups may come from. */
  ids: readonly string[];
  /** What one of those points is called. */
  noun: string;
  /** A group may name no point. */
  isOptional: boolean;
  /** Where the points are from, as a sentence. Empty when there is no layout to take them from. */
  source: string;
}

/** The layouts that a set may be played in: those that name it or that it names, or else all. */
export function layoutsOf(session: Session, roles: TimelineRoles, set: Definition): Definition[] {
  const given = extensionFor(session, roles).layoutsOf?.(session, set);
  if (given || !roles.points) return given ?? [];
  if (roles.points.kind === roles.kind) return [set];
  const names = (from: Definition, to: Definition) =>
    isLinked(from.value, linksTo(from.kind, to.kind.name), to.id);
  const all = session.library.usable(roles.points.kind);
  const linked = all.filter((one) => names(one, set) || names(set, one));
  return linked.length > 0 ? linked : all;
}

/** The lanes that a set's timeline has. */
export function lanesOf(session: Session, roles: TimelineRoles, set: Definition): Lanes {
  const {
    points,
    group,
    groups: { at },
  } = roles;
  const isOptional =
    at === undefined || (!isNeeded(group, at) && group.properties?.[at]?.default === undefined);
  if (!points) return { ids: [], noun: at ?? 'point', isOptional, source: '' };
  const { layout, note } = extensionFor(session, roles).lanes?.(session, set) ?? {
    layout: layoutsOf(session, roles, set)[0],
    note: '',
  };
  const role = layoutRolesOf(session.library.kind(points.kind))?.markers.find(
    ({ field }) => field === points.field,
  );
  return {
    ids: asList(layout?.value[points.field]).flatMap((point) => asString(asFields(point).id) ?? []),
    noun: role?.label.toLowerCase() ?? singular(points.field),
    isOptional,
    source: layout
      ? `The lanes are the ${wordsOf(points.field).toLowerCase()} of ${layout.name}${note}.`
      : '',
  };
}
