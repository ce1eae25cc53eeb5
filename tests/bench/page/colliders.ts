// The battle as a first try would have it: each unit an Actor with a rigid body, which looks through a list for enemies.
import { Actor, CollisionType, Color, type Engine, Rectangle, vec, type Sprite } from 'excalibur';
import { FIGHTER, positionsFor } from '../battle.ts';
import { startBaseline, type Stage } from './baseline.ts';

const THINK_FRAMES = 6;

class Fighter extends Actor {
  hp = FIGHTER.hp;
  target: Fighter | undefined;
  cooldown = 0;
  frame: number;
  bar = new Rectangle({ width: FIGHTER.size, height: 2, color: Color.Green });

  constructor(
    at: { x: number; y: number },
    index: number,
    sprite: Sprite,
    private readonly enemies: Fighter[],
  ) {
    super({ ...at, radius: FIGHTER.size / 2, collisionType: CollisionType.Active });
    this.frame = index;
    this.graphics.use(sprite);
    this.graphics.onPostDraw = (context) => {
      if (this.hp < FIGHTER.hp) this.bar.draw(context, -FIGHTER.size / 2, -FIGHTER.size);
    };
  }

  /** As seldom as ours think, and by the same rule. */
  think(): void {
    this.target = undefined;
    if (Math.random() < 0.5)
      return void (this.vel = vec(Math.random() - 0.5, Math.random() - 0.5)
        .normalize()
        .scale(FIGHTER.speed));
    let least = FIGHTER.aggroRange ** 2;
    for (const enemy of this.enemies) {
      const away = (enemy.pos.x - this.pos.x) ** 2 + (enemy.pos.y - this.pos.y) ** 2;
      if (away < least) [this.target, least] = [enemy, away];
    }
  }

  override onPreUpdate(_: Engine, elapsed: number): void {
    if (this.frame++ % THINK_FRAMES === 0) this.think();
    this.cooldown -= elapsed / 1000;
    if (!this.target) return;
    const offset = this.target.pos.sub(this.pos);
    const isInRange = offset.magnitude <= FIGHTER.range;
    this.vel = isInRange ? vec(0, 0) : offset.normalize().scale(FIGHTER.speed);
    if (!isInRange || this.cooldown > 0) return;
    this.target.hp -= FIGHTER.attack;
    this.cooldown = FIGHTER.attackInterval;
  }
}

export const startColliders = (stage: Stage) =>
  startBaseline(stage, true, (engine, sprite) => {
    const sides: Fighter[][] = [[], []];
    for (const [index, at] of positionsFor(stage.units).entries()) {
      const fighter = new Fighter(at, index, sprite, sides[1 - (index % 2)]!);
      sides[index % 2]!.push(fighter);
      engine.add(fighter);
    }
  });
