// Ordinary Excalibur actors. Each watches its definition, so an edit reaches those that are alive.
import {
  Actor,
  AnimationStrategy,
  CollisionType,
  Color,
  TileMap,
  toRadians,
  vec,
  Vector,
  type Animation,
  type Engine,
} from 'excalibur';
import type { Garden } from './garden.ts';
import type { Content, Gun } from './kinds.ts';
import { steering } from './steering.ts';

type Definition = Content['content']['enemies' | 'players'][string];

/** Scatters specks, which fade. */
function burst(garden: Garden, pos: Vector, color: Color, count: number): void {
  for (let left = count; left > 0; left--) {
    const vel = Vector.fromAngle(Math.random() * 2 * Math.PI).scale(30 + Math.random() * 90);
    const speck = new Actor({
      pos,
      vel,
      radius: 2,
      color,
      z: 4,
      collisionType: CollisionType.PreventCollision,
    });
    speck.actions.fade(0, 350).die();
    garden.add(speck);
  }
}

function shoot(shooter: Fighter, gun: Gun, aim: Vector, extraShots = 0): void {
  const { garden } = shooter;
  const count = gun.count + extraShots;
  garden.live.play(gun.sound);
  for (let nth = 0; nth < count; nth++) {
    const rotation = aim.toAngle() + toRadians(gun.spread) * (nth - (count - 1) / 2);
    const vel = Vector.fromAngle(rotation).scale(gun.speed);
    const shot = new Actor({
      name: 'shot',
      pos: shooter.pos,
      vel,
      rotation,
      radius: 4,
      z: 3,
      collisionType: CollisionType.Passive,
    });
    shot.graphics.use(garden.live.animation(gun.sprite, { width: 16 }));
    shot.actions.delay(6000).die();
    shot.on('collisionstart', ({ other: { owner } }) => {
      const isFoe = owner instanceof Fighter && owner.constructor !== shooter.constructor;
      if (shot.isKilled || !(isFoe || owner instanceof TileMap)) return;
      if (isFoe) owner.hurt();
      shot.kill();
    });
    garden.add(shot);
  }
}

/** What the player and the bugs share: a body, health and a gun. */
abstract class Fighter<Own extends Definition = Definition> extends Actor {
  definition!: Own;
  wounds = 0;
  #reload = 0.5;
  #idle!: Animation;

  constructor(
    readonly garden: Garden,
    name: string,
    pos: Vector,
    select: (content: Content['content']) => Own | undefined,
  ) {
    super({ name, pos, z: 2, collisionType: CollisionType.Active });
    const follow = (definition: Own) => {
      this.definition = definition;
      // However large it is drawn, it fits between two hedges.
      this.collider.useCircleCollider(Math.min(definition.size * 0.4, 15));
      this.graphics.use((this.#idle = this.#animation('idle')));
    };
    garden.live.watch(select, follow, this);
  }

  hurt(): void {
    this.garden.live.play(this.definition.hurtSound);
    burst(this.garden, this.pos, Color.fromHex('#fff3b0'), 3);
    if (++this.wounds < this.definition.hp)
      return this.#playOnce('hurt', this, () => this.graphics.use(this.#idle));
    burst(this.garden, this.pos, Color.fromHex('#b6f26b'), 10);
    const body = new Actor({ name: 'body', pos: this.pos, rotation: this.rotation, z: 1 });
    this.#playOnce('death', body, () => body.actions.fade(0, 400).die());
    if (body.graphics.current) this.garden.add(body);
    this.kill();
  }

  #animation(state: string): Animation {
    return this.garden.live.animation(this.definition.sprite, { state, width: this.definition.size * 1.4 });
  }

  /** Plays a state on an actor, if the sprite has that state. */
  #playOnce(state: string, actor: Actor, then: () => void): void {
    if (!this.garden.live.content.sprites[this.definition.sprite]?.animations[state]) return;
    const animation = this.#animation(state);
    animation.strategy = AnimationStrategy.Freeze;
    animation.events.once('end', then);
    actor.graphics.use(animation);
  }

