import type { Machine } from './machine.ts';
import type { Protocol } from './wire/protocol.ts';
import { ASK, FAILED, SLOT, WIRE_MARK, type Host, type World } from './wire/wire.ts';

const MOST_LOG_LINES = 200;

/** The host's end of the wire in one sandbox: it holds the call at hand, and answers the script's questions. */
export class Bridge implements Host {
  world: World = {};
  readonly beside: unknown[] = [];
  readonly given: Host['given'] = [];
  readonly #machine: Machine;
  readonly #protocol: Protocol;
  readonly #pack: string;
  readonly #offset: number;
  #wire = new Float64Array();
  #texts: string[] = [];
  #numbers = new Map<string | object, number>();
  #logged = 0;

  constructor(machine: Machine, protocol: Protocol, pack: string) {
    this.#machine = machine;
    this.#protocol = protocol;
    this.#pack = pack;
    // The mark is also a constant in the guest's code, but only on the wire do zeros follow it.
    const all = new Float64Array(machine.buffer);
    let at = all.indexOf(WIRE_MARK);
    while (all.subarray(at + 1, at + protocol.length).some((value) => value !== 0))
      at = all.indexOf(WIRE_MARK, at + 1);
    this.#offset = at * Float64Array.BYTES_PER_ELEMENT;
  }

  get wire(): Float64Array {
    // It is emptied when the sandbox's memory grows.
    if (this.#wire.length === 0)
      this.#wire = new Float64Array(this.#machine.buffer, this.#offset, this.#protocol.length);
    return this.#wire;
  }

  get textCount(): number {
    return this.#texts.length;
  }

  /** Forgets the texts, as the sandbox does when it is restored. */
  reset(): void {
    [this.#texts, this.#numbers] = [[], new Map()];
  }

  /** The number of a string, or of an object's JSON. */
  numberOf(value: string | object): number {
    let number = this.#numbers.get(value);
    if (number === undefined) {
      number = this.#texts.push(typeof value === 'string' ? value : JSON.stringify(value)) - 1;
      this.#numbers.set(value, number);
    }
    return number;
  }

  /** Answers the question on the wire. Text comes in and goes out beside it. */
  answer(text = ''): string | undefined {
    const { wire } = this;
    const question = wire[SLOT.question]!;
    try {
      if (question === ASK.text) return this.#texts[wire[SLOT.subject]!];
      if (question === ASK.put) this.beside[wire[SLOT.subject]!] = text;
      else if (question !== ASK.log) return this.#protocol.answers[question]!(this) ?? undefined;
      else if (this.#logged++ < MOST_LOG_LINES)
        console.warn('[%s] %s', this.#pack, text.slice(0, 1000).replace(/\p{Cc}/gu, ' '));
    } catch (error) {
      wire[SLOT.question] = FAILED;
      wire[SLOT.subject] = this.numberOf((error as Error).message);
    }
    return undefined;
  }
}
