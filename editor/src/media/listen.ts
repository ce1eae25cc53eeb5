import { SoundBank } from '@lairsmith/runtime';
import type { Session } from '../session/session.ts';
import { button } from '../ui/buttons.ts';
import { mediaOf } from './kinds.ts';

const speaker = new SoundBank();

async function listen({ loading }: Session, id: string): Promise<void> {
  await loading.settled();
  await speaker.use(mediaOf(loading.good).sounds, loading.good.assets);
  speaker.stop();
  speaker.play(id);
}

/** The button that plays a sound as the game would. */
export const listenButton = (session: Session, id: string, primary = false) =>
  button('play', 'Listen', () => listen(session, id), { primary });
