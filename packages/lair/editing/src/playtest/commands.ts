import { fullWindowCommand, type Command, type Session } from '@lairsmith/editor/toolkit';
import { playtestOf } from './playtest.ts';

/** The speeds that the game can be watched at. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Plays the open layout or waves, or the open campaign from its first room on. With none open it plays the same again. */
export function playOpen(session: Session): Promise<void> {
  const { definition } = session;
  const kind = definition?.kind.name;
  if (kind === 'campaigns')
    return playtestOf(session).play(session, {
      campaign: definition?.id,
      layout: undefined,
      waves: undefined,
      wave: 0,
      depth: 1,
      gold: undefined,
      repeats: false,
    });
  return playtestOf(session).play(
    session,
    kind === 'layouts'
      ? { layout: definition?.id }
      : kind === 'waves'
        ? { ...playtestOf(session).choicesFor(definition?.id ?? '', session.loading.good), wave: 0 }
        : {},
  );
}

/** What controls the running game. Those with an icon are in the bar under it. */
export function playtestCommands(session: Session): Command[] {
  const playtest = playtestOf(session);
  const game = playtest.element;
  const control = (change: (element: NonNullable<typeof game>) => void) => () => {
    if (game) change(game);
    session.changed.send();
  };
  const step = control((element) => {
    element.paused = true;
    element.step();
  });
  const shiftSpeed = (by: number) =>
    control((element) => (element.speed = SPEEDS[SPEEDS.indexOf(element.speed) + by] ?? element.speed));
  return [
    { label: 'Restart', icon: 'reset', keys: ['Ctrl+Shift+Enter'], run: () => playtest.play(session) },
    {
      label: game?.paused ? 'Resume' : 'Pause',
      icon: game?.paused ? 'play' : 'pause',
      keys: ['F6'],
      run: control((element) => (element.paused = !element.paused)),
    },
    { label: 'Step one tick', icon: 'step', keys: ['F10'], run: step },
    fullWindowCommand(session),
    { label: 'Play what is open', keys: ['Ctrl+Enter'], run: () => playOpen(session) },
    { label: 'Play faster', run: shiftSpeed(1) },
    { label: 'Play slower', run: shiftSpeed(-1) },
  ];
}
