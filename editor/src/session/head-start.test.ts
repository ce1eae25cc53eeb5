import { beforeEach, expect, test, vi } from 'vitest';
import { bytesOf } from '../workspace/bytes.ts';
import { Workspace } from '../workspace/workspace.ts';
import { HeadStart } from './head-start.ts';

const file = { pack: 'mod', path: 'a.json' };
let page: EventTarget;
let frames: (() => void)[];
let workspace: Workspace;
let headStart: HeadStart;

beforeEach(() => {
  [page, frames, workspace] = [new EventTarget(), [], new Workspace()];
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('requestAnimationFrame', (callback: () => void) => frames.push(callback));
  workspace.setPacks([{ key: 'mod', label: 'mod', files: new Map() }]);
  headStart = new HeadStart(workspace);
  return () => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  };
});

const type = () => workspace.transact('Type', (change) => change.write(file, 'mine'));

test("the panels do not wait after the user's own edit", () => {
  type();
  expect(headStart.over).toBeUndefined();
});

test.each<[string, () => unknown]>([
  ['the next frame', () => frames[0]!()],
  ['a key', () => page.dispatchEvent(new Event('keydown'))],
  ['a press', () => page.dispatchEvent(new Event('pointerdown'))],
  ["the user's own edit", type],
  ['a while with no frame', () => vi.advanceTimersByTime(100)],
])("after another writer's change, the panels wait until %s", async (_, end) => {
  workspace.receive([{ file, bytes: bytesOf('theirs') }]);
  await vi.advanceTimersByTimeAsync(10);
  expect(headStart.over).toBeDefined();
  end();
  await vi.advanceTimersByTimeAsync(1);
  expect(headStart.over).toBeUndefined();
});
