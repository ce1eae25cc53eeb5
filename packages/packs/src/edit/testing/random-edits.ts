import fc from 'fast-check';
import type { JsonEdit } from '../edit-json.ts';

type Path = (string | number)[];

const key = fc.constantFrom('a', 'b', 'hp', 'base:thief', '__proto__', 'x"y', '盜賊', '//');
const leaf = fc.oneof(fc.integer(), fc.boolean(), fc.constantFrom(null, '', '/* no */', 'a,b', '#..#', '}'));
const within = (inner: fc.Arbitrary<unknown>) =>
  fc.oneof(
    fc.array(inner, { maxLength: 4 }),
    fc.array(fc.tuple(key, inner), { maxLength: 4 }).map(Object.fromEntries),
  );
const value = fc.oneof(leaf, within(leaf), within(fc.oneof(leaf, within(leaf))));

const GAPS = [
  '',
  '',
  ' ',
  '\n',
  '\n  ',
  '\n\t',
  '\n     ',
  ' // note, }\n',
  ' /* a, ] */ ',
  '/* two\nlines */',
];

function scrawl(data: unknown, roll: () => number): string {
  const gap = () => GAPS[roll() % GAPS.length] ?? '';
  if (typeof data !== 'object' || data === null) return JSON.stringify(data);
  const entries = Object.entries(data).map(([name, item]) => {
    const label = Array.isArray(data) ? '' : `${JSON.stringify(name)}${gap()}:${gap()}`;
    return gap() + label + scrawl(item, roll) + gap();
  });
  const body = entries.join(',') + (entries.length > 0 && roll() % 3 === 0 ? ',' : '') + gap();
  return Array.isArray(data) ? `[${body}]` : `{${body}}`;
}

function pathsOf(data: unknown, path: Path = []): { path: Path; data: unknown }[] {
  if (typeof data !== 'object' || data === null) return [{ path, data }];
  const inner = Object.entries(data).flatMap(([name, item]) =>
    pathsOf(item, [...path, Array.isArray(data) ? Number(name) : name]),
  );
  return [{ path, data }, ...inner];
}

/** What an edit means, worked out on plain data. */
function meaning(data: unknown, edit: JsonEdit, depth = 0): unknown {
  const step = edit.path[depth];
  const entries: [string, unknown][] = Object.entries(data as object);
  const at = entries.findIndex(([name]) => name === String(step));
  const old = entries[at]?.[1];
  if (depth < edit.path.length - 1) entries[at] = [String(step), meaning(old, edit, depth + 1)];
  else if (edit.op === 'set') entries[at < 0 ? entries.length : at] = [String(step), edit.value];
  else if (edit.op === 'insert') entries.splice(Number(step), 0, ['', edit.value]);
  else if (edit.op === 'remove') entries.splice(at, 1);
  else if (edit.op === 'move') entries.splice(edit.to, 0, ...entries.splice(at, 1));
  else entries[at] = [edit.key, old];
  return Array.isArray(data) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function pickEdit(data: unknown, roll: () => number, name: string, fresh: unknown): JsonEdit {
  const containers = pathsOf(data).filter((found) => typeof found.data === 'object' && found.data !== null);
  const { path, data: container } = containers[roll() % containers.length] ?? { path: [], data };
  const keys = Object.keys(container as object);
  const isList = Array.isArray(container);
  const index = roll() % (keys.length || 1);
  const existing = [...path, isList ? index : (keys[index] ?? name)];
  const choice = keys.length > 0 ? roll() % 4 : 0;
  if (choice === 1) return { op: 'set', path: existing, value: fresh };
  if (choice === 2) return { op: 'remove', path: existing };
  if (choice === 3 && isList) return { op: 'move', path: existing, to: roll() % keys.length };
  if (choice === 3 && !keys.includes(name)) return { op: 'rename', path: existing, key: name };
  if (isList) return { op: 'insert', path: [...path, roll() % (keys.length + 1)], value: fresh };
  return { op: 'set', path: [...path, name], value: fresh };
}

/** A file with comments and odd spacing, and edits to it, each with the value it should leave. */
export const editedFile = fc
  .tuple(
    within(value),
    fc.array(fc.tuple(key, value), { minLength: 1, maxLength: 8 }),
    fc.infiniteStream(fc.nat()),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '\uFEFF', '// heading\n'),
  )
  .map(([start, wishes, rolls, newline, heading]) => {
    const roll = () => Number(rolls.next().value);
    const text = `${heading}${scrawl(start, roll)}\n`.replaceAll('\n', newline);
    let data: unknown = start;
    const steps = wishes.map(([name, fresh]) => {
      const edit = pickEdit(data, roll, name, fresh);
      data = meaning(data, edit);
      return { edit, meant: data };
    });
    return { text, newline, steps };
  });
