import { Controls, type Run, type Tool } from '@lairsmith/runtime';
import {
  findDefinition,
  keeperStatus,
  nearest,
  routeThrough,
  shopOf,
  trapStatus,
  wavesOf,
  type Definition,
  type Offer,
  type Point,
  type Trap,
  type Unit,
} from '@lairsmith/sim';
import { Journal } from './journal.ts';
import { Lessons, type Hint } from './lessons.ts';

/** What a tooltip can tell of. */
export type Described = Definition<'monsters' | 'heroes' | 'keepers' | 'traps'>;

/** The unit or trap that the player has picked. */
export interface Selection {
  thing: Unit | Trap;
  definition: Described | undefined;
  /** What selling it brings; unset if it is not the player's to sell. */
  refund: number | undefined;
  movable: boolean;
}

const SPEEDS = [1, 2, 4];
/** The distance between the marks of a route. */
const ROUTE_STEP = 14;

const toolFor = ({ kind, id }: Offer): Tool =>
  kind === 'traps' ? { type: 'build', trap: id } : { type: 'hire', monster: id };

function spaced(points: readonly Point[]): Point[] {
  return points.flatMap((from, index) => {
    const to = points[index + 1] ?? from;
    const count = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / ROUTE_STEP));
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    }));
  });
}

/** A run with a player at it: what they hold, point at and are told. */
export class Play {
  readonly controls: Controls;
  journal: Journal;
  pointedAt: Described | undefined;
  teaching = false;
  #lessons = new Lessons();
  #routes: { terrain: unknown; routes: Point[][] } | undefined;

  constructor(readonly run: Run) {
    this.controls = new Controls(run);
    this.journal = new Journal(run.world);
    run.watch({
      after: (commands, events) => {
        this.journal.notice(run.world, events);
        this.#lessons.notice(commands, events);
        if (events.some(({ type }) => type === 'room')) this.controls.cancel();
      },
      jumped: () => (this.journal = new Journal(run.world)),
    });
  }

  /** Whether the run is won or lost. */
  get over(): boolean {
    return this.run.world.phase === 'won' || this.run.world.phase === 'lost';
  }

  get wares(): Offer[] {
    return shopOf(this.run.world, this.run.rules);
  }

  get selection(): Selection | undefined {
    const { world, rules } = this.run;
    const trap = world.traps.find(({ id }) => id === this.controls.selected);
    if (trap) {
      const definition = findDefinition(world, rules, 'traps', trap.definition);
      return { thing: trap, definition, refund: trapStatus(world, rules, trap).refund, movable: false };
    }
    const unit = world.units.find(({ id }) => id === this.controls.selected);
    if (!unit) return undefined;
    const own = unit.side === 'keeper' && unit.kind !== 'keepers';
    const definition = findDefinition(world, rules, unit.kind, unit.definition);
    return { thing: unit, definition, refund: own ? 0 : undefined, movable: own && world.phase === 'day' };
  }

  /** The command that moves the room on, with the gold that it pays. */
  get advance(): { type: 'startNight' | 'callWave'; bonus?: number } | undefined {
    if (this.run.world.phase === 'day') return { type: 'startNight' };
    const { awaited } = wavesOf(this.run.world, this.run.rules);
    return awaited && { type: 'callWave', bonus: awaited.bonus };
  }

  get hint(): Hint | undefined {
    const { world, rules, campaign } = this.run.stage;
    if (!this.teaching || world.run.depth > 1) return undefined;
    const sells = (kind: string) => this.wares.some((ware) => ware.kind === kind);
    return this.#lessons.next(world.phase, campaign.phases, {
      monsters: sells('monsters'),
      traps: sells('traps'),
      ability: keeperStatus(world, rules).ability !== undefined,
      crystal: campaign.crystal !== undefined,
      turns: campaign.clock.mode === 'turns',
    });
  }

  /** By day, the way from each entrance to the crystal. */
  get routes(): Point[][] {
    const { world, layout, terrain } = this.run.stage;
    if (world.phase !== 'day') return [];
    if (this.#routes?.terrain === terrain) return this.#routes.routes;
    const routes = layout.entrances.map((entrance) => {
      const stops = [entrance, ...entrance.waypoints];
      const crystal = nearest(stops.at(-1) ?? entrance, layout.crystalPositions);
      return spaced(routeThrough(terrain, crystal ? [...stops, crystal] : stops)?.points ?? []);
    });
    this.#routes = { terrain, routes };
    return routes;
  }

  /** Whether a ware is the one in hand. */
  holds(ware: Offer): boolean {
    return JSON.stringify(toolFor(ware)) === JSON.stringify(this.controls.tool);
  }

  /** Takes a ware in hand, or says why it cannot be bought. */
  take(ware: Offer): void {
    if (ware.refusal && !this.holds(ware)) this.journal.refuse(ware.refusal);
    else this.controls.toggle(toolFor(ware));
  }

  /** Shows a tooltip, or none. */
  point(definition: Described | undefined): void {
    this.pointedAt = definition;
  }

  /** Takes one of the rewards on offer, or after that one of the rooms. */
  choose(index: number): void {
    const rewarding = (this.run.world.result?.rewards.length ?? 0) > 0;
    this.run.send({ type: rewarding ? 'chooseReward' : 'chooseRoom', index });
  }

  /** Goes to the next speed, and from the fastest to the first. */
  nextSpeed(): void {
    this.run.speed = SPEEDS.find((speed) => speed > this.run.speed) ?? 1;
  }

  /** Lifts the picked monster, to put it down elsewhere. */
  moveSelection(): void {
    if (this.selection?.movable) this.controls.toggle({ type: 'place', id: this.selection.thing.id });
  }

  /** Sells the picked trap, or dismisses the picked monster. */
  sellSelection(): void {
    if (this.selection?.refund !== undefined) this.run.send({ type: 'sell', id: this.selection.thing.id });
  }

  /** A key went down. False if it means nothing here. */
  keyDown(event: Pick<KeyboardEvent, 'code' | 'repeat'>): boolean {
    const digit = /^Digit(\d)$/.exec(event.code)?.[1];
    const action = digit === undefined ? this.#keys[event.code] : () => this.#pick((Number(digit) + 9) % 10);
    if (action && !event.repeat) action();
    return action !== undefined || (this.run.world.phase !== 'result' && this.controls.keyDown(event));
  }

  #keys: Partial<Record<string, () => void>> = {
    KeyF: () => this.nextSpeed(),
    KeyI: () => this.controls.toggle({ type: 'inspect' }),
    KeyM: () => this.moveSelection(),
    KeyX: () => this.sellSelection(),
    KeyN: () => this.advance && this.run.send({ type: this.advance.type }),
  };

  #pick(index: number): void {
    const ware = this.wares[index];
    if (this.run.world.phase === 'result') this.choose(index);
    else if (ware) this.take(ware);
  }
}
