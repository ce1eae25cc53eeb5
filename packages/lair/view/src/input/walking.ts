import { isEnemy, IN_SIGHT, isBumpable, tileAt, type Point, type Unit } from '@lair/sim';
import type { Run } from '../run.ts';
import { sightAt } from '../scene/frame.ts';
import { keyByLabel, type KeyPress } from './keys.ts';
import { wayOut, wayToExplore, wayToward, type Way } from './way.ts';

/** Keys by their place on the keyboard, so that they lie together on any layout. */
const KEYS: [x: number, y: number, ...codes: string[]][] = [
  [0, -1, 'KeyW', 'ArrowUp', 'Numpad8'],
  [0, 1, 'KeyS', 'ArrowDown', 'Numpad2'],
  [-1, 0, 'KeyA', 'ArrowLeft', 'Numpad4'],
  [1, 0, 'KeyD', 'ArrowRight', 'Numpad6'],
  [-1, -1, 'KeyQ', 'Numpad7'],
  [1, -1, 'KeyE', 'Numpad9'],
  [-1, 1, 'KeyZ', 'Numpad1'],
  [1, 1, 'KeyC', 'Numpad3'],
];
const DIRECTIONS = new Map(KEYS.flatMap(([x, y, ...codes]) => codes.map((code) => [code, { x, y }])));

/** On a turn clock, a key held this long starts to repeat. */
const REPEAT_SECONDS = 0.3;
/** A drag sends no more than one command in this time, which keeps replays small. */
const DRAG_SECONDS = 0.1;

/** Whether a key is one that walks. */
export const isDirection = ({ code }: KeyPress): boolean => DIRECTIONS.has(code);

/** The Keeper's enemies that the player can see. */
export const enemiesInSight = ({ stage }: Run): Unit[] =>
  stage.world.units.filter((unit) => isEnemy(unit) && sightAt(stage, unit) === IN_SIGHT);

const seesWares = ({ stage }: Run) =>
  stage.world.items.some((item) => item.price !== undefined && sightAt(stage, item) === IN_SIGHT);

/** Walks the Keeper by held keys or to a point, on either clock. */
export class Walking {
  /** The directions that are held, by the places of their keys. */
  #held = new Map<string, Point>();
  #sinceInput = 0;
  /** A walk of many turns. With no `to`, it explores. */
  #trip:
    | { to: Point | undefined; from: number; depth: number; hp: number; enemies: number; sawWares: boolean }
    | undefined;

  constructor(private readonly run: Run) {
    run.watch({
      after: (_, events) => {
        // A key held against a wall would be refused again at every frame.
        if (events.some(({ type }) => type === 'refused')) this.#sinceInput = -Infinity;
        if (run.world.dialogs.length > 0) this.#trip = undefined;
      },
      jumped: () => (this.#trip = undefined),
    });
  }

  /** A key went down. False if it is no direction. */
  press(press: KeyPress): boolean {
    const { code } = press;
    const direction = DIRECTIONS.get(code) ?? DIRECTIONS.get(keyByLabel(press));
    if (!direction || this.#held.has(code)) return direction !== undefined;
    this.#held.set(code, direction);
    this.#sinceInput = 0;
    this.#trip = undefined;
    this.run.send({ type: 'move', ...(this.#byTurns ? direction : this.#heading) });
    return true;
  }

  /** A key went up, or all did. */
  release(code?: string): void {
    const before = this.#held.size;
    if (code === undefined) this.#held.clear();
    else this.#held.delete(code);
    if (this.#held.size < before && !this.#byTurns) this.run.send({ type: 'move', ...this.#heading });
  }

  /** Stands still, or lets a turn pass. */
  rest(): void {
    this.#trip = undefined;
    if (this.run.idle) this.run.send({ type: 'wait' });
  }

  /** Walks to a point. On a turn clock the walk keeps to seen ground, and goes on until it ends, hurts, or shows a new enemy or a shop. */
  goTo({ x, y }: Point): void {
    const { world, terrain } = this.run.stage;
    const [keeper] = world.units;
    const from = tileAt(terrain, keeper.x, keeper.y);
    if (this.#byTurns && from === tileAt(terrain, x, y)) return this.rest();
    this.#sinceInput = 0;
    this.#trip = undefined;
    if (!this.#byTurns) return this.run.send({ type: 'moveTo', x: Math.round(x), y: Math.round(y) });
    const way = wayToward(this.run.stage, { x, y });
    if (!way && isBumpable(world, this.run.rules, { x, y })) return this.run.send({ type: 'moveTo', x, y });
    this.#follow(way, way?.goal);
  }

  /** On a turn clock, walks to known gold and into the dark. Only a walk that begins with all explored takes the exit. */
  explore(): void {
    if (!this.#byTurns || !this.run.idle) return;
    const onward = wayToExplore(this.run.stage);
    const out = onward ? undefined : wayOut(this.run.stage);
    this.#follow(onward ?? out, out?.goal);
  }

  /** Follows a dragged pointer. */
  dragTo(point: Point): void {
    if (!this.#byTurns && this.#sinceInput >= DRAG_SECONDS) this.goTo(point);
  }

  /** Takes the next step on a turn clock. */
  update(seconds: number): void {
    this.#sinceInput += seconds;
    if (!this.#byTurns || !this.run.idle) return;
    const { x, y } = this.#heading;
    if ((x !== 0 || y !== 0) && this.#sinceInput >= REPEAT_SECONDS) this.run.send({ type: 'move', x, y });
    const trip = this.#trip;
    if (!trip) return;
    const { world, terrain } = this.run.stage;
    const [keeper] = world.units;
    const here = tileAt(terrain, keeper.x, keeper.y);
    const arrived = trip.to && here === tileAt(terrain, trip.to.x, trip.to.y);
    const over = here === trip.from || arrived || world.run.depth !== trip.depth;
    const seesMore =
      enemiesInSight(this.run).length > trip.enemies || (!trip.sawWares && seesWares(this.run));
    if (over || keeper.hp < trip.hp || seesMore) this.#trip = undefined;
    else if (trip.to) this.goTo(trip.to);
    else this.#follow(wayToExplore(this.run.stage), undefined);
  }

  #follow(way: Way | undefined, to: Point | undefined): void {
    this.#trip = undefined;
    if (!way) return;
    const { world, terrain } = this.run.stage;
    const [{ x, y, hp }] = world.units;
    this.run.send({ type: 'move', ...way.step });
    const enemies = enemiesInSight(this.run).length;
    this.#trip = {
      to,
      from: tileAt(terrain, x, y),
      depth: world.run.depth,
      hp,
      enemies,
      sawWares: seesWares(this.run),
    };
  }

  get #byTurns(): boolean {
    return this.run.stage.campaign.clock.mode === 'turns';
  }

  get #heading(): Point {
    const sum = (axis: 'x' | 'y') =>
      Math.sign([...this.#held.values()].reduce((total, direction) => total + direction[axis], 0));
    return { x: sum('x'), y: sum('y') };
  }
}
