import { editJson } from '@lairsmith/packs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, textOf } from './bytes.ts';
import type { Contents, FileRef } from './storage.ts';
import { FakeBrowser, type Tab } from './testing/browser.ts';
import { MemoryStorage } from './testing/memory.ts';

// Every write puts a word that is new into one of a file's slots. A word may vanish only if a writer who saw it
// there replaced it: by an edit, by undoing their own step, or by a choice in a conflict.
const PATHS = ['a.json', 'b.json'];
const SLOTS = [['rows', 0], ['rows', 1], ['rows', 2], ['rows', 3], ['x'], ['y']];
const START = `${JSON.stringify({ rows: ['.', '.', '.', '.'] }, null, 2)}\n`;

function slotsOf(bytes: Contents): (string | undefined)[] {
  const { rows, x, y } = JSON.parse(bytes ? textOf(bytes)! : START) as {
    rows: string[];
    x?: string;
    y?: string;
  };
  expect(rows).toHaveLength(4);
  return [...rows, x, y].map((word) => (word === '.' ? undefined : word));
}

const action = fc.record({
  does: fc.constantFrom(
    ...(['edit', 'edit', 'edit', 'edit', 'outside', 'outside', 'undo', 'undo', 'redo'] as const),
    ...(['choose', 'reload', 'close', 'fault', 'wait', 'wait'] as const),
  ),
  tab: fc.nat(1),
  path: fc.constantFrom('a.json', ...PATHS),
  slot: fc.nat(SLOTS.length - 1),
  side: fc.constantFrom('mine', 'theirs'),
  fault: fc.constantFrom(undefined, 'stopped', 'refuse', 'lose the answer'),
  tasks: fc.nat(30),
});
type Action = typeof action extends fc.Arbitrary<infer Value> ? Value : never;

class Trial {
  readonly browser = new FakeBrowser();
  readonly tabs: (Tab | undefined)[] = [];
  /** For each word, where it was written, and how many writers have replaced it and not put it back. */
  readonly words = new Map<string, { path: string; slot: number; replaced: number }>();
  /** The words that each tab wrote, or chose between. */
  readonly own = new Map<Tab, Set<string | undefined>>();
  /** In the static editor, the outside writer is a third tab. */
  outsider!: Tab;
  pack = '';

  constructor(readonly server: MemoryStorage | undefined) {}

  async start(): Promise<void> {
    this.outsider = await this.browser.open(this.server);
    const { workspace, storage } = this.outsider.saver;
    this.pack = workspace.packs.at(-1)!.key;
    await storage.write(this.file('a.json'), bytesOf(START));
    if (this.server) this.outsider.close();
    for (const index of [0, 1]) await this.open(index);
  }

  file = (path: string): FileRef => ({ pack: this.pack, path });

  async open(index: number): Promise<void> {
    if (this.server?.fault === 'stopped') this.server.fault = undefined;
    const tab = await this.browser.open(this.server);
    this.own.set(tab, new Set());
    this.tabs[index] = tab;
  }

  /** Notes that a writer knowingly went from one state of a file to another, and gives the words that went. */
  note(before: Contents, after: Contents, putsBack = true): string[] {
    const [old, next] = [slotsOf(before), slotsOf(after)];
    for (const word of next) if (putsBack && word && !old.includes(word)) this.words.get(word)!.replaced--;
    const gone = old.filter((word) => word !== undefined).filter((word) => !next.includes(word));
    for (const word of gone) this.words.get(word)!.replaced++;
    return gone;
  }

  written(bytes: Contents, { path, slot }: Action): [word: string, bytes: Uint8Array] {
    const word = `word ${this.words.size}`;
    this.words.set(word, { path, slot, replaced: 1 });
    const text = editJson(bytes ? textOf(bytes)! : START, [{ op: 'set', path: SLOTS[slot]!, value: word }]);
    return [word, bytesOf(text)];
  }

  async writeOutside(step: Action): Promise<void> {
    const { storage } = this.outsider.saver;
    const current = (this.server ?? (await storage.read()).at(-1)!).files.get(step.path);
    const [, bytes] = this.written(current?.bytes, step);
    const result = this.server
      ? this.server.set(step.path, bytes)
      : await storage.write(this.file(step.path), bytes, current?.version);
    if (result !== 'stale') this.note(current?.bytes, bytes);
  }

