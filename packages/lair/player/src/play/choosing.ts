import type { World } from '@lair/sim';

/** How long a choice must be on screen, with no number pressed, before a number makes it. */
const QUIET_SECONDS = 0.6;

/** Numbers buy in a fight and choose after it. This keeps a press that was meant for one screen from acting on the next. */
export class ChoiceGuard {
  #screen = '';
  #quiet = 0;

  /** Lets the real time of a drawn frame pass. */
  age(world: World, seconds: number): void {
    // A stalled frame showed nothing.
    this.#quiet = this.#screen === screenOf(world) ? this.#quiet + Math.min(seconds, 0.2) : 0;
    this.#screen = screenOf(world);
  }

  /** Whether a number would choose now. */
  isOpen(world: World): boolean {
    return this.#screen === screenOf(world) && this.#quiet >= QUIET_SECONDS;
  }

  /** A number was pressed. One that comes too soon is refused, and starts the wait again. */
  admits(world: World): boolean {
    const isOpen = this.isOpen(world);
    if (!isOpen) this.#quiet = 0;
    return isOpen;
  }
}

const screenOf = ({ run, phase, result, dialogs }: World) =>
  JSON.stringify([run.depth, phase, result?.rewards.length, dialogs.length, dialogs[0]?.text]);
