import variant from '@jitl/quickjs-wasmfile-release-sync';
import { DefaultIntrinsics, newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { Halt } from './halt.ts';
import {
  callBare,
  findLiveParts,
  findStepCounter,
  QUICKJS_STEPS_PER_POLL,
  release,
  shortenBareCalls,
  type Outcome,
} from './internals.ts';

// In pages of 64 KiB. QuickJS's own limit misses many small buffers; a bounded memory misses nothing.
// It never grows, so any machine has room for another's image. Pages that are never written cost nothing.
const MEMORY = { initial: 512, maximum: 512 };
const STACK_BYTES = 64 * 1024;
const STEPS_PER_POLL = 20;
// A poll costs as much as a simple call, which is over before this many.
const STEPS_TO_FIRST_POLL = 100;
// Built-in functions count as one step however long they take, so time is the backstop.
const MOST_MILLISECONDS = 3000;

const OUT_OF_MEMORY = `The script ran out of memory: it has ${MEMORY.maximum / 16} MiB.`;
const TOO_DEEP = 'The script called itself too deeply.';

/** A machine's state between two calls: the parts of its memory that count, each with its place. */
export type Image = readonly { at: number; words: Int32Array }[];

/** One QuickJS with a memory of its own, a budget for each call, and states that it can go back to. */
export class Machine {
  readonly context: QuickJSContext;
  readonly buffer: ArrayBuffer;
  /** Whether a call broke out of QuickJS. That leaves its stack out of place, which no image mends. */
  isSpoiled = false;
  readonly #words: Int32Array;
  readonly #liveParts: () => [from: number, to: number][];
  readonly #counterAt: number;
  #stepsLeft = 0;
  #deadline = 0;
  #overrun: string | undefined;

  static async start(): Promise<Machine> {
    const wasmMemory = new WebAssembly.Memory(MEMORY);
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    // A promise would swallow the interrupt, and a date would not replay.
    return new Machine(
      quickJs.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false, Promise: false, Proxy: false } }),
      wasmMemory,
    );
  }

  private constructor(context: QuickJSContext, memory: WebAssembly.Memory) {
    this.context = context;
    this.buffer = memory.buffer;
    this.#words = new Int32Array(memory.buffer);
    context.runtime.setMaxStackSize(STACK_BYTES);
    this.#liveParts = findLiveParts(this.#words);
    this.#counterAt = findStepCounter(context, this.#words);
    context.runtime.setInterruptHandler(() => this.#poll());
  }

  #pollAfter(steps: number): void {
    this.#words[this.#counterAt] = steps;
  }

  #poll(): boolean {
    this.#pollAfter(STEPS_PER_POLL);
    this.#deadline ||= performance.now() + MOST_MILLISECONDS;
    if ((this.#stepsLeft -= STEPS_PER_POLL) < 0)
      this.#overrun ??= 'The script took too many steps. Is there a loop that never ends?';
    else if (performance.now() > this.#deadline) this.#overrun ??= 'The script took too long.';
    return this.#overrun !== undefined;
  }

  #halt(thrown: QuickJSHandle): Halt {
    const overrun = this.#overrun;
    this.#overrun = undefined;
    this.#stepsLeft = QUICKJS_STEPS_PER_POLL;
    const error: unknown = this.context.dump(thrown);
    const { name, message, stack } = (error ?? {}) as Record<string, unknown>;
    const frames = typeof stack === 'string' ? stack : '';
    if (overrun) return new Halt(overrun, frames);
    if (!error || message === 'out of memory') return new Halt(OUT_OF_MEMORY, frames);
    if (message === 'stack overflow') return new Halt(TOO_DEEP, frames);
    const words =
      typeof message === 'string'
        ? `${name === 'Error' ? '' : `${String(name)}: `}${message}`
        : `The script threw ${JSON.stringify(error)}.`;
    return new Halt(words.slice(0, 1000), frames);
  }

  /** Runs something in the sandbox within a budget of steps. It throws a `Halt` when that fails. */
  run(steps: number, action: (context: QuickJSContext) => Outcome): QuickJSHandle {
    this.#stepsLeft = steps;
    this.#deadline = 0;
    this.#overrun = undefined;
    this.#pollAfter(STEPS_TO_FIRST_POLL);
    try {
      const { value, error } = action(this.context);
      if (error) throw this.#halt(error);
      return value!;
    } catch (error) {
      if (error instanceof Halt) throw error;
      this.isSpoiled = true;
      throw new Halt(
        error instanceof RangeError ? TOO_DEEP : `The script broke its sandbox: ${String(error)}.`,
      );
    }
  }

  /** Makes the sandbox's one way out. Called with no text, it gives none back, and is far quicker. */
  createExit(answer: (text?: string) => string | undefined): QuickJSHandle {
    const { context } = this;
    shortenBareCalls(context, answer);
    return context.newFunction('host', (text) => {
      const reply = answer(context.getString(text));
      return reply === undefined ? undefined : context.newString(reply);
    });
  }

  /** Calls a function of the sandbox within a budget, and gives its result as text if `isWanted` says so. */
  call(
    steps: number,
    target: QuickJSHandle,
    text: string | undefined,
    isWanted: () => boolean,
  ): string | undefined {
    const { context } = this;
    const result = this.run(steps, () =>
      text === undefined
        ? callBare(context, target)
        : context
            .newString(text)
            .consume((argument) => context.callFunction(target, context.undefined, argument)),
    );
    const reply = isWanted() ? context.getString(result) : undefined;
    release(context, result);
    return reply;
  }

  /** Its state as it is now. */
  save(): Image {
    return this.#liveParts().map(([from, to]) => ({ at: from, words: this.#words.slice(from, to) }));
  }

  /** Takes on a state: its own, or that of a machine which began in the same way. Handles from that beginning stay good. */
  restore(image: Image): void {
    for (const { at, words } of image) this.#words.set(words, at);
  }
}
