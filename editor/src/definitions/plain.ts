import { isFields, type JsonEdit, type Path } from '@lairsmith/packs';

/** A JSON object. */
export type Fields = Readonly<Record<string, unknown>>;

/** A value if it is an object, else an empty one. Text being edited may hold anything anywhere. */
export const asFields = (value: unknown): Fields => (isFields(value) ? value : {});

/** A value if it is a list, else an empty one. */
export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** A value if it is a number. */
export const asNumber = (value: unknown, fallback = 0): number =>
  typeof value === 'number' ? value : fallback;

/** A value if it is a string. */
export const asString = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

/** The value at a path, by own keys alone. */
export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (inner, key) =>
      typeof inner === 'object' && inner !== null && Object.hasOwn(inner, key)
        ? Reflect.get(inner, key)
        : undefined,
    value,
  );

/** Whether two JSON values are equal, in whatever order their keys are. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (!isFields(a) || !isFields(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(valueAt(a, [key]), valueAt(b, [key])));
}

function editedAt(container: unknown, edit: JsonEdit, depth: number): unknown {
  const key = edit.path[depth];
  if (key === undefined) return 'value' in edit ? edit.value : undefined;
  const isLast = depth === edit.path.length - 1;
  const inner = () => editedAt(valueAt(container, [key]), edit, depth + 1);
  if (typeof key === 'number') {
    const list = asList(container);
    if (!isLast || edit.op === 'set') return list.toSpliced(key, 1, inner());
    if (edit.op === 'insert') return list.toSpliced(key, 0, edit.value);
    const without = list.toSpliced(key, 1);
    return edit.op === 'move' ? without.toSpliced(edit.to, 0, list[key]) : without;
  }
  const entries = Object.entries(asFields(container));
  if (isLast && edit.op === 'remove') return Object.fromEntries(entries.filter(([name]) => name !== key));
  if (isLast && edit.op === 'rename') {
    return Object.fromEntries(entries.map(([name, value]) => [name === key ? edit.key : name, value]));
  }
  return { ...asFields(container), [key]: inner() };
}

/** What edits make of plain data. The original is left as it is. */
export const edited = (value: unknown, edits: readonly JsonEdit[]): unknown =>
  edits.reduce((current, edit) => editedAt(current, edit, 0), value);

/** The first of `stem`, `stem-2`, `stem-3` and so on that is free. */
export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  const root = stem.replace(/-\d+$/, '');
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${root}-${number}`;
  return name;
}

/** An id that no item of a list has. */
export const freeItemId = (stem: string, items: readonly unknown[]): string =>
  freeName(stem, (name) => items.some((item) => valueAt(item, ['id']) === name));
