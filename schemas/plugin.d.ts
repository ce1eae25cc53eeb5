// Made from the game's declarations.
/** A number, or the source of an expression such as `"3d8"`. */
export type Formula = number | string;

/** Data that survives being written as JSON. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** The declaration of a parameter whose finished value has this type. */
export interface Field<Value = unknown> {
  readonly value: Value;
}

type TProperties = Record<string, Field>;
type TObject<Fields extends TProperties> = Field<{ readonly [Key in keyof Fields]: Fields[Key]['value'] }>;
type Static<Declared extends Field> = Declared['value'];

/** With neither a default nor `optional` round it, a parameter is required. */
interface Options<Value> {
  description?: string;
  default?: Value;
}

interface NumberOptions extends Options<number> {
  min?: number;
  max?: number;
  unit?: string;
}

interface FormulaOptions extends Options<Formula> {
  min?: number;
  /** When it is rolled, such as "at each hit". */
  rolled?: string;
}

/** Declares parameters. Their validation, completion and form all come from this. */
export declare const field: {
  number(options?: NumberOptions): Field<number>;
  integer(options?: NumberOptions): Field<number>;
  seconds(options?: NumberOptions): Field<number>;
  pixels(options?: NumberOptions): Field<number>;
  /** A probability from 0 to 1. */
  chance(options?: NumberOptions): Field<number>;
  boolean(options?: Options<boolean>): Field<boolean>;
  string(options?: Options<string>): Field<string>;
  /** The id of a list's item, by which a patch can edit it. */
  id(options?: Options<string>): Field<string>;
  /** A color as `#rrggbb`. */
  color(options?: Options<string>): Field<string>;
  choice<const Word extends string>(words: readonly Word[], options?: Options<NoInfer<Word>>): Field<Word>;
  /** Words for a player, by language. */
  text(options?: Options<string | Record<string, string>>): Field<Record<string, string>>;
  /** A number, or an expression that the game evaluates. */
  formula(options?: FormulaOptions): Field<Formula>;
  /** The full id of a definition of a kind. A default must be a full id too. */
  reference(kind: string, options?: Options<string> & { byTag?: boolean }): Field<string>;
  list<Item>(
    item: Field<Item>,
    options?: Options<unknown[]> & { minItems?: number; maxItems?: number; single?: boolean },
  ): Field<readonly Item[]>;
  object<Fields extends TProperties>(fields: Fields, options?: Options<object>): TObject<Fields>;
  record<Value>(value: Field<Value>, options?: Options<object>): Field<Readonly<Record<string, Value>>>;
  optional<Value>(inner: Field<Value>): Field<Value | undefined>;
};

/** The finished values of a plugin's parameters. */
export type ParamsOf<Params extends TProperties> = string extends keyof Params
  ? Readonly<Record<string, unknown>>
  : Static<TObject<Params>>;

interface Declared<Params extends TProperties> {
  name: string;
  description: string;
  params: Params;
}

declare global {
  interface Console {
    /** Prints to the terminal or the browser's console. */
    log(...values: unknown[]): void;
  }
  var console: Console;
}

/** Each side but `neutral` is hostile to the others. */
export type Side = 'keeper' | 'heroes' | 'wild' | 'neutral';

/** A unit, as a plugin reads it. */
export interface UnitView {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly definition: string;
  readonly side: Side;
  readonly hp: number;
  readonly maxHp: number;
  readonly speed: number;
  readonly range: number;
  readonly aggroRange: number;
  readonly state: string;
  /** Where it appeared or was placed. */
  readonly home: { x: number; y: number; };
}

/** A position in pixels from the layout's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A pile or a coin, as a plugin reads it. */
export interface GoldView {
  x: number;
  y: number;
  amount: number;
}

/** One square of the room, at its middle. */
export interface TileView {
  definition: string;
  x: number;
  y: number;
  size: number;
  solid: boolean;
}

/** A trap, as a plugin reads it. */
export interface TrapView {
  id: number;
  definition: string;
  x: number;
  y: number;
  side: Side;
}