  edit(tab: Tab, step: Action): void {
    const { workspace } = tab.saver;
    const [file, before] = [this.file(step.path), workspace.bytes(this.file(step.path))];
    const [word, bytes] = this.written(before, step);
    workspace.transact('Edit', (change) => change.write(file, bytes), step.side === 'mine' ? tab : undefined);
    for (const one of [word, ...this.note(before, bytes)]) this.own.get(tab)!.add(one);
  }

  replay(tab: Tab, does: 'undo' | 'redo', { side }: Action): void {
    const { workspace } = tab.saver;
    const states = () => PATHS.map((path) => workspace.bytes(this.file(path)));
    const before = states();
    const conflicts = workspace[does]();
    for (const conflict of conflicts) this.see(tab, conflict.mine, conflict.theirs);
    if (conflicts.length > 0) workspace[does](conflicts.map((one) => ({ file: one.file, bytes: one[side] })));
    for (const [index, after] of states().entries())
      for (const word of this.note(before[index], after)) expect(this.own.get(tab)).toContain(word);
  }

  see(tab: Tab, mine: Contents, theirs: Contents): void {
    const [left, right] = [slotsOf(mine), slotsOf(theirs)];
    for (const [slot, word] of left.entries())
      if (word !== right[slot]) this.own.get(tab)!.add(word).add(right[slot]);
  }

  choose(tab: Tab, side: Action['side']): void {
    for (const file of tab.saver.conflicts) {
      const conflict = tab.saver.conflictIn(file)!;
      this.see(tab, conflict.mine, conflict.theirs);
      this.note(conflict[side === 'mine' ? 'theirs' : 'mine'], conflict[side], false);
      tab.saver.resolve(file, side);
    }
  }

  close(index: number): void {
    expect(this.tabs[index]?.saver.draftsKept).not.toBe(false);
    this.tabs[index]?.close();
    this.tabs[index] = undefined;
  }

  async act(step: Action): Promise<void> {
    const { does } = step;
    const tab = this.tabs[step.tab];
    if (does === 'outside') await this.writeOutside(step);
    else if (does === 'fault' && this.server) this.server.fault = step.fault;
    else if (does === 'close' || does === 'reload') this.close(step.tab);
    else if (!tab) await this.open(step.tab);
    else if (does === 'edit') this.edit(tab, step);
    else if (does === 'undo' || does === 'redo') this.replay(tab, does, step);
    else if (does === 'choose') this.choose(tab, step.side);
    if (does === 'reload') await this.open(step.tab);
    if (does === 'wait') this.server?.changed.send();
    // So a rewrite is told of at once, or long after others have overtaken it.
    else
      for (const rewrite of this.server?.untold.splice(0, step.slot) ?? [])
        this.server?.changed.send([rewrite]);
    if (does === 'wait' || step.tasks % 2) await this.browser.pass(step.tasks);
  }

  /** Closes all, and lets a new tab save what is left. */
  async finish(side: Action['side']): Promise<void> {
    for (const index of [0, 1]) this.close(index);
    this.outsider.close();
    if (this.server) this.server.fault = undefined;
    await this.open(0);
    const tab = this.tabs[0]!;
    for (let round = 0; round < 50 && (await this.browser.drafts()) > 0; round++) {
      this.choose(tab, side);
      await this.browser.pass(60);
    }
    await tab.saver.sync();
    expect([tab.saver.unsaved, await this.browser.drafts()]).toEqual([[], 0]);
    for (const path of PATHS) {
      const slots = slotsOf((await tab.saver.storage.read()).at(-1)!.files.get(path)?.bytes);
      expect(slotsOf(tab.saver.workspace.bytes(this.file(path)))).toEqual(slots);
      for (const [word, place] of this.words) {
        if (place.path === path && (place.replaced <= 0 || slots.includes(word)))
          expect(slots[place.slot]).toBe(word);
      }
    }
  }
}

test.each(['with a server', 'as a static site'])(
  '%s, two tabs and an outside writer lose nothing',
  async (mode) => {
    const steps = fc.array(action, { minLength: 10, maxLength: 50, size: 'max' });
    const property = fc.asyncProperty(steps, fc.constantFrom('mine', 'theirs'), async (actions, side) => {
      const trial = new Trial(mode === 'with a server' ? new MemoryStorage({}) : undefined);
      try {
        await trial.start();
        for (const step of actions) await trial.act(step);
        await trial.finish(side);
      } finally {
        trial.browser.quit();
      }
    });
    await fc.assert(property);
  },
);
