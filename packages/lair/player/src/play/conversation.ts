import type { Run } from '@lair/view';
import type { Dialog } from '@lair/sim';
import type { ChoiceGuard } from './choosing.ts';

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };

/** The player's side of the World's dialogs. */
export class Conversation {
  #marked: { dialog: Dialog; index: number } | undefined;

  constructor(
    private readonly run: Run,
    private readonly guard: ChoiceGuard,
  ) {}

  /** The dialog that waits for an answer. */
  get dialog(): Dialog | undefined {
    return this.run.world.dialogs[0];
  }

  /** The choice that the arrow keys are on. At first there is none, so that no stray key makes one. */
  get marked(): number | undefined {
    return this.#marked?.dialog === this.dialog ? this.#marked?.index : undefined;
  }

  /** Makes a choice, or closes a dialog that has none. */
  answer(index: number): void {
    this.run.send({ type: 'answer', index });
  }

  /** A key went down, and is no repeat. */
  press(code: string, number: number | undefined): void {
    const { dialog, guard, marked } = this;
    if (!dialog) return;
    const { world } = this.run;
    const count = dialog.choices.length;
    const step = STEPS[code];
    if (number !== undefined) {
      if (guard.admits(world) && number < Math.max(1, count)) this.answer(number);
    } else if (step && count > 0) {
      const index = ((marked ?? (step > 0 ? -1 : 0)) + step + count) % count;
      if (guard.isOpen(world)) this.#marked = { dialog, index };
    } else if (code === 'Enter' || code === 'Space') {
      // Space may still be hammered for the fight that the dialog broke into.
      const isMeant = code === 'Enter' || guard.admits(world);
      if (isMeant && (count === 0 || marked !== undefined)) this.answer(marked ?? 0);
    }
  }
}
