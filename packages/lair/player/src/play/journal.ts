import type { Definition, GameEvent, World } from '@lair/sim';
import type { Message } from '../words.ts';
import { reasonOf } from './offers.ts';

const MAX_LINES = 40;
const PICKUP = 'log-pickup';
const REFUSAL_SECONDS = 2;
/** Changes of the purse this close together are shown as one. */
const GAIN_SECONDS = 1.2;

type Line = Extract<GameEvent, { type: 'log' }>;

/** What the interface tells of a run's events: the log, banners, refusals and changes of the purse. */
export class Journal {
  lines: Line[] = [];
  banner: Message | undefined;
  refusal: (Message & { at: number }) | undefined;
  gain: { amount: number; at: number } | undefined;
  #now = 0;
  #purse: number;
  /** The line that sums the gold picked up this night. */
  #haul: Line | undefined;

  constructor(world: World) {
    this.#purse = world.run.ledger.purse;
  }

  /** Takes note of a tick, and of the action that was tried in it. */
  notice(world: World, events: readonly GameEvent[], tried?: Definition<'actions'>): void {
    for (const event of events) {
      if (event.type === 'log') this.#write(event, world);
      if (event.type === 'phase') this.#haul = undefined;
      if (event.type === 'refused') this.refuse(reasonOf(event.reason, tried));
      if (event.type === 'wave')
        this.banner = { name: 'wave-of', values: { number: event.number, of: event.of } };
      if (event.type === 'room') this.banner = { name: 'banner-room', values: { depth: event.depth } };
      if (event.type === 'phase' && event.phase === 'night') this.banner = { name: 'banner-night' };
    }
    const change = world.run.ledger.purse - this.#purse;
    if (change === 0) return;
    this.#purse += change;
    const earlier = this.gain && this.gain.amount * change > 0 ? this.gain.amount : 0;
    this.gain = { amount: earlier + change, at: this.#now };
  }

  /** Says for a moment why something cannot be done. */
  refuse(reason: Message): void {
    this.refusal = { ...reason, at: this.#now };
  }

  /** Lets real time pass. */
  age(seconds: number): void {
    // A stalled frame must not use up a message that nobody has seen.
    this.#now += Math.min(seconds, 0.1);
    if (this.refusal && this.#now - this.refusal.at > REFUSAL_SECONDS) this.refusal = undefined;
    if (this.gain && this.#now - this.gain.at > GAIN_SECONDS) this.gain = undefined;
  }

  /**
   * By day, one pile after another writes over the last. Coins fall all night long, so they share one line, which moves
   * to the end as it grows.
   */
  #write(line: Line, { phase }: World): void {
    let written = line;
    if (phase === 'day' && line.text === PICKUP && this.lines.at(-1)?.text === PICKUP)
      this.lines = this.lines.slice(0, -1);
    if (phase === 'night' && line.text === PICKUP) {
      const amount = Number(line.values.amount) + Number(this.#haul?.values.amount ?? 0);
      this.lines = this.lines.filter((other) => other !== this.#haul);
      written = this.#haul = { ...line, values: { amount } };
    }
    this.lines = [...this.lines.slice(1 - MAX_LINES), written];
  }
}
