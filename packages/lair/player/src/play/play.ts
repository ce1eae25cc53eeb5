import { Controls, keyByLabel, type KeyPress, type Run, type Tool } from '@lair/view';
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
} from '@lair/sim';
import { ChoiceGuard } from './choosing.ts';
import { Journal } from './journal.ts';
import { Lessons, type Hint } from './lessons.ts';

/** What a tooltip can tell of: a live unit, one that is yet to come, or a trap. */
export type Subject =
  Unit | Pick<Unit, 'kind' | 'definition' | 'side'> | { kind: 'traps'; definition: string };

/** A ware as what a tooltip tells of. */
export const subjectOf = ({ kind, id }: Offer): Subject =>
  kind === 'traps' ? { kind, definition: id } : { kind, definition: id, side: 'keeper' };

/** The unit or trap that the player has picked. */
export interface Selection {
  thing: Unit | Trap;
  definition: Definition<'monsters' | 'heroes' | 'keepers' | 'traps'> | undefined;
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
  readonly choiceGuard = new ChoiceGuard();
  teaching = false;
  #routes: { terrain: unknown; routes: Point[][] } | undefined;

  constructor(
    readonly run: Run,
    private readonly lessons = new Lessons(),
  ) {
    this.controls = new Controls(run);
    this.journal = new Journal(run.world);
    run.watch({
      after: (commands, events) => {
        this.journal.notice(run.world, events);
        this.lessons.notice(commands, events);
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

  /** The ware in hand, or else what is picked. */
  get subject(): Subject | undefined {
    const ware = this.wares.find((offer) => this.holds(offer));
    if (ware) return subjectOf(ware);
    const thing = this.selection?.thing;
    return thing && ('hp' in thing ? thing : { kind: 'traps', definition: thing.definition });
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
    return this.lessons.next(world.phase, campaign.phases, {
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

  /** Lets the real time of a frame pass. */
  advanceBy(seconds: number): void {
    this.controls.update(seconds);
    this.run.advance(seconds);
    this.journal.age(seconds);
    this.choiceGuard.age(this.run.world, seconds);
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
  keyDown(event: KeyPress): boolean {
    const code = keyByLabel(event);
    const digit = /^Digit(\d)$/.exec(code)?.[1];
    const action = digit === undefined ? this.#keys[code] : () => this.#pick((Number(digit) + 9) % 10);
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
    const { world } = this.run;
    const ware = this.wares[index];
    if (world.phase === 'result') {
      if (this.choiceGuard.admits(world)) this.choose(index);
    } else if (ware) this.take(ware);
  }
}
