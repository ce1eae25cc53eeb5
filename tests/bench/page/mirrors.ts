// The battle as a good Excalibur programmer would show it: our simulation, mirrored by Actors with no colliders.
import type { Run } from '@lair/view';
import { Actor, CollisionType, Color, Rectangle } from 'excalibur';
import { FIGHTER } from '../battle.ts';
import { startBaseline, type Stage } from './baseline.ts';

/** All Actors share one sprite, and one picture of a health bar. */
export const startMirrors = (stage: Stage, run: Run) =>
  startBaseline(stage, false, (engine, sprite) => {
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
  });
