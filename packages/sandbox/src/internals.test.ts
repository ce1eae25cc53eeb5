// These fail when an upgrade of QuickJS or its library moves a part that it does not promise.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { expect, test } from 'vitest';
import {
  callBare,
  findLiveParts,
  findStepCounter,
  QUICKJS_STEPS_PER_POLL,
  release,
  shortenBareCalls,
} from './internals.ts';

async function open() {
  const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: 256 });
  const context = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newContext();
  const run = (code: string) => context.unwrapResult(context.evalCode(code));
  return { context, run, words: new Int32Array(wasmMemory.buffer) };
}

test('the word that is found is the count of steps to the next poll', async () => {
  const { context, run, words } = await open();
  const counter = findStepCounter(context, words);
  let polls = 0;
  context.runtime.setInterruptHandler(() => ++polls < 0);
  const pollsFrom = (steps: number) => {
    [polls, words[counter]] = [0, steps];
    run('for (let step = 0; step < 100; step++);');
    return polls;
  };
  expect([pollsFrom(QUICKJS_STEPS_PER_POLL), pollsFrom(50)]).toEqual([0, 1]);
});

test('a call out with no arguments takes the short way, and one with arguments the usual one', async () => {
  const { context, run } = await open();
  const calls: string[] = [];
  context.setProp(
    context.global,
    'ask',
    context.newFunction('ask', () => void calls.push('usual')),
  );
  shortenBareCalls(context, () => calls.push('short'));
  run('ask(); ask(1);');
  expect(calls).toEqual(['short', 'usual']);
});

test('a bare call in gives its value or its error, and frees the value', async () => {
  const { context, run } = await open();
  expect(context.dump(callBare(context, run('() => { throw "no"; }')).error!)).toBe('no');
  // Together these would not fit in the memory.
  const large = run('() => new Array(100_000).fill(7)');
  for (let left = 100; left > 0; left--) {
    const { value } = callBare(context, large);
    expect(context.getLength(value!)).toBe(100_000);
    release(context, value!);
  }
});

test('all that a script changes is in the live parts, or on the stack just below the heap', async () => {
  const { run, words } = await open();
  const liveParts = findLiveParts(words);
  const [[, staticEnd], [, firstEnd]] = liveParts();
  run(
    'globalThis.kept = Array.from({ length: 50_000 }, (_, at) => [at.toFixed(2), /a+/.exec("baa")].join());',
  );
  const [, [heapStart, heapEnd]] = liveParts();
  const isBlank = (from, to?) => words.subarray(from, to).every((word) => word === 0);
  expect(heapEnd).toBeGreaterThan(firstEnd + 50_000);
  expect([isBlank(staticEnd, heapStart - 2 ** 15), isBlank(heapEnd)]).toEqual([true, true]);
});