  protected fire(seconds: number, target: Vector | undefined, extraShots = 0): void {
    const { gun } = this.definition;
    if ((this.#reload -= seconds) > 0 || !gun || !target) return;
    this.#reload = gun.every;
    shoot(this, gun, target.sub(this.pos), extraShots);
  }
}

/** What the player flies. */
export class Player extends Fighter<Content['content']['players'][string]> {
  /** When each extra shot runs out. */
  extraShots: number[] = [];
  #safeUntil = 0;

  override onPreUpdate(_: Engine, elapsed: number): void {
    const { garden } = this;
    const nearest = garden.bugs.toSorted((a, b) => a.pos.distance(this.pos) - b.pos.distance(this.pos))[0];
    const target = garden.controls.aim() ?? nearest?.pos;
    this.vel = garden.controls.heading(this.pos).scale(this.definition.speed);
    if (target || this.vel.magnitude > 0) this.rotation = (target?.sub(this.pos) ?? this.vel).toAngle();
    this.graphics.opacity = garden.seconds < this.#safeUntil ? 0.45 : 1;
    this.extraShots = this.extraShots.filter((until) => until > garden.seconds);
    this.fire(elapsed / 1000, target, this.extraShots.length);
  }

  override hurt(): void {
    // Nothing hurts until someone takes the controls, so that the game can run beside the editor.
    if (!this.garden.controls.isTaken() || this.garden.seconds < this.#safeUntil) return;
    this.#safeUntil = this.garden.seconds + 1.2;
    this.garden.camera.shake(4, 4, 200);
    super.hurt();
  }
}

/** One that comes for the player. */
export class Bug extends Fighter<Content['content']['enemies'][string]> {
  #age = 0;

  constructor(garden: Garden, id: string, pos: Vector) {
    super(garden, id, pos, ({ enemies }) => enemies[id]);
    this.on('precollision', ({ other }) => other.owner instanceof Player && other.owner.hurt());
  }

  override onPreUpdate(_: Engine, elapsed: number): void {
    const { garden, definition, pos } = this;
    const self = {
      x: pos.x,
      y: pos.y,
      age: (this.#age += elapsed / 1000),
      health: 1 - this.wounds / definition.hp,
    };
    const { x, y } =
      garden.guard(() =>
        garden.live.plugins.call(steering, definition.steering, self, garden.surroundings),
      ) ?? vec(0, 0);
    this.vel = vec(x, y).scale(definition.speed);
    if (this.vel.magnitude > 1) this.rotation = this.vel.toAngle();
    this.fire(elapsed / 1000, garden.player.pos);
  }

  override hurt(): void {
    if (this.isKilled) return;
    super.hurt();
    if (this.wounds < this.definition.hp) return;
    const { score, drop, dropChance } = this.definition;
    this.garden.score += score;
    if (drop && Math.random() < dropChance) this.garden.add(new Pickup(this.garden, drop, this.pos));
  }
}

/** Something to fly over. */
export class Pickup extends Actor {
  constructor(garden: Garden, id: string, pos: Vector) {
    super({ name: id, pos, radius: 12, z: 1, collisionType: CollisionType.Passive });
    const { live } = garden;
    live.watch(
      ({ pickups }) => pickups[id],
      ({ sprite }) => this.graphics.use(live.animation(sprite, { width: 24 })),
      this,
    );
    this.on('collisionstart', ({ other: { owner: player } }) => {
      const definition = live.content.pickups[id];
      if (!(player instanceof Player) || !definition) return;
      player.wounds = Math.max(0, player.wounds - definition.heal);
      player.extraShots.push(...Array<number>(definition.shots).fill(garden.seconds + definition.seconds));
      live.play(definition.sound);
      this.kill();
    });
  }
}