/** One of the layout's areas, from its top left corner. */
export interface AreaView {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a plugin may ask of the game. */
export interface WorldView {
  /** The room's depth, from 1. */
  readonly depth: number;
  /** Seconds for which the world has moved. */
  readonly time: number;
  /** The Keeper's gold. */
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
  nearestGold(from: Point, options?: { chamber?: number; }): GoldView | undefined;
  /** The number of the stretch of floor, bounded by walls and doors, that holds a point; -1 for none. */
  chamberOf(point: Point): number;
  /** Whether a unit could stand there. */
  isFree(point: Point): boolean;
  /** A random free point that can be walked to from `from`, if possible at least `atLeast` away. */
  randomFreePoint(from: Point, atLeast: number): Point;
  /** A whole number from 0 to `limit - 1`, from the run's seeded generator. */
  random(limit: number): number;
  /** Evaluates a formula. It may use all that a trigger's may, with full ids, and the gold rules' names. */
  roll(formula: Formula): number;
  /** The tile at a point, unless that is outside the room. */
  tileAt(point: Point): TileView | undefined;
  /** Whether no wall cuts the line between two points. */
  canSee(from: Point, to: Point): boolean;
  /** The traps in a circle. */
  trapsNear(center: Point, radius: number): TrapView[];
  /** One of the layout's areas, by its id. */
  area(id: string): AreaView | undefined;
  /** The nearest crystal, unless it is broken. */
  nearestCrystal(from: Point): Point | undefined;
  /** Whether the acting unit goes for the crystal, as its `targetCrystalChance` was rolled. */
  readonly seeksCrystal: boolean;
  /** The next waypoint of the acting unit's entrance, while it has one to walk to. */
  readonly waypoint: Point | undefined;
  /** The waypoints of the acting unit's placement. */
  readonly patrol: Point[];
  /** The crystal's health. */
  readonly crystalHp: number;
  /** The last wave begun, from 1. */
  readonly wave: number;
  /** The seconds since this phase began. */
  readonly elapsed: number;
  /** In a trigger, the event's damage, gold or price. */
  readonly eventAmount: number;
  /** The phase: `day`, `night`, `explore` or `result`. */
  readonly phase: string;
  /** A variable, by its full id. If each unit has its own, that of the unit given or else the acting unit's. */
  variable(id: string, unit?: UnitView): number;
  /** The stacks that a unit has of a status, by full id or `#tag`. */
  stacks(unit: UnitView, status: string): number;
  /** Whether a unit has a definition or a `#tag`. */
  is(unit: UnitView, what: string): boolean;
  /** How many units live that have a definition or a `#tag`, or how many traps there are of a definition. */
  count(what: string): number;
  /** How many items and rewards the Keeper has of a full id or a `#tag`. */
  has(what: string): number;
  /** One of the definitions with a `#tag` that suit the depth, by weight. An id gives itself. */
  pick(kind: 'monsters' | 'heroes' | 'items' | 'rewards' | 'statuses', what: string): string | undefined;
  /** A unit's tags. */
  tagsOf(unit: UnitView): string[];
  /** A name in a unit's `stats`, or its `level`, `strength` or `age`, as it is now. One that it lacks is 0. */
  statOf(unit: UnitView, name: string): number;
  /** The share of an element's damage that is kept off a unit. */
  resistance(unit: UnitView, element: string): number;
}

/** What a unit does until it next thinks. */
export interface Intent {
  /** `stand` is `hold` that no crowd can shove. `attack` and `flee` name a unit; the others, a point. */
  do: 'hold' | 'stand' | 'move' | 'attack' | 'flee' | 'attack-crystal';
  x: number;
  y: number;
  target: number;
  /** How it gets there: round walls, in a straight line, or not at all. */
  by: 'path' | 'line' | 'none';
}

/** One entry of a parameter that `effectList` declared. */
export type EffectUse = Json;

/** One thing that a plugin asks the simulation to do. */
export type Change = { do: 'damage'; unit: number; amount: number; element?: string; } | { do: 'heal'; unit: number; amount: number; } | {
  do: 'modify';
  unit: number;
  stat: string;
  add?: number;
  mul?: number;
  /** Without it, it lasts for good. A timed one renews another from the same cause. */
  seconds?: number;
} | { do: 'modify-trap'; trap: number; stat: string; add?: number; mul?: number; seconds?: number; } | { do: 'boost'; tag: string; stat: string; add?: number; mul?: number; } | {
  do: 'push';
  /** It is shoved by so many pixels, as far as walls allow. */
  unit: number;
  x: number;
  y: number;
} | { do: 'teleport'; unit: number; x: number; y: number; } | {
  do: 'spawn';
  kind: 'monsters' | 'heroes';
  /** With no `side`, the new unit joins that of whoever caused it. */
  definition: string;
  x: number;
  y: number;
  side?: Side;
} | { do: 'give-gold'; amount: number; } | { do: 'drop-gold'; amount: number; x: number; y: number; } | {
  do: 'steal-gold';
  /** It is taken from the purse, at most all of that, and the log says so. */
  amount: number;
} | {
  do: 'spend-gold';
  /** It is taken from the purse, at most all of that, as a price. */
  amount: number;
} | { do: 'mend-crystal'; amount: number; } | {
  do: 'log';
  /** The name or the full id of a string. `{name}` in it stands for the acting unit. */
  text: string;
  values?: Record<string, string | number>;
  /** The unit that `{name}` stands for instead. */
  about?: number;
  /** The unit that `{target}` stands for. */
  target?: number;
} | {
  do: 'set';
  variable: string;
  value?: number;
  add?: number;
  /** Whose, if each unit has its own. Without it, the acting unit's. */
  unit?: number;
} | { do: 'status'; unit: number; status: string; stacks?: number; seconds?: number; } | {
  do: 'cure';
  unit: number;
  /** An id or a `#tag`. */
  status: string;
  /** Without it, all. */
  stacks?: number;
} | { do: 'transform'; unit: number; kind: 'monsters' | 'heroes'; definition: string; } | {
  do: 'transform-trap';
  /** For the trap reached or that caused it, or else the one on this tile. */
  definition: string;
  x: number;
  y: number;
} | {
  do: 'remove';
  /** It leaves the room, with no death, reward or credit. */
  unit: number;
} | { do: 'remove-trap'; x: number; y: number; } | { do: 'lay-trap'; definition: string; x: number; y: number; side?: Side; } | {
  do: 'convert';
  /** With no `side`, it joins that of whoever caused it. */
  unit: number;
  side?: Side;
} | {
  do: 'shoot';
  x: number;
  y: number;
  /** The unit that it follows. Without one, it flies toward the point. */
  unit?: number;
  sprite?: string;
  speed: number;
  range?: number;
  pierce?: number;
  chain?: number;
  reach?: number;
  /** A parameter that `effectList` declared. */
  effects: EffectUse[];
} | {
  do: 'set-tile';
  tile: string;
  x: number;
  y: number;
  /** The id of an area to cover, in place of the point. */
  area?: string;
} | { do: 'give-item'; item: string; } | {
  do: 'take-item';
  /** An id or a `#tag`. */
  item: string;
} | { do: 'drop-item'; item: string; x: number; y: number; forSale?: boolean; } | { do: 'give-reward'; reward: string; } | {
  do: 'signal';
  signal: string;
  amount?: number;
  /** The sender, if not the acting unit. */
  unit?: number;
} | { do: 'win'; } | { do: 'lose'; } | {
  do: 'dialog';
  /** Words, by language. */
  text: Record<string, string>;
  /** Words, by language. */
  speaker?: Record<string, string>;
  portrait?: string;
  values?: Record<string, number>;
  choices?: ({
    /** Words, by language. */
    text: Record<string, string>;
    /** A parameter that `effectList` declared. */
    effects?: EffectUse[];
  })[];
  /** The other unit, for the effects of the choices. */
  unit?: number;
  x: number;
  y: number;
} | { do: 'show'; sprite: string; x: number; y: number; animation?: string; seconds?: number; size?: number; } | { do: 'play'; sound: string; };

/** What a behavior wants. */
export interface Decision {
  intent: Intent;
  changes?: Change[];
  /** Replaces this entry's memory for this unit. */
  memory?: Json;
  /** Replaces the unit's `state`. */
  state?: string;
}

/** Who causes an effect, whom it reaches and where. For traps, items and rewards, the source is the Keeper. */
export interface EffectContext {
  source: UnitView;
  target: UnitView;
  /** The trap, the aim, or else the source. */
  at: { x: number; y: number; };
  /** Where the target is or, if the effect is for no unit in particular, `at`. */
  spot: { x: number; y: number; };
  /** With `"to": "traps"`, the id of the trap reached. `at` is then its place. */
  trap?: number;
}

/** What a plugin may ask of the game. */
export interface GeneratorContext {
  /** The level's depth. */
  readonly depth: number;
  /** A whole number from 0 to `limit - 1`, from the level's seed. */
  random(limit: number): number;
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

/** A way for a unit to decide what to do. */
export interface Behavior<Params extends TProperties = TProperties> extends Declared<Params> {
  family: 'behavior';
  /** A behavior returns pass, or a decision such as hold, moveTo(point) or { ...hold, memory }. */
  act(input: UnitView, world: WorldView, params: ParamsOf<Params>, memory: Json | undefined): Decision | undefined;
}

/** Declares a plugin of the family "behavior". */
export declare const defineBehavior: <Params extends TProperties>(plugin: Omit<Behavior<Params>, 'family'>) => Behavior;

/** Something that a trigger, action, trap, item or reward does. It runs once for each unit that it reaches. */
export interface Effect<Params extends TProperties = TProperties> extends Declared<Params> {
  family: 'effect';
  apply(input: EffectContext, world: WorldView, params: ParamsOf<Params>): Change[];
}

/** Declares a plugin of the family "effect". */
export declare const defineEffect: <Params extends TProperties>(plugin: Omit<Effect<Params>, 'family'>) => Effect;

/** A way to make levels. */
export interface Generator<Params extends TProperties = TProperties> extends Declared<Params> {
  family: 'generator';
  generate(world: GeneratorContext, params: ParamsOf<Params>): GeneratedLevel;
}

/** Declares a plugin of the family "generator". */
export declare const defineGenerator: <Params extends TProperties>(plugin: Omit<Generator<Params>, 'family'>) => Generator;

/** Anything in the registry. */
export type Plugin = Behavior | Effect | Generator;

/** The kinds whose definitions are units. */
export type UnitKind = 'keepers' | 'monsters' | 'heroes';

/** A formula that may use the acting unit's numbers and `target.<stat>`. Give it to `world.roll`. */
export declare const unitFormula: (options: FormulaOptions) => Field<Formula>;

/** A list of effects, to pass on in a `shoot` or a `dialog`. */
export declare const effectList: (options: { description: string }) => Field<EffectUse[]>;

/** The straight distance between two points. */
export declare const distance: (a: Point, b: Point) => number;

/** Lets the next behavior of the list try. */
export declare const pass: undefined;

/** Stays put, making room for others. */
export declare const hold: Decision;

/** Stays put, whoever pushes. */
export declare const stand: Decision;

/** Walks to a point. */
export declare const moveTo: (point: Point, by?: 'path' | 'line') => Decision;

/** Closes in on a unit, and attacks it whenever it is in range. */
export declare const attack: (target: UnitView, by?: Intent['by']) => Decision;

/** Closes in on the crystal at a point, and attacks it. */
export declare const attackCrystal: (crystal: Point) => Decision;

/** Runs from a unit. */
export declare const flee: (from: UnitView) => Decision;

export {};
