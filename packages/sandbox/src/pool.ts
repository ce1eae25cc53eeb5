// A browser has addresses for only about 120 WebAssembly memories, among a page, its workers and the page before a
// reload. So a pack's sandbox is an image of a machine's memory, and takes a seat in a machine only when it is called.
import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { findWire, type Bridge } from './bridge.ts';
import { Halt } from './halt.ts';
import type { ScriptInterface } from './interface.ts';
import { LOAD_STEPS } from './loading.ts';
import { Machine, type Image } from './machine.ts';
import { preludeOf } from './prelude.ts';
import { protocolOf } from './wire/protocol.ts';

/**
 * A page starts so few machines with its packs, and more between frames once they are wanted, leaving addresses for
 * the page after it. Anywhere else a whole run is played with no pause, so each pack has a machine from the start.
 */
const ON_A_PAGE = { first: 16, most: 100 };
/** The addresses of the page before may be free by then. */
const RETRY_MS = 5000;

/** A sandbox, as the pool knows it. */
export interface Tenant {
  bridge: Bridge;
  seat: Seat | undefined;
  /** Its state, while another has its seat. */
  parked: Image | undefined;
}

/** A machine that has a game's prelude. All of one game are alike, so an image from one fits any. */
export class Seat {
  /** The prelude's exports, and the one that calls a plugin. */
  readonly guest: QuickJSHandle;
  readonly call: QuickJSHandle;
  readonly wire: Float64Array;
  tenant: Tenant | undefined;
  /** The calls that are under way in it. A game's query may call another plugin. */
  depth = 0;

  constructor(
    game: ScriptInterface,
    readonly machine: Machine,
  ) {
    const { context } = machine;
    const guest = machine.run(LOAD_STEPS, () => context.evalCode(preludeOf(game).source, 'lairsmith'));
    this.guest = guest;
    this.call = context.getProp(guest, 'call');
    this.wire = findWire(machine.buffer, protocolOf(game));
    const callHost = machine.createExit((text) => this.tenant!.bridge.answer(text));
    machine.run(LOAD_STEPS, () => context.callMethod(guest, 'connect', [callHost]));
  }
}

/** The machines of one game. */
export class Pool {
  #seats: Seat[] = [];
  readonly #limits = 'document' in globalThis ? ON_A_PAGE : { first: Infinity, most: Infinity };
  #packs = 0;
  #blank: Image | undefined;
  #isFilling = false;
  #retryAt = 0;

  constructor(private readonly game: ScriptInterface) {}

  /** Readies seats for so many packs, since a call cannot wait for one, and gives the state that a sandbox starts from. */
  async grow(packs: number): Promise<Image> {
    this.#packs = Math.max(this.#packs, packs);
    await this.#fill(this.#limits.first);
    return this.#blank!;
  }

  /** Seats a tenant for a call: in the state that is given, or else as it last was. */
  enter(tenant: Tenant, image?: Image): Seat {
    const seat = tenant.seat ?? this.#take(tenant);
    const state = image ?? tenant.parked;
    if (state) seat.machine.restore(state);
    tenant.parked = undefined;
    seat.depth++;
    return seat;
  }

  /** Ends a call. Unless the tenant's state is of more use, it gives up the seat. */
  leave(seat: Seat, keepsState: boolean): void {
    if (--seat.depth > 0 || keepsState) return;
    seat.tenant!.seat = undefined;
    seat.tenant = undefined;
    if (!seat.machine.isSpoiled) return;
    this.#seats = this.#seats.filter((other) => other !== seat);
    this.#fillMeanwhile();
  }

  async #fill(most: number): Promise<void> {
    const mayTry = () => this.#seats.length === 0 || performance.now() >= this.#retryAt;
    while (this.#seats.length < Math.min(this.#packs, most) && mayTry())
      try {
        const seat = new Seat(this.game, await Machine.start());
        this.#blank ??= seat.machine.save();
        this.#seats.push(seat);
      } catch (error) {
        // There are no more addresses. Fewer seats only make it slower.
        if (!(error instanceof RangeError) || this.#seats.length === 0) throw error;
        this.#retryAt = performance.now() + RETRY_MS;
      }
  }

  #fillMeanwhile(): void {
    if (this.#isFilling) return;
    this.#isFilling = true;
    // If no seat can be had, the next call says so.
    this.#fill(this.#limits.most)
      .catch(() => {})
      .finally(() => (this.#isFilling = false));
  }

  #take(tenant: Tenant): Seat {
    const idle = this.#seats.filter(({ depth }) => depth === 0);
    // By chance, since packs are called in turn, and the one that has waited longest is the next. No result hangs on it.
    const seat = idle.find((other) => !other.tenant) ?? idle[Math.floor(Math.random() * idle.length)];
    if (!seat || seat.tenant) this.#fillMeanwhile();
    if (!seat)
      throw new Halt('No sandbox is free: too many scripts are calling each other, or one has just broken.');
    if (seat.tenant) Object.assign(seat.tenant, { seat: undefined, parked: seat.machine.save() });
    seat.tenant = tenant;
    tenant.bridge.wire = seat.wire;
    return (tenant.seat = seat);
  }
}

const pools = new WeakMap<object, Pool>();

/** The pool of a game. */
export function poolOf(game: ScriptInterface): Pool {
  const prelude = preludeOf(game);
  return pools.get(prelude) ?? pools.set(prelude, new Pool(game)).get(prelude)!;
}
