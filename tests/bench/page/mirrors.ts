// The battle as a good Excalibur programmer would show it: our simulation, mirrored by Actors with no colliders.
import type { Run } from '@lair/view';
import { Actor, CollisionType, Color, DisplayMode, Engine, ImageSource, Rectangle, vec } from 'excalibur';
import { FIGHTER, sideFor } from '../battle.ts';

/** Starts it, looking at the middle of the field. All Actors share one sprite, and one picture of a health bar. */
export async function startMirrors(
  canvasElement: HTMLCanvasElement,
  run: Run,
  picture: string,
  zoom: number,
): Promise<Engine> {
  const engine = new Engine({
    canvasElement,
    displayMode: DisplayMode.FillContainer,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    physics: false,
  });
  const image = new ImageSource(picture);
  await image.load();
  const sprite = image.toSprite({ destSize: { width: 24, height: 24 } });
  const bar = new Rectangle({ width: FIGHTER.size, height: 2, color: Color.Green });
  const mirrors = run.world.units.map((unit) => {
    const actor = new Actor({ x: unit.x, y: unit.y, collisionType: CollisionType.PreventCollision });
    actor.graphics.use(sprite);
    actor.graphics.onPostDraw = (context) => {
      if (unit.hp === unit.maxHp) return;
      context.save();
      context.translate(-FIGHTER.size / 2, -FIGHTER.size);
      context.scale(unit.hp / unit.maxHp, 1);
      bar.draw(context, 0, 0);
      context.restore();
    };
    engine.add(actor);
    return { unit, actor };
  });
  engine.on('preupdate', () => {
    run.step();
    for (const { unit, actor } of mirrors) actor.pos.setTo(unit.x, unit.y);
  });
  await engine.start();
  const middle = sideFor(mirrors.length - 1) * 12.5;
  engine.currentScene.camera.pos = vec(middle, middle);
  engine.currentScene.camera.zoom = zoom;
  return engine;
}
