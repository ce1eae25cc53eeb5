import { Scene, vec, type Actor, type Engine, type TileMap, type Vector } from 'excalibur';
import { Bug, Pickup, Player } from './actors.ts';
import type { Controls } from './controls.ts';
import type { Content } from './kinds.ts';
import { waysTo } from './paths.ts';
import { scheduleOf, type Arrival } from './schedule.ts';
import type { Surroundings } from './steering.ts';

/** The width of a tile on screen, in pixels: the least for a level that is shown whole, and else the usual one. */
const [SMALLEST_TILE, FOLLOWED_TILE] = [12, 28];

/** One level being played. */
export class Garden extends Scene {
  player!: Player;
  surroundings!: Surroundings;
  seconds = 0;
  wave = 0;
  schedule: Arrival[] = [];
  map!: TileMap;
  /** Whether the level is too large to be shown whole. */
  isFollowing = false;
  readonly #arrived = new Set<string>();
  readonly #stops: (() => void)[] = [];
  /** The content in which a mod's script has failed. Bugs stand still until there is other. */
  #failedIn: unknown;

  constructor(
    readonly live: Content,
    readonly controls: Controls,
    readonly levelId: string,
    public score: number,
  ) {
    super();
  }

  get bugs(): Bug[] {
    return this.actors.filter((actor) => actor instanceof Bug);
  }

  get isCleared(): boolean {
    const isOver = this.schedule.length > 0 && this.schedule.every(({ key }) => this.#arrived.has(key));
    return isOver && this.bugs.length === 0;
  }

  override onInitialize(): void {
    const { live, levelId } = this;
    const level = (content = live.content) => content.levels[levelId];
    let placed: Actor[] = [];
    this.#stops.push(
      live.showTileMap(this, level, (map) => (this.map = map)),
      live.watch(
        (content) => content.waves[level(content)?.waves ?? ''] ?? null,
        (waves) => (this.schedule = waves ? scheduleOf(waves) : []),
      ),
      live.watch(
        (content) => level(content)?.pickups,
        (pickups) => {
          for (const actor of placed) if (!actor.isKilled) actor.kill();
          placed = pickups.map(({ pickup, x, y }) => new Pickup(this, pickup, vec(x, y)));
          for (const actor of placed) this.add(actor);
        },
      ),
    );
    const { x, y } = level()?.start ?? this.#middle;
    this.add(
      (this.player = new Player(
        this,
        'player',
        vec(x, y),
        (content) => content.players[level(content)?.player ?? ''],
      )),
    );
  }

  override onPreUpdate({ screen }: Engine, elapsed: number): void {
    this.seconds += elapsed / 1000;
    this.#aimCamera(screen.resolution);
    const wayFrom = waysTo(this.player.pos, this.map);
    this.surroundings = {
      player: this.player.pos,
      wayToPlayer: ({ x, y }) => wayFrom(vec(x, y)),
    };
    for (const arrival of this.schedule)
      if (arrival.at <= this.seconds && !this.#arrived.has(arrival.key)) this.#bringIn(arrival);
    for (const { pos } of [this.player, ...this.bugs]) this.#keepInside(pos);
  }

  override onDeactivate(): void {
    for (const stop of this.#stops) stop();
    for (const actor of this.actors) if (!actor.isKilled) actor.kill();
  }

  /** Calls a plugin. A script's error is reported once, and does not end the game. */
  guard<Result>(call: () => Result): Result | undefined {
    try {
      return this.#failedIn === this.live.content ? undefined : call();
    } catch (error) {
      if ((error as Error).name !== 'ScriptError') throw error;
      this.#failedIn = this.live.content;
      reportError(error);
      return undefined;
    }
  }

  get #middle(): Vector {
    return vec(this.map.width / 2, this.map.height / 2);
  }

  /** Shows the whole level, or where its tiles would get too small, follows the player up to its edges. */
  #aimCamera(screen: { width: number; height: number }): void {
    const { width, height, tileWidth } = this.map;
    const fitting = Math.min(screen.width / width, screen.height / height);
    this.isFollowing = fitting * tileWidth < SMALLEST_TILE;
    const zoom = this.isFollowing ? FOLLOWED_TILE / tileWidth : fitting;
    const along = (wanted: number, extent: number, shown: number) =>
      extent <= shown ? extent / 2 : Math.max(shown / 2, Math.min(extent - shown / 2, wanted));
    const { x, y } = this.player.pos;
    this.camera.zoom = zoom;
    this.camera.pos = vec(along(x, width, screen.width / zoom), along(y, height, screen.height / zoom));
  }

  #keepInside(pos: Vector): void {
    pos.x = Math.max(1, Math.min(this.map.width - 1, pos.x));
    pos.y = Math.max(1, Math.min(this.map.height - 1, pos.y));
  }

  #bringIn({ key, enemy, spawn, wave }: Arrival): void {
    const { spawns = [] } = this.live.content.levels[this.levelId] ?? {};
    const { x, y } =
      spawns.find(({ id }) => id !== undefined && id === spawn) ??
      spawns[this.#arrived.size % spawns.length] ??
      this.#middle;
    this.#arrived.add(key);
    this.wave = wave + 1;
    this.add(new Bug(this, enemy, vec(x + Math.random(), y + Math.random())));
  }
}
