import { TICKS_PER_SECOND } from '@lair/sim';
import type { Play } from './play.ts';

/** How long a day, a dialog, a choice or an end screen is left to be seen. */
const LINGER_TICKS = 1.5 * TICKS_PER_SECOND;

/** While `active` holds, ends each day, takes each first choice, and calls `restart` after the end. */
export function autoplay(play: Play, active: () => boolean, restart: () => void): void {
  let waited = 0;
  play.run.watch({
    after(_, events) {
      // A player who is shopping has taken over.
      if (!active() || play.controls.tool || events.some(({ type }) => type === 'phase')) waited = 0;
      if (++waited < LINGER_TICKS) return;
      waited = 0;
      if (play.conversation.dialog) play.conversation.answer(0);
      else if (play.over) restart();
      else if (play.run.world.phase === 'day') play.run.send({ type: 'startNight' });
      else if (play.run.world.phase === 'result') play.choose(0);
    },
  });
}
