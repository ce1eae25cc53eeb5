import type { CheckContext, Finding, Kind } from '../kind.ts';
import { didYouMean } from '../suggest.ts';
import { isFields, type Fields } from '../values.ts';
import { itemOf, kindNamedBy, timelineRolesOf } from './read.ts';

const MOST_LISTED = 12;

const objectsIn = (list: unknown): Fields[] =>
  (Array.isArray(list) ? list : []).map((item: unknown) => (isFields(item) ? item : {}));

/** The fields of a kind that name one or more definitions of another. */
export const linksTo = ({ schema }: Kind, other: string): string[] =>
  Object.entries(schema.properties ?? {}).flatMap(([key, field]) =>
    kindNamedBy(itemOf(field)) === other ? key : [],
  );

/** Whether one of some fields of a definition names an id. */
export const isLinked = (definition: Fields, keys: readonly string[], id: string): boolean =>
  keys.some((key) => [definition[key]].flat().includes(id));

function hintFor(name: string, known: readonly string[]): string | undefined {
  const listed = known
    .slice(0, MOST_LISTED)
    .map((id) => `"${id}"`)
    .join(', ');
  return (
    didYouMean(name, known) ??
    (listed ? `There are: ${listed}${known.length > MOST_LISTED ? ' and more' : ''}.` : undefined)
  );
}

/**
 * For a kind whose groups come from points, the check that those exist: in each layout that names the waves or that
 * they name, or with no such layout, in any. It only warns, since a game may make points of its own as it runs.
 */
export function pointCheckOf(kind: Kind, kinds: readonly Kind[]) {
  const { waves, groups, points } = timelineRolesOf(kind) ?? {};
  const layoutKind = kinds.find(({ name }) => name === points?.kind);
  if (!waves || !groups?.at || !points || !layoutKind) return undefined;
  const { at, list } = groups;
  const [forth, back] = [linksTo(kind, points.kind), linksTo(layoutKind, kind.name)];
  const idsIn = (layout: Fields) =>
    objectsIn(layout[points.field]).flatMap(({ id }) => (typeof id === 'string' ? id : []));

  return function* (set: Fields, { id, content }: CheckContext): Generator<Finding> {
    const uses = objectsIn(set[waves.list]).flatMap((wave, waveIndex) =>
      objectsIn(wave[list]).flatMap(({ [at]: name }, index) =>
        typeof name === 'string' && name !== ''
          ? { name, path: [waves.list, waveIndex, list, index, at] }
          : [],
      ),
    );
    if (uses.length === 0) return;
    const layouts = Object.entries((content[points.kind] ?? {}) as Record<string, Fields>);
    const homes = layouts.filter(([layoutId, layout]) =>
      layoutKind === kind ? layoutId === id : isLinked(layout, back, id) || isLinked(set, forth, layoutId),
    );
    for (const { name, path } of layouts.length > 0 ? uses : []) {
      const has = ([, layout]: [string, Fields]) => idsIn(layout).includes(name);
      const home = homes.find((one) => !has(one));
      if (!home && (homes.length > 0 || layouts.some(has))) continue;
      yield {
        severity: 'warning',
        code: 'unknown-point',
        message: home
          ? `These waves are played in "${home[0]}", which has no "${name}" among its ${points.field}.`
          : `None of the ${points.kind} has "${name}" among its ${points.field}.`,
        hint: hintFor(name, [...new Set((home ? [home] : layouts).flatMap(([, layout]) => idsIn(layout)))]),
        path,
        involves: home && [{ kind: points.kind, id: home[0], path: [points.field] }],
      };
    }
  };
}
