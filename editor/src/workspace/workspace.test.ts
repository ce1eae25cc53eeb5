import { parseJson } from '@lairsmith/packs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from './bytes.ts';
import { EditError } from './transaction.ts';
import { Workspace } from './workspace.ts';

const a = { pack: 'mod', path: 'a.json' };
const b = { pack: 'mod', path: 'b.json' };

function workspaceOf(bytes: Uint8Array, readOnly?: string): Workspace {
  const workspace = new Workspace();
  workspace.setPacks([{ key: 'mod', label: 'mod', readOnly, files: new Map([[a.path, bytes]]) }]);
  return workspace;
}

test('random edits give the value meant, and undoing all gives the original bytes in any encoding', () => {
  const text = '// 盜賊\r\n{\r\n\t  "x" : [1,2], /* keep */\r\n "y":{ } // last\r\n}';
  const marks = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  const edits = fc.array(fc.tuple(fc.constantFrom('x', 'y', 'z'), fc.option(fc.jsonValue({ maxDepth: 2 }))));
  const property = fc.property(marks, edits, (mark, changes) => {
    const original = bytesOf(text, Uint8Array.from(mark)).slice();
    const workspace = workspaceOf(original);
    const meant: Record<string, unknown> = { x: [1, 2], y: {} };
    for (const [key, value] of changes) {
      const path = [key];
      workspace.transact('Edit', (change) =>
        change.edit(a, [value === null ? { op: 'remove', path } : { op: 'set', path, value }]),
      );
      meant[key] = JSON.parse(JSON.stringify(value)) ?? undefined;
      expect(parseJson(workspace.text(a) ?? '')).toEqual({ ok: true, value: meant });
    }
    const edited = workspace.bytes(a);
    expect(workspace.text(a)).toMatch(/盜賊[^]*keep[^]*last/);
    expect([...(edited ?? [])].slice(0, mark.length)).toEqual(mark);
    while (workspace.undoLabel) workspace.undo();
    expect(workspace.bytes(a)).toEqual(original);
    while (workspace.redoLabel) workspace.redo();
    expect(workspace.bytes(a)).toEqual(edited);
  });
  fc.assert(property);
});

test('a drag over two files is one step, which also takes back the file it made', () => {
  const workspace = workspaceOf(bytesOf('1'));
  const drag = {};
  workspace.transact('Drag', (change) => change.write(a, '2'), drag);
  workspace.transact('Drag', (change) => change.write(b, '3'), drag);
  workspace.undo();
  expect([workspace.text(a), workspace.text(b), workspace.undoLabel]).toEqual(['1', undefined, undefined]);
});

test('a transaction that meets a file that does not parse changes no file', () => {
  const workspace = workspaceOf(bytesOf('{ "x": '));
  const editBoth = () =>
    workspace.transact('Edit', (change) => {
      for (const file of [b, a]) change.edit(file, [{ op: 'set', path: ['x'], value: 1 }]);
    });
  expect(editBoth).toThrow(EditError);
  expect([workspace.text(a), workspace.text(b)]).toEqual(['{ "x": ', undefined]);
});

test('a read-only pack refuses edits with its reason', () => {
  const workspace = workspaceOf(bytesOf('1'), 'It is a zip.');
  expect(() => workspace.transact('Edit', (change) => change.write(a, '2'))).toThrow('It is a zip.');
});

test("an undo that meets another writer's change waits for a choice, which can be taken back", () => {
  const workspace = workspaceOf(bytesOf('1'));
  workspace.transact('Create', (change) => change.write(b, 'mine'));
  workspace.receive([{ file: b, bytes: bytesOf('theirs') }]);
  expect(workspace.undo()).toEqual([{ file: b, mine: undefined, theirs: bytesOf('theirs') }]);
  expect([workspace.text(b), workspace.undoLabel]).toEqual(['theirs', 'Create']);
  workspace.undo([{ file: b, bytes: undefined }]);
  expect(workspace.text(b)).toBeUndefined();
  workspace.redo();
  expect(workspace.text(b)).toBe('theirs');
});
