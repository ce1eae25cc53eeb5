import { parseMergedFormula } from '@lairsmith/packs';
import type { UnitView, WorldView } from '@lairsmith/sim';
import type { Machine } from './machine.ts';
import { ASK, AT, DETAILS, WIRE_LENGTH, WIRE_MARK } from './protocol.ts';

const MOST_LOG_LINES = 200;
const FARTHEST = 1e9;
const bounded = (value: number) => (Number.isNaN(value) ? 0 : Math.max(-FARTHEST, Math.min(FARTHEST, value)));

/** The host's end of the wire: it writes what a call needs, and answers the script's questions. */
export class Bridge {
  /** The world of the call in progress. A generator has only its `random`. */
  world: Pick<WorldView, 'random'> & Partial<WorldView> = { random: () => 0 };
  /** The units that the call was given. The world no longer lists one that has just died. */
  #self: UnitView | undefined;
  target: UnitView | undefined;
  readonly #machine: Machine;
  readonly #pack: string;
  readonly #offset: number;
  #wire: Float64Array;
  /** The sandbox fetches a text once, and knows it by its number from then on. */
  #texts: string[] = [];
  #numbers = new Map<string | object, number>();
  #found: UnitView[] = [];
  #logged = 0;

  constructor(machine: Machine, pack: string) {
    this.#machine = machine;
    this.#pack = pack;
    this.#wire = new Float64Array();
    // The mark is also a constant in the guest's code, but only on the wire do zeros follow it.
    const all = new Float64Array(machine.buffer);
    let at = all.indexOf(WIRE_MARK);
    while (all.subarray(at + 1, at + WIRE_LENGTH).some((value) => value !== 0))
      at = all.indexOf(WIRE_MARK, at + 1);
    this.#offset = at * Float64Array.BYTES_PER_ELEMENT;
  }

  get wire(): Float64Array {
    if (this.#wire.length === 0)
      this.#wire = new Float64Array(this.#machine.buffer, this.#offset, WIRE_LENGTH);
    return this.#wire;
  }

  get textCount(): number {
    return this.#texts.length;
  }

  /** Forgets the texts, as the sandbox does when it is restored. */
  reset(): void {
    [this.#texts, this.#numbers, this.#found] = [[], new Map(), []];
  }

  /** The number of a string, or of an object's JSON. */
  numberOf(value: string | object): number {
    let number = this.#numbers.get(value);
    if (number === undefined) {
      number = this.#texts.push(typeof value === 'string' ? value : JSON.stringify(value)) - 1;
      this.#numbers.set(value, number);
    }
    return number;
  }

  /** Writes a unit's three numbers. Gives 1 if there is one, else 0. */
  writeUnit(unit: UnitView | undefined, at = 1): number {
    if (!unit) return 0;
    const { wire } = this;
    wire[at] = unit.id;
    wire[at + 1] = unit.x;
    wire[at + 2] = unit.y;
    return 1;
  }

  /** Writes the acting unit, and its numbers in the order of `DETAILS`. */
  writeSelf(self: UnitView): void {
    const { wire } = this;
    this.writeUnit((this.#self = self), AT.self);
    wire[AT.own] = self.hp;
    wire[AT.own + 1] = self.maxHp;
    wire[AT.own + 2] = self.speed;
    wire[AT.own + 3] = self.range;
    wire[AT.own + 4] = self.aggroRange;
  }

  #unitOf(id: number): UnitView | undefined {
    if (id === this.#self?.id) return this.#self;
    return id === this.target?.id ? this.target : this.world.unit?.(id);
  }

  #answerAbout(unit: UnitView | undefined, question: number, argument: number): number {
    const world = this.world as WorldView;
    if (!unit) return 0;
    if (question === ASK.nearestEnemy) return this.writeUnit(world.nearestEnemy(unit, argument));
    if (question === ASK.weakestEnemy) return this.writeUnit(world.weakestEnemy(unit));
    if (question === ASK.reloadOf) return world.reloadOf(unit);
    const detail = unit[DETAILS[argument] ?? 'id'];
    if (typeof detail === 'number') return detail;
    return typeof detail === 'string' ? this.numberOf(detail) : this.#writePoint(detail);
  }

  #writePoint(point: { x: number; y: number; amount?: number } | undefined): number {
    if (point) this.wire.set([point.x, point.y, point.amount ?? 0], 1);
    return Number(point !== undefined);
  }

  #answerNumber(wire: Float64Array): number {
    const world = this.world as WorldView;
    const [x, y, third] = [bounded(wire[1]!), bounded(wire[2]!), bounded(wire[3]!)];
    const point = { x, y };
    switch (wire[0]) {
      case ASK.keeper:
        return this.writeUnit(world.keeper());
      case ASK.unit:
        return this.writeUnit(world.unit(x));
      case ASK.nearestEnemy:
      case ASK.weakestEnemy:
      case ASK.reloadOf:
      case ASK.detail:
        return this.#answerAbout(this.#unitOf(x), wire[0], y);
      case ASK.unitsNear:
        return (this.#found = world.unitsNear(point, third)).length;
      case ASK.nextUnit:
        return this.writeUnit(this.#found[x]);
      case ASK.nearestGold:
        return this.#writePoint(world.nearestGold(point, Number.isNaN(wire[3]) ? {} : { chamber: third }));
      case ASK.chamberOf:
        return world.chamberOf(point);
      case ASK.isFree:
        return Number(world.isFree(point));
      case ASK.randomFreePoint:
        return this.#writePoint(world.randomFreePoint(point, third));
      default:
        return world.random(Math.max(1, Math.floor(x)));
    }
  }

  /** Answers the question on the wire. Text comes in and goes out beside it. */
  answer(text = ''): string | undefined {
    const { wire } = this;
    if (wire[0] === ASK.text) return this.#texts[wire[1]!];
    if (wire[0] === ASK.log) {
      if (this.#logged++ < MOST_LOG_LINES)
        console.warn('[%s] %s', this.#pack, text.slice(0, 1000).replace(/\p{Cc}/gu, ' '));
    } else if (wire[0] === ASK.roll) {
      const { fault } = parseMergedFormula(text);
      if (fault) return fault.message;
      wire[0] = (this.world as WorldView).roll(text);
    } else wire[0] = this.#answerNumber(wire);
    return undefined;
  }
}
