import { itemOf, kindNamedBy, layoutRolesOf, type TimelineRoles } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { singular, wordsOf } from '../definitions/names.ts';
import { asFields, asList, asString } from '../definitions/plain.ts';
import { isNeeded } from '../definitions/schema.ts';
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

/** The first layout that names a set or that the set names, or else the first of all. */
function homeOf({ library }: Session, kind: string, set: Definition): Definition | undefined {
  const names = (from: Definition, to: Definition) =>
    Object.entries(from.kind.schema.properties ?? {}).some(
      ([key, field]) =>
        kindNamedBy(itemOf(field)) === to.kind.name && [from.value[key]].flat().includes(to.id),
    );
  const all = library.usable(kind);
  return kind === set.kind.name ? set : (all.find((one) => names(one, set) || names(set, one)) ?? all[0]);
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
    layout: homeOf(session, points.kind, set),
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
