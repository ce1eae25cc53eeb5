import {
  centerOf,
  distance,
  keeperStatus,
  nearest,
  tileAt,
  IN_SIGHT,
  type Command,
  type Point,
  type Trap,
  type Unit,
  wareAtHand,
} from '@lair/sim';
import type { Run } from '../run.ts';
import { sightAt } from '../scene/frame.ts';
import { cursorAt, offerOf, snap, type Aiming, type Tool } from './aiming.ts';
import { keyByLabel, type KeyPress } from './keys.ts';
import { enemiesInSight, Walking } from './walking.ts';

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** With nothing to aim at, the ability lands this many tiles ahead of the Keeper. */
const TILES_AHEAD = 3;
/** A cursor that stays put is worked out anew after so many ticks: that of a wall searches for paths. */
const CURSOR_TICKS = 3;
const ABILITY_TOOL: Tool = { type: 'ability' };

type Topic = Pick<Unit, 'kind' | 'definition' | 'side'> | { kind: 'tiles'; definition: string };

/** Turns keys and pointers into a run's commands. */
export class Controls {
  tool: Tool | undefined;
  /** The id of the unit or trap that the player has picked. */
  selected: number | undefined;
  /** The id of the carried item that the player has picked. */
  selectedItem: string | undefined;
  /** The creature of a coming wave, or the tile, that the player has picked to read of. */
  studied: Topic | undefined;
  /** Where the mouse is, or where the arrow keys have moved a tool. */
  aim: Point | undefined;
  #walking: Walking;
  #dragging = false;
  #cursor: { key: string; value: Aiming | undefined } | undefined;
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
        if (this.tool?.type === 'act' && !offerOf(run, this.tool)) this.tool = undefined;
        if (!run.world.run.inventory.some(({ definition }) => definition === this.selectedItem))
          this.selectedItem = undefined;
      },
    });
  }

  /** Whether a tool is the one in hand. */
  holds(tool: Tool): boolean {
    return JSON.stringify(tool) === JSON.stringify(this.tool);
  }

  /** Takes up a tool, or puts it down if it is the one in hand. */
  toggle(tool: Tool): void {
    this.tool = this.holds(tool) ? undefined : tool;
    const isOfSelected = tool.type === 'place' || (tool.type === 'act' && tool.of !== undefined);
    if (!isOfSelected) this.selected = undefined;
    this.selectedItem = this.studied = undefined;
    if (tool.type === 'ability' || tool.type === 'act') this.aim = this.#pointer;
  }

  /** Puts down the tool and the selection. False if there was neither. */
  cancel(): boolean {
    const held = (this.tool ?? this.selected ?? this.selectedItem ?? this.studied) !== undefined;
    this.tool = this.selected = this.selectedItem = this.studied = undefined;
    return held;
  }

  /** Picks a creature that is yet to come, or lets go of it if it is the one picked. */
  study(creature: Topic): void {
    const wasPicked = this.studied?.definition === creature.definition;
    this.cancel();
    if (!wasPicked) this.studied = creature;
  }

  /** A key went down. False if it means nothing here. */
  keyDown(press: KeyPress): boolean {
    const code = keyByLabel(press);
    const { terrain, world, rules, campaign } = this.run.stage;
    const byTurns = campaign.clock.mode === 'turns';
    const arrow = ARROWS[code];
    const { tool } = this;
    const isCasting = tool?.type === 'ability' || tool?.type === 'act';
    if (tool && arrow) {
      const from = this.aim ?? this.#target(tool);
      const tile = tileAt(terrain, from.x + arrow.x * terrain.tileSize, from.y + arrow.y * terrain.tileSize);
      if (tile >= 0) this.aim = centerOf(terrain, tile);
    } else if (tool && (code === 'Enter' || (code === 'Space' && isCasting))) {
      if (!press.repeat) this.#apply(tool, this.aim ?? this.#target(tool));
    } else if (code === 'KeyG')
      this.run.send({ type: wareAtHand(this.run.world, this.run.rules) ? 'buy' : 'pickUp' });
    else if (code === 'KeyO' && byTurns) this.explore();
    else if ((code === 'Period' && byTurns) || code === 'Numpad5') this.#walking.rest();
    else if (code !== 'Space') return this.#walking.press(press);
    else if (!keeperStatus(world, rules).ability && byTurns) this.#walking.rest();
    else if (!press.repeat) this.#apply(ABILITY_TOOL, this.#pointer ?? this.#target(ABILITY_TOOL));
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
    else if (secondary || this.tool) this.#apply(this.tool ?? ABILITY_TOOL, point);
    else {
      const thing = this.#pickAt(point);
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
  get cursor(): Aiming | undefined {
    const { tool, run } = this;
    if (!tool) return undefined;
    const aim = this.aim ?? this.#target(tool);
    const key = JSON.stringify([tool, aim.x, aim.y, Math.floor(run.world.tick / CURSOR_TICKS)]);
    if (this.#cursor?.key !== key) this.#cursor = { key, value: cursorAt(run, tool, aim) };
    const { value } = this.#cursor;
    // A finger has no aim until it is down, and has then done nothing to be refused for.
    if (!value?.refusal || this.aim) return value;
    return value.range && { ...value.range, radius: 0, allowed: true, range: value.range };
  }

  /** Where a tool is when nothing aims it. A spell is on the nearest enemy in sight, or else straight ahead. */
  #target(tool: Tool): Point {
    const { world, terrain } = this.run.stage;
    const offer = offerOf(this.run, tool);
    const { x, y } = offer?.from ?? world.units[0];
    if (!offer || offer.action.aim === 'tile' || offer.action.targets === 'allies') return { x, y };
    const reach = Math.min(TILES_AHEAD * terrain.tileSize, (offer.action.range ?? Infinity) - 1);
    const ahead = { x: x + this.#facing.x * reach, y: y + this.#facing.y * reach };
    return nearest({ x, y }, enemiesInSight(this.run)) ?? ahead;
  }

  /** Uses a tool. It stays in hand if its aim is refused. */
  #apply(tool: Tool, point: Point): void {
    if (tool.type === 'inspect') this.#pickAt(point);
    else this.run.send({ ...tool, ...snap(this.run, tool, point) } satisfies Command);
    if (this.holds(tool) && !cursorAt(this.run, tool, point)?.refusal) this.tool = undefined;
  }

  /** Picks the unit or the trap at a point, or else by day a tile that has something to tell. */
  #pickAt(point: Point): Unit | Trap | undefined {
    const { world, terrain, content } = this.run.stage;
    const thing = this.#thingAt(point);
    const definition = terrain.tiles[tileAt(terrain, point.x, point.y)] ?? '';
    const tells = !thing && world.phase === 'day' && content.tiles[definition]?.description;
    this.selected = thing?.id;
    this.selectedItem = undefined;
    this.studied = tells ? { kind: 'tiles', definition } : undefined;
    return thing;
  }

  #thingAt(point: Point): Unit | Trap | undefined {
    const { stage } = this.run;
    const units = stage.world.units.filter((unit) => sightAt(stage, unit) === IN_SIGHT);
    const thing = nearest(point, [...units, ...stage.world.traps]);
    const reach = Math.max(stage.terrain.tileSize / 2, thing && 'size' in thing ? thing.size * 0.7 : 0);
    return thing && distance(thing, point) <= reach ? thing : undefined;
  }
}
