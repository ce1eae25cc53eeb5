// What a plugin sees and returns. The built-ins use this and nothing else, as a pack's scripts do.
import type { Formula } from '@lairsmith/packs';
import type { Static, TObject, TProperties } from 'typebox';
import type { Point } from '../geometry.ts';

/** Data that survives a snapshot. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Each side is hostile to the others. */
export type Side = 'keeper' | 'heroes' | 'wild';

/** The kinds whose definitions are units. */
export type UnitKind = 'keepers' | 'monsters' | 'heroes';

/** A unit, as a plugin reads it. */
export interface UnitView extends Readonly<Point> {
  readonly id: number;
  readonly definition: string;
  readonly side: Side;
  readonly hp: number;
  readonly maxHp: number;
  readonly speed: number;
  readonly range: number;
  readonly aggroRange: number;
  readonly state: string;
  /** Where it appeared or was placed. */
  readonly home: Readonly<Point>;
}

/** A pile or a coin, as a plugin reads it. */
export interface GoldView extends Readonly<Point> {
  readonly amount: number;
}

/** The world, as a plugin reads it. */
export interface WorldView {
  readonly depth: number;
  /** Seconds for which the world has moved. */
  readonly time: number;
  readonly purse: number;
  /** The Keeper, while it lives. */
  keeper(): UnitView | undefined;
  /** A live unit, by its id. */
  unit(id: number): UnitView | undefined;
  /** The nearest unit of another side within a distance. */
  nearestEnemy(self: UnitView, within: number): UnitView | undefined;
  /** The unit of another side with the least health, anywhere. */
  weakestEnemy(self: UnitView): UnitView | undefined;
  /** The seconds until a unit can attack again. */
  reloadOf(unit: UnitView): number;
  /** The live units of all sides in a circle. */
  unitsNear(center: Point, radius: number): UnitView[];
  /** The nearest gold at rest, in one chamber or anywhere. */
  nearestGold(from: Point, options?: { chamber?: number }): GoldView | undefined;
  /** The number of the stretch of floor, bounded by walls and doors, that holds a point; -1 for none. */
  chamberOf(point: Point): number;
  /** Whether a unit could stand there. */
  isFree(point: Point): boolean;
  /** A random free point that can be walked to from `from`, if possible at least `atLeast` away. */
  randomFreePoint(from: Point, atLeast: number): Point;
  /** A whole number from 0 to `limit - 1`, from the run's seeded generator. */
  random(limit: number): number;
  /** Evaluates a formula. It may use the acting unit's numbers, `target.<stat>` and the gold rules' names. */
  roll(formula: Formula): number;
}

/** What a unit does until it next thinks. */
export interface Intent extends Point {
  /** `stand` is `hold` that no crowd can shove. `attack` and `flee` name a unit; the others, a point. */
  do: 'hold' | 'stand' | 'move' | 'attack' | 'flee' | 'attack-crystal';
  target: number;
  /** How it gets there: round walls, in a straight line, or not at all. */
  by: 'path' | 'line' | 'none';
}

/** One thing that a plugin asks the simulation to do. */
export type Change =
  | { do: 'damage'; unit: number; amount: number }
  | { do: 'heal'; unit: number; amount: number }
  /** Without `seconds` it lasts for good. A timed one renews another from the same cause. */
  | { do: 'modify'; unit: number; stat: string; add?: number; mul?: number; seconds?: number }
  | { do: 'boost'; tag: string; stat: string; add?: number; mul?: number }
  /** Shoves a unit by so many pixels, as far as walls allow. */
  | { do: 'push'; unit: number; x: number; y: number }
  | { do: 'teleport'; unit: number; x: number; y: number }
  /** The new unit joins the side of whoever caused it. */
  | { do: 'spawn'; kind: 'monsters' | 'heroes'; definition: string; x: number; y: number }
  | { do: 'give-gold'; amount: number }
  | { do: 'drop-gold'; amount: number; x: number; y: number }
  /** Takes from the purse, at most all of it, and says so in the log. */
  | { do: 'steal-gold'; amount: number }
  | { do: 'mend-crystal'; amount: number }
  /** `text` is the name or the full id of a string. `{name}` in it stands for the acting unit. */
  | { do: 'log'; text: string; values?: Record<string, string | number> };

/** What a behavior wants. */
export interface Decision {
  intent: Intent;
  changes?: Change[];
  /** Replaces this behavior's memory for this unit. */
  memory?: Json;
  /** Replaces the unit's `state`. */
  state?: string;
}

/** The finished values of a plugin's parameters. */
export type ParamsOf<Params extends TProperties> = string extends keyof Params
  ? Readonly<Record<string, unknown>>
  : Static<TObject<Params>>;

interface Declared<Params extends TProperties> {
  name: string;
  description: string;
  params: Params;
}

/** A way for a unit to decide what to do. */
export interface Behavior<Params extends TProperties = TProperties> extends Declared<Params> {
  family: 'behavior';
  /** Returns a decision, or `pass` to let the next entry of the list try. */
  act(
    self: UnitView,
    world: WorldView,
    params: ParamsOf<Params>,
    memory: Json | undefined,
  ): Decision | undefined;
}

/** Who causes an effect, whom it reaches and where. */
export interface EffectContext {
  /** The unit whose ability it is. For traps, items and rewards, the Keeper. */
  source: UnitView;
  target: UnitView;
  /** The trap, the aim, or else the source. */
  at: Readonly<Point>;
}

/** Something that a trap, item, reward or ability does. */
export interface Effect<Params extends TProperties = TProperties> extends Declared<Params> {
  family: 'effect';
  /** Runs once for each unit that the effect reaches. */
  apply(context: EffectContext, world: WorldView, params: ParamsOf<Params>): Change[];
}

/** What a generator is told of the level to make. */
export interface GeneratorContext {
  depth: number;
  /** A whole number from 0 to `limit - 1`, from the level's seed. */
  random: (limit: number) => number;
}

/** A generated level: a layout's tiles, and its positions in pixels. */
export interface GeneratedLevel {
  legend: Record<string, string>;
  rows: string[];
  tileSize?: number;
  keeperStart?: Point;
  crystalPositions?: Point[];
  entrances?: Point[];
}

/** A way to make levels. */
export interface Generator<Params extends TProperties = TProperties> extends Declared<Params> {
  family: 'generator';
  generate(context: GeneratorContext, params: ParamsOf<Params>): GeneratedLevel;
}

/** Anything in the registry. */
export type Plugin = Behavior | Effect | Generator;

/** Declares a behavior. */
export const defineBehavior = <Params extends TProperties>(behavior: Omit<Behavior<Params>, 'family'>) =>
  ({ family: 'behavior', ...behavior }) as unknown as Behavior;

/** Declares an effect. */
export const defineEffect = <Params extends TProperties>(effect: Omit<Effect<Params>, 'family'>) =>
  ({ family: 'effect', ...effect }) as unknown as Effect;

/** Declares a level generator. */
export const defineGenerator = <Params extends TProperties>(generator: Omit<Generator<Params>, 'family'>) =>
  ({ family: 'generator', ...generator }) as unknown as Generator;
