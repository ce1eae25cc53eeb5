import { Color, DisplayMode } from 'excalibur';
import type { Mount } from 'lairsmith';
import { createEngine, disposeEngine, LiveContent } from 'lairsmith/runtime';
import { controlsOf } from './controls.ts';
import { Garden } from './garden.ts';
import { createHud } from './hud.ts';
import type { kinds } from './kinds.ts';
import { createMinimap } from './minimap.ts';

const HELP = 'Click to fly with WASD or a finger. Hold the mouse to aim.';
/** How long the end of a level stays on screen, in seconds. */
const PAUSE = 2.5;

/** Plays the levels in order. The page and the editor both start the game through this. */
const mount: Mount<typeof kinds> = async (parent, loaded) => {
  const live = new LiveContent(loaded);
  await live.load();
  const engine = createEngine(parent, {
    displayMode: DisplayMode.FillContainer,
    backgroundColor: Color.fromHex('#101a16'),
  });
  const [controls, hud, minimap] = [controlsOf(engine), createHud(parent), createMinimap(parent)];
  let garden: Garden | undefined;
  let endedAt: number | undefined;
  /** The level that the editor has open, which is then played again and again. */
  let pinned: string | undefined;
  let scenes = 0;

  const levelIds = () =>
    Object.entries(live.content.levels)
      .toSorted(([, a], [, b]) => a.number - b.number)
      .map(([id]) => id);

  async function play(id: string | undefined, score = 0): Promise<void> {
    const [last, name] = [garden, `garden-${scenes++}`];
    [garden, endedAt] = [id === undefined ? undefined : new Garden(live, controls, id, score), undefined];
    if (garden) engine.addScene(name, garden);
    await engine.goToScene(garden ? name : 'root');
    if (last) engine.removeScene(last);
  }

  engine.on('postupdate', () => {
    if (!garden?.isInitialized) return;
    const { player, levelId, score, seconds, isCleared } = garden;
    const next = pinned ?? levelIds()[levelIds().indexOf(levelId) + 1];
    const ending = player.isKilled
      ? `The bugs have the garden. ${score} points.`
      : next
        ? 'Cleared!'
        : `The garden is safe! ${score} points.`;
    const hearts = '♥'.repeat(Math.max(0, Math.min(20, player.definition.hp - player.wounds)));
    if (player.isKilled || isCleared) endedAt ??= seconds;
    minimap.show(garden);
    hud.show(
      `${hearts}   ${live.content.levels[levelId]?.name.en ?? ''}   Wave ${garden.wave}   ${score}`,
      endedAt !== undefined ? ending : controls.isTaken() ? '' : HELP,
    );
    if (endedAt === undefined || seconds < endedAt + PAUSE) return;
    if (next && !player.isKilled) void play(next, score);
    else void play(pinned ?? levelIds()[0]);
  });

  await engine.start();
  await play(levelIds()[0]);
  return {
    async swap(next) {
      await live.swap(next);
      if (pinned !== undefined && !live.content.levels[pinned]) pinned = undefined;
      if (!garden || !live.content.levels[garden.levelId]) await play(levelIds()[0]);
    },
    show(kind, id) {
      const plays = (level: string) =>
        kind === 'waves' ? live.content.levels[level]?.waves === id : kind === 'levels' && level === id;
      pinned = [garden?.levelId ?? '', ...levelIds()].find(plays) ?? pinned;
      if (pinned !== undefined && pinned !== garden?.levelId) void play(pinned);
    },
    pause: () => engine.clock.stop(),
    resume: () => engine.clock.start(),
    dispose() {
      hud.remove();
      minimap.remove();
      disposeEngine(engine);
    },
  };
};

export default mount;
