import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  DefaultIntrinsics,
  Lifetime,
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import type {
  EitherFFI,
  JSContextPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  QuickJSContext,
  QuickJSHandle,
} from 'quickjs-emscripten-core';

/** What a script threw, or the limit that it broke. */
export class Halt extends Error {
  /** The sandbox's stack, when it could still give one. */
  readonly frames: string;

  constructor(message: string, frames = '') {
    super(message);
    this.frames = frames;
  }
}

/** What the library keeps to itself. Its handles and scopes cost more than a whole decision, so hot calls go round them. */
interface Internals {
  ctx: { value: JSContextPointer };
  ffi: EitherFFI;
  cToHostCallbacks: {
    callFunction: (context: number, self: number, count: number, ...rest: number[]) => number;
  };
}

const NO_ARGUMENTS = 0 as JSValueConstPointerPointer;
const handleAt = (pointer: JSValuePointer) => new Lifetime(pointer) as QuickJSHandle;

// In pages of 64 KiB. QuickJS's own limit misses many small buffers; a bounded memory misses nothing.
const MEMORY = { initial: 256, maximum: 512 };
const STACK_BYTES = 64 * 1024;
const QUICKJS_STEPS_PER_POLL = 10_000;
const STEPS_PER_POLL = 20;
// A poll costs as much as a simple decision, which is over before this many.
const STEPS_TO_FIRST_POLL = 100;
// Built-in functions count as one step however long they take, so time is the backstop.
const MOST_MILLISECONDS = 3000;

const OUT_OF_MEMORY = `The script ran out of memory: it has ${MEMORY.maximum / 16} MiB.`;
const TOO_DEEP = 'The script called itself too deeply.';

/** What to do instead, by QuickJS's words for a mistake that the sandbox's rules invite. */
const ADVICE: [RegExp, string][] = [
  [
    /^no setter for property|is read-only$|is not extensible$/,
    'Units, parameters and constants cannot be changed: return `changes`, or keep state in `memory`.',
  ],
  [/^'Date' is not defined/, 'Use world.time.'],
  [/^'(setTimeout|setInterval|Promise)' is not defined/, 'To wait, keep a world.time in `memory`.'],
];

/** One QuickJS with a memory of its own, a budget for each call, and a state that it can go back to. */
export class Machine {
  readonly context: QuickJSContext;
  readonly #memory: WebAssembly.Memory;
  #words: Int32Array;
  #counterAt = -1;
  #stepsLeft = 0;
  #deadline = 0;
  #overrun: string | undefined;
  #saved = new Int32Array();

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
    this.#memory = memory;
    this.#words = new Int32Array(memory.buffer);
    context.runtime.setMaxStackSize(STACK_BYTES);
    this.#findStepCounter();
    context.runtime.setInterruptHandler(() => this.#poll());
  }

  /** Its memory. The buffer is another one after the memory has grown. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /**
   * QuickJS polls once in 10,000 steps, and carries the count over between calls. That lets a loop of slow
   * built-ins hold the page for minutes, and makes a budget depend on earlier calls. It has no setting for
   * this, so the counter is found by its value and set from outside.
   */
  #findStepCounter(): void {
    const candidates: number[] = [];
    this.context.runtime.setInterruptHandler(() => {
      for (let at = 0; (at = this.#words.indexOf(QUICKJS_STEPS_PER_POLL, at + 1)) >= 0;) candidates.push(at);
      return false;
    });
    this.context.unwrapResult(this.context.evalCode('for (let step = 0; step < 6000; step++);')).dispose();
    const counter = candidates.find(
      (at) => this.#words[at]! > 0 && this.#words[at]! < QUICKJS_STEPS_PER_POLL,
    );
    if (counter === undefined) throw new Error('This version of QuickJS counts its steps in another way.');
    this.#counterAt = counter;
  }

  #pollAfter(steps: number): void {
    if (this.#words.length === 0) this.#words = new Int32Array(this.buffer);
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
    const advice = ADVICE.find(([pattern]) => pattern.test(String(message)))?.[1];
    return new Halt(words.slice(0, 1000) + (advice ? `. ${advice}` : ''), frames);
  }

  /** Runs something in the sandbox within a budget of steps. It throws a `Halt` when that fails. */
  run(
    steps: number,
    action: (context: QuickJSContext) => { value?: QuickJSHandle; error?: QuickJSHandle },
  ): QuickJSHandle {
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
      throw new Halt(
        error instanceof RangeError ? TOO_DEEP : `The script broke its sandbox: ${String(error)}.`,
      );
    }
  }

  /** Makes the sandbox's one way out. Called with no text, it gives none back, and is far quicker. */
  createExit(answer: (text?: string) => string | undefined): QuickJSHandle {
    const { context } = this;
    const { cToHostCallbacks: callbacks } = context as unknown as Internals;
    const withText = callbacks.callFunction;
    callbacks.callFunction = (pointer, self, count, list, id) => {
      if (count > 0) return withText(pointer, self, count, list, id);
      answer();
      return 0;
    };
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
    const { ctx, ffi } = context as unknown as Internals;
    const result = this.run(steps, () => {
      if (text !== undefined)
        return context
          .newString(text)
          .consume((argument) => context.callFunction(target, context.undefined, argument));
      const pointer = ffi.QTS_Call(ctx.value, target.value, context.undefined.value, 0, NO_ARGUMENTS);
      const thrown = ffi.QTS_ResolveException(ctx.value, pointer);
      return thrown ? { error: handleAt(thrown) } : { value: handleAt(pointer) };
    });
    const reply = isWanted() ? context.getString(result) : undefined;
    ffi.QTS_FreeValuePointer(ctx.value, result.value as JSValuePointer);
    return reply;
  }

  /** Remembers the state that `restore` goes back to. */
  save(): void {
    const words = new Int32Array(this.buffer);
    let end = words.length;
    while (words[end - 1] === 0) end--;
    this.#saved = words.slice(0, end);
  }

  /** Undoes all since `save`. Handles made before it stay good. */
  restore(): void {
    new Int32Array(this.buffer).set(this.#saved);
  }
}
