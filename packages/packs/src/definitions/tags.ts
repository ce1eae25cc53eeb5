import { identical, type Fields } from '../values.ts';
import type { Built } from './build.ts';
import type { Table } from './table.ts';

const known = new WeakMap<Table, ReadonlySet<string>>();

/** A definition's lists of tags: as it ends up, and before a patch of a tag could take that off again. */
const listsOf = ({ value, inheritance }: Built) => [(value as Fields).tags, inheritance.fields.tags];

/** The tags of a kind's definitions. */
export function tagsOf(table: Table): ReadonlySet<string> {
  if (known.has(table)) return known.get(table)!;
  const tags = new Set<string>();
  const add = (list: unknown) => {
    if (typeof list === 'string') tags.add(list);
    else if (Array.isArray(list))
      for (let at = 0; at < list.length; at++) if (typeof list[at] === 'string') tags.add(list[at]);
  };
  for (const built of table.built.values())
    if (built.define.action !== 'template') listsOf(built).forEach(add);
  known.set(table, tags);
  return tags;
}

/** Hands the tags on to a revised table, if none of its revised definitions has others than before. */
export function keepTags(previous: Table, next: Table, revised: ReadonlyMap<Built, Built>): void {
  const tags = known.get(previous);
  if (tags && [...revised].every(([old, built]) => identical(listsOf(old), listsOf(built))))
    known.set(next, tags);
}
