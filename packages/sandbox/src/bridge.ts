import type { Protocol } from './wire/protocol.ts';
import { ASK, FAILED, SLOT, WIRE_MARK, type Host, type World } from './wire/wire.ts';

const MOST_LOG_LINES = 200;

/** The wire, in the memory of a machine that has just run the prelude. */
export function findWire(buffer: ArrayBuffer, { length }: Protocol): Float64Array {
  // The mark is also a constant in the guest's code, but only on the wire do zeros follow it.
  const all = new Float64Array(buffer);
  let at = all.indexOf(WIRE_MARK);
  while (all.subarray(at + 1, at + length).some((value) => value !== 0)) at = all.indexOf(WIRE_MARK, at + 1);
  return all.subarray(at, at + length);
}

/** The host's end of the wire in one sandbox: it holds the call at hand, and answers the script's questions. */
export class Bridge implements Host {
  world: World = {};
  /** That of the machine which the sandbox is in. */
  wire: Float64Array = new Float64Array();
  readonly beside: unknown[] = [];
  readonly given: Host['given'] = [];
  readonly #protocol: Protocol;
  readonly #pack: string;
  #texts: string[] = [];
  #numbers = new Map<string | object, number>();
  #logged = 0;

  constructor(protocol: Protocol, pack: string) {
    this.#protocol = protocol;
    this.#pack = pack;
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
