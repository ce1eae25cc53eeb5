import { isFields, isWhole, takesNumber, type Content, type HistoryStep, type Kind } from '@lairsmith/packs';
import type { Target, Written } from '../target.ts';
import { valueIn, type Column } from './columns.ts';

/** What a table shows in a cell. */
export interface Shown {
  value: unknown;
  /** Whether the pack writes it so, works it out with operators, or leaves it to a parent or a default. */
  source: 'written' | 'computed' | 'inherited';
}

/** A definition as the game has it. A template, `*` or a tag has none. */
export const finishedOf = ({ game }: Target, kind: Kind, id: string): unknown =>
  (game.content as Content)[kind.name]?.[id];

const isName = ({ path, isText }: Column) => isText && path.join('.') === 'name.en';

/**
 * Gives what each cell of a kind's table shows. A number is the one that writing it would leave unchanged: it is
 * from before the patches of `*`, of tags and of later packs, since those come on top of whatever the cell says.
 */
export function shownIn(
  target: Target,
  kind: Kind,
): (entry: Pick<Written, 'id' | 'value'>, column: Column) => Shown {
  const { game } = target;
  const packs = game.packs.map(({ id }) => id);
  const later = new Set(packs.slice(packs.indexOf(target.pack) + 1));
  const comesOnTop = ({ via, pack }: Pick<HistoryStep, 'via' | 'pack'>) =>
    /^[*#]/.test(via) || later.has(pack);
  // Histories are slow to trace, and most packs need none.
  const mayDiffer = packs
    .flatMap((pack) => game.entriesOf(pack))
    .some(
      (entry) =>
        entry.kind === kind.name && entry.action === 'patch' && comesOnTop({ ...entry, via: entry.id }),
    );

  function ownValue(id: string, column: Column): unknown {
    const steps = mayDiffer ? game.historyOf(kind.name, id, column.path) : [];
    if (!steps.some(comesOnTop)) return valueIn(finishedOf(target, kind, id), column);
    const value = steps.findLast((step) => !comesOnTop(step))?.result ?? column.schema.default;
    return isWhole(column.schema) && typeof value === 'number' ? Math.round(value) : value;
  }

  return ({ id, value: entry }, column) => {
    const written = valueIn(entry, column);
    const isDerived = takesNumber(column.schema)
      ? written === undefined || isFields(written)
      : written === undefined && isName(column);
    const value = isDerived && finishedOf(target, kind, id) ? ownValue(id, column) : undefined;
    if (value === undefined) return { value: written, source: 'written' };
    return { value, source: written === undefined ? 'inherited' : 'computed' };
  };
}
