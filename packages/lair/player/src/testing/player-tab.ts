import type { Game } from '@lair/host';
import { hud } from '../hud/hud.ts';
import type { Play } from '../play/play.ts';
import { overlays } from '../screens/overlays.ts';
import { Shell } from '../shell.ts';
import type { Choices } from '../storage/choices.ts';
import type { Visit } from './browser.ts';
import { wordsIn } from './reading.ts';

/** The game as a visit opens it. */
export async function openShell(visit: Visit, game: Game): Promise<Shell> {
  const shell = new Shell(game, visit.store, { started() {}, settingsChanged() {}, changed() {} });
  shell.seed = '5';
  shell.connect();
  await shell.open();
  return shell;
}

/** Starts a new run. */
export function started(shell: Shell, campaign = 'base:siege', choices?: Choices): Play {
  shell.start(campaign, choices);
  if (!shell.play) throw shell.failure;
  return shell.play;
}

/** All the words on screen. */
export const screenOf = (shell: Shell): string =>
  wordsIn([shell.play && hud(shell, shell.play), overlays(shell, undefined)]);
