// All that leans on parts of QuickJS and its library which they do not promise. `internals.test.ts` fails if they move.
import { Lifetime } from 'quickjs-emscripten-core';
import type {
  EitherFFI,
  JSContextPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  QuickJSContext,
  QuickJSHandle,
} from 'quickjs-emscripten-core';

/** What the library keeps to itself. Its handles and scopes cost more than a whole call, so hot calls go round them. */
interface Internals {
  ctx: { value: JSContextPointer };
  ffi: EitherFFI;
  cToHostCallbacks: {
    callFunction: (context: number, self: number, count: number, ...rest: number[]) => number;
  };
}

/** How a call in the sandbox ended. */
export interface Outcome {
  value?: QuickJSHandle;
  error?: QuickJSHandle;
}

/** QuickJS asks whether to go on once in this many steps. */
export const QUICKJS_STEPS_PER_POLL = 10_000;

const NO_ARGUMENTS = 0 as JSValueConstPointerPointer;
const handleAt = (pointer: JSValuePointer) => new Lifetime(pointer) as QuickJSHandle;

/**
 * The index among a memory's words of QuickJS's count of steps to its next poll. It polls seldom, and carries the
 * count over between calls. That lets a loop of slow built-ins hold the page for minutes, and makes a budget depend
 * on earlier calls. It has no setting for this, so the counter is found by its value, to be set from outside.
 */
export function findStepCounter(context: QuickJSContext, words: Int32Array): number {
  const candidates: number[] = [];
  context.runtime.setInterruptHandler(() => {
    for (let at = 0; (at = words.indexOf(QUICKJS_STEPS_PER_POLL, at + 1)) >= 0;) candidates.push(at);
    return false;
  });
  context.unwrapResult(context.evalCode('for (let step = 0; step < 6000; step++);')).dispose();
  const counter = candidates.find((at) => words[at]! > 0 && words[at]! < QUICKJS_STEPS_PER_POLL);
  if (counter === undefined) throw new Error('This version of QuickJS counts its steps in another way.');
  return counter;
}

/** In words: the stack is the only stretch of zeros this long, and static data ends within this of its last word that is set. */
const [STACK_GAP, STATIC_MARGIN] = [2 ** 18, 2 ** 13];
/** The heap ends within so many words of the mark that its allocator leaves there. */
const HEAP_FOOTER = 16;

/**
 * Gives the ranges of a new memory's words that hold its state between calls. Static data comes first, then megabytes
 * of stack, which count for nothing by then, and then the heap. A static word says where that ends; it is found by its value.
 */
export function findLiveParts(words: Int32Array): () => [from: number, to: number][] {
  /** The end of the words from one on that no long gap parts. */
  const endFrom = (start: number) => {
    let end = start;
    for (let at = start; at < end + STACK_GAP; at++) if (words[at] !== 0) end = at + 1;
    return end;
  };
  const staticEnd = endFrom(0) + STATIC_MARGIN;
  let heapStart = staticEnd;
  while (words[heapStart] === 0) heapStart++;
  const heapEnd = endFrom(heapStart);
  const isEnd = (bytes: number) => bytes / 4 >= heapEnd && bytes / 4 <= heapEnd + HEAP_FOOTER;
  const statics = words.subarray(0, staticEnd);
  const endAt = statics.findIndex(isEnd);
  if (endAt < 0 || endAt !== statics.findLastIndex(isEnd))
    throw new Error('This version of QuickJS lays out its memory in another way.');
  return () => [
    [0, staticEnd],
    [heapStart, words[endAt]! / 4],
  ];
}

/** Has each call out of the sandbox that has no arguments go straight to a function, and give undefined. */
export function shortenBareCalls(context: QuickJSContext, answer: () => void): void {
  const { cToHostCallbacks: callbacks } = context as unknown as Internals;
  const withArguments = callbacks.callFunction;
  callbacks.callFunction = (pointer, self, count, list, id) => {
    if (count > 0) return withArguments(pointer, self, count, list, id);
    answer();
    return 0;
  };
}

/** Calls a function of the sandbox with no arguments. Give its value to `release`. */
export function callBare(context: QuickJSContext, target: QuickJSHandle): Outcome {
  const { ctx, ffi } = context as unknown as Internals;
  const pointer = ffi.QTS_Call(ctx.value, target.value, context.undefined.value, 0, NO_ARGUMENTS);
  const thrown = ffi.QTS_ResolveException(ctx.value, pointer);
  return thrown ? { error: handleAt(thrown) } : { value: handleAt(pointer) };
}

/** Frees the value of a call. */
export function release(context: QuickJSContext, handle: QuickJSHandle): void {
  const { ctx, ffi } = context as unknown as Internals;
  ffi.QTS_FreeValuePointer(ctx.value, handle.value as JSValuePointer);
}
