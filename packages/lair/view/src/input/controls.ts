import {
  centerOf,
  distance,
  keeperStatus,
  nearest,
  tileAt,
  trapRadius,
  unitStatus,
  refusalAt,
  IN_SIGHT,
  type Command,
  type Point,
  type Trap,
  type Unit,
} from '@lair/sim';
import type { Run } from '../run.ts';
import type { Cursor } from '../scene/cursor.ts';
import { sightAt } from '../scene/frame.ts';
import { keyByLabel, type KeyPress } from './keys.ts';
import { enemiesInSight, Walking } from './walking.ts';

/** What the next click on the floor does, in place of walking there. */
export type Tool =
  | { type: 'hire'; monster: string }
  | { type: 'build'; trap: string }
  | { type: 'place'; id: number }
  | { type: 'inspect' }
  | { type: 'ability' };

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** With nothing to aim at, the ability lands this many tiles ahead of the Keeper. */
const TILES_AHEAD = 3;

/** Turns keys and pointers into a run's commands. */
export class Controls {
  tool: Tool | undefined;
  /** The id of the unit or trap that the player has picked. */
  selected: number | undefined;
  /** Where the mouse is, or where the arrow keys have moved a tool. */
  aim: Point | undefined;
  #walking: Walking;
  #dragging = false;
  /** Where a pointer is over the layout. Unlike `aim`, no key moves it. */
  #pointer: Point | undefined;
  /** The way that the Keeper last walked, of length 1. */
  #facing: Point = { x: 1, y: 0 };

  constructor(private readonly run: Run) {
    this.#walking = new Walking(run);
    let from: Point;
    run.watch({
      before: () => (from = { x: run.world.units[0].x, y: run.world.units[0].y }),
      after: () => {
        const [to] = run.world.units;
        const step = distance(from, to);
        if (step > 0) this.#facing = { x: (to.x - from.x) / step, y: (to.y - from.y) / step };
      },
    });
  }

  /** Takes up a tool, or puts it down if it is the one in hand. */
  toggle(tool: Tool): void {
    this.tool = JSON.stringify(tool) === JSON.stringify(this.tool) ? undefined : tool;
    if (tool.type !== 'place') this.selected = undefined;
    if (tool.type === 'ability') this.aim = this.#pointer;
  }

  /** Puts down the tool and the selection. False if there was neither. */
  cancel(): boolean {
    const held = this.tool !== undefined || this.selected !== undefined;
    this.tool = this.selected = undefined;
    return held;
  }

  /** A key went down. False if it means nothing here. */
  keyDown(press: KeyPress): boolean {
    const code = keyByLabel(press);
    const { terrain, world, campaign } = this.run.stage;
    const byTurns = campaign.clock.mode === 'turns';
    const arrow = ARROWS[code];
    const from = this.aim ?? world.units[0];
    if (this.tool && arrow) {
      const tile = tileAt(terrain, from.x + arrow.x * terrain.tileSize, from.y + arrow.y * terrain.tileSize);
      if (tile >= 0) this.aim = centerOf(terrain, tile);
    } else if (this.tool && code === 'Enter')
      this.#apply(this.tool, this.tool.type === 'ability' ? (this.aim ?? this.#target) : from);
    else if (code === 'KeyG') this.run.send({ type: 'pickUp' });
    else if (code === 'KeyO' && byTurns) this.explore();
    else if ((code === 'Period' && byTurns) || code === 'Numpad5') this.#walking.rest();
    else if (code !== 'Space') return this.#walking.press(press);
    else if (!this.run.stage.content.keepers[campaign.keeper]?.ability && byTurns) this.#walking.rest();
    else if (!press.repeat)
      this.#apply(
        { type: 'ability' },
        (this.tool?.type === 'ability' ? this.aim : this.#pointer) ?? this.#target,
      );
    return true;
  }

  /** On a turn clock, walks on until something happens. */
  explore(): void {
    this.#walking.explore();
  }

  /** A key went up; or with no key, the element lost the keyboard. */
  keyUp(code?: string): void {
    this.#walking.release(code);
  }

