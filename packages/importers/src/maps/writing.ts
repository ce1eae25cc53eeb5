import { equal, isFields } from '@lairsmith/packs';
import { addEdit, type Edits, type Written } from '../target.ts';
import type { WrittenLayer } from './decorating.ts';
import type { Fields, LayoutKind } from './layout-kind.ts';
import { withRequired } from './required.ts';

/** Where a layout goes, and what is there already. */
interface Destination {
  file: string;
  key: string;
  /** For a new one. */
  name: string;
  entry: Written | undefined;
  old: Fields | undefined;
}

/** `next` as it should be written: what has not changed stays as the file has it, and nothing is said that goes without saying. */
function rewritten(written: unknown, old: unknown, next: unknown): unknown {
  if (equal(old, next)) return written;
  if (Array.isArray(next)) {
    const isParallel = Array.isArray(written) && Array.isArray(old) && written.length === old.length;
    return next.map((item: unknown, index) =>
      isParallel ? rewritten(written[index], old[index], item) : rewritten(undefined, undefined, item),
    );
  }
  if (!isFields(next)) return next;
  const [was, had] = [isFields(old) ? old : {}, isFields(written) ? written : {}];
  const entries = Object.entries(next).map(
    ([key, value]) => [key, rewritten(had[key], was[key], value)] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined && !equal(value, [])));
}

/** Adds the edits that give a layout some finished fields and its layers. Gives the words for what it had to fill in. */
export function writeLayout(
  edits: Edits,
  { file, key, name, entry, old }: Destination,
  merged: Fields,
  layers: WrittenLayer[] | undefined,
  kind: LayoutKind,
): string[] {
  const { schema, singulars } = kind;
  const filled = new Set<string>();
  if (!old)
    addEdit(
      edits,
      file,
      [key],
      withRequired(schema, rewritten(undefined, undefined, { name, ...merged }), kind, filled),
    );
  for (const [field, value] of old ? Object.entries(merged) : []) {
    if (equal(old?.[field], value)) continue;
    const next = rewritten(entry?.value[field], old?.[field], value);
    addEdit(edits, file, [key, field], withRequired(schema.properties?.[field] ?? {}, next, kind, filled));
    for (const [singular, plural] of Object.entries(singulars))
      if (plural === field) addEdit(edits, file, [key, singular], undefined);
  }
  if (layers && !equal(entry?.value.decoration ?? [], layers))
    addEdit(edits, file, [key, 'decoration'], layers.length > 0 ? layers : undefined);
  return [...filled];
}
