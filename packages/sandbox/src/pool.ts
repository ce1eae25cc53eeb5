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

/** So many packs can take turns in a run with no copying. */
const MOST_SEATS = 16;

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
  /** By the pool's count of calls, or 0 while it is free. */
  lastUsed = 0;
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
  #most = MOST_SEATS;
  #calls = 0;
  #blank: Image | undefined;

  constructor(private readonly game: ScriptInterface) {}

  /** Adds a seat, unless so many packs have enough, and gives the state that a sandbox starts from. A call cannot wait for a machine. */
  async grow(packs: number): Promise<Image> {
    if (this.#seats.length < Math.min(packs, this.#most)) await this.#add();
    return this.#blank!;
  }

  /** Seats a tenant for a call: in the state that is given, or else as it last was. */
  enter(tenant: Tenant, image?: Image): Seat {
    const seat = tenant.seat ?? this.#take(tenant);
    const state = image ?? tenant.parked;
    if (state) seat.machine.restore(state);
    tenant.parked = undefined;
    seat.lastUsed = ++this.#calls;
    seat.depth++;
    return seat;
  }

  /** Ends a call. Unless the tenant's state is of more use, it gives up the seat. */
  leave(seat: Seat, keepsState: boolean): void {
    if (--seat.depth > 0 || keepsState) return;
    seat.tenant!.seat = undefined;
    Object.assign(seat, { tenant: undefined, lastUsed: 0 });
    if (!seat.machine.isSpoiled) return;
    this.#seats = this.#seats.filter((other) => other !== seat);
    // If no other can be had, the next call says so.
    this.#add().catch(() => {});
  }

  async #add(): Promise<void> {
    try {
      const seat = new Seat(this.game, await Machine.start());
      this.#blank ??= seat.machine.save();
      this.#seats.push(seat);
    } catch (error) {
      // The editor's workers, each with a pool, may have taken the addresses. Fewer seats only make it slower.
      if (!(error instanceof RangeError) || this.#seats.length === 0) throw error;
      this.#most = this.#seats.length;
    }
  }

  #take(tenant: Tenant): Seat {
    const [seat] = this.#seats.filter(({ depth }) => depth === 0).sort((a, b) => a.lastUsed - b.lastUsed);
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