  /** A button or a finger went down on a point of the layout. */
  pointerDown(point: Point, secondary: boolean): void {
    this.aim = point;
    if (secondary && this.tool) this.tool = undefined;
    else if (secondary || this.tool) this.#apply(this.tool ?? { type: 'ability' }, point);
    else {
      const thing = this.#thingAt(point);
      this.selected = thing?.id;
      const { campaign, world } = this.run.stage;
      // A wild monster may sit on the very gold that the player means to walk to.
      const own = thing && (!('side' in thing) || thing.side === 'keeper');
      const stays = own && world.phase === 'day' && campaign.clock.mode === 'realtime';
      this.#dragging = !stays;
      if (!stays) this.#walking.goTo(point);
    }
  }

  /** The pointer moved over the layout, or left it. */
  pointerMove(point: Point | undefined): void {
    this.aim = this.#pointer = point;
    if (this.#dragging && point) this.#walking.dragTo(point);
  }

  /** The button or the finger went up. */
  pointerUp(): void {
    this.#dragging = false;
  }

  /** Keeps a held key or a long walk going. Call it once a frame. */
  update(seconds: number): void {
    this.#walking.update(seconds);
  }

  /** What to draw for the tool in hand. */
  get cursor(): Cursor | undefined {
    const { tool } = this;
    if (!tool) return undefined;
    const { world, content } = this.run.stage;
    const aim = this.aim ?? world.units[0];
    if (tool.type === 'inspect') return { x: aim.x, y: aim.y, allowed: true };
    if (tool.type === 'ability') {
      const radii = keeperStatus(world, this.run.rules).ability?.effects.map(
        ({ radius }) => Number(radius) || 0,
      );
      const { x, y } = this.aim ?? this.#target;
      return { x, y, allowed: true, radius: Math.max(0, ...(radii ?? [])) };
    }
    const at = this.#snap(aim);
    const allowed = !refusalAt(
      world,
      this.run.rules,
      tool.type === 'build' ? 'traps' : 'monsters',
      at,
      tool.type === 'place' ? tool.id : undefined,
    );
    // A finger has no aim until it is down, and has then done nothing to be refused for.
    if (!allowed && !this.aim) return undefined;
    if (tool.type === 'build')
      return {
        ...at,
        allowed,
        look: content.traps[tool.trap],
        radius: content.traps[tool.trap] && trapRadius(world, this.run.rules, tool.trap),
      };
    const moved = tool.type === 'place' ? world.units.find(({ id }) => id === tool.id) : undefined;
    const look =
      tool.type === 'hire' ? content.monsters[tool.monster] : moved && content[moved.kind][moved.definition];
    const unit =
      tool.type === 'hire'
        ? ({ kind: 'monsters', definition: tool.monster, side: 'keeper' } as const)
        : moved;
    return { ...at, allowed, look, radius: look && unit && unitStatus(world, this.run.rules, unit).range };
  }

  /** Where the ability goes when nothing aims it: at the nearest enemy in sight, or else straight ahead. */
  get #target(): Point {
    const { world, terrain } = this.run.stage;
    const [keeper] = world.units;
    const reach = TILES_AHEAD * terrain.tileSize;
    const ahead = { x: keeper.x + this.#facing.x * reach, y: keeper.y + this.#facing.y * reach };
    return nearest(keeper, enemiesInSight(this.run)) ?? ahead;
  }

  #apply(tool: Tool, point: Point): void {
    const allowed = this.cursor?.allowed;
    if (tool.type === 'inspect') this.selected = this.#thingAt(point)?.id;
    else {
      const at =
        tool.type === 'ability' ? { x: Math.round(point.x), y: Math.round(point.y) } : this.#snap(point);
      this.run.send({ ...tool, ...at } satisfies Command);
    }
    if (allowed) this.tool = undefined;
  }

  #snap(point: Point): Point {
    const { tileSize } = this.run.stage.terrain;
    return {
      x: (Math.floor(point.x / tileSize) + 0.5) * tileSize,
      y: (Math.floor(point.y / tileSize) + 0.5) * tileSize,
    };
  }

  #thingAt(point: Point): Unit | Trap | undefined {
    const { stage } = this.run;
    const units = stage.world.units.filter((unit) => sightAt(stage, unit) === IN_SIGHT);
    const thing = nearest(point, [...units, ...stage.world.traps]);
    const reach = Math.max(stage.terrain.tileSize / 2, thing && 'size' in thing ? thing.size * 0.7 : 0);
    return thing && distance(thing, point) <= reach ? thing : undefined;
  }
}
