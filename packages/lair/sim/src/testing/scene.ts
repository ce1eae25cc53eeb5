import {
  createWorld,
  logLine,
  swapRules,
  tick,
  variableValue,
  type Command,
  type GameEvent,
  type Rules,
  type RunSetup,
} from '../index.ts';
import { rulesOf, type Files } from './content.ts';

const TILES = {
  '#': 'base:wall',
  '.': 'base:floor',
  '+': 'base:door',
  '=': 'base:barricade',
  '~': 'base:water',
  '>': 'base:stairs',
};

/** What letters stand for, unless a scene says otherwise. `@` is the Keeper, `*` a crystal and `E` an entrance. */
const CAST = {
  D: { monster: 'base:dragon' },
  L: { monster: 'base:leprechaun' },
  t: { hero: 'base:thief' },
  $: { gold: 10 },
};

/** The middle of a tile. */
export const at = (column: number, row: number) => ({ x: 25 * column + 12.5, y: 25 * row + 12.5 });

/** A layout from a picture. The first of each letter's placements has the id `p<its code>`. */
export function layoutOf(picture: string, cast: Record<string, object> = {}) {
  const rows = picture.trim().split(/\s+/);
  const spots = rows.flatMap((row, y) => Array.from(row, (glyph, x) => ({ glyph, point: at(x, y) })));
  const pointsOf = (wanted: string) =>
    spots.filter(({ glyph }) => glyph === wanted).map(({ point }) => point);
  const things: Record<string, object> = { ...CAST, ...cast };
  return {
    legend: TILES,
    rows: rows.map((row) => row.replaceAll(/[^#.+=~>]/g, '.')),
    keeperStart: pointsOf('@')[0],
    crystalPositions: pointsOf('*'),
    entrances: pointsOf('E').map((point, index) => ({ id: `e${index}`, ...point })),
    placements: Object.entries(things).flatMap(([glyph, thing]) =>
      pointsOf(glyph).map((point, index) => ({
        id: `p${glyph.codePointAt(0)}${index ? `-${index}` : ''}`,
        ...thing,
        ...point,
      })),
    ),
  };
}

/** A World under test. */
export class Game {
  readonly world;
  readonly events: GameEvent[] = [];
  private readonly placed;

  constructor(
    public rules: Rules,
    setup: RunSetup,
    private readonly files: Files = {},
  ) {
    this.world = createWorld(rules, setup);
    this.placed = new Map(this.world.units.map((unit) => [unit.placement, unit]));
  }

  get keeper() {
    return this.world.units[0];
  }

  get purse() {
    return this.world.run.ledger.purse;
  }

  /** The value of one of the mod's variables. */
  var(name: string, unit = this.keeper) {
    return variableValue(this.world, this.rules, `mod:${name}`, unit);
  }

  get refusals() {
    return this.eventsOf('refused').map(({ reason }) => reason);
  }

  get log() {
    return this.eventsOf('log').map((event) => logLine(this.rules.content, event));
  }

  eventsOf<Type extends GameEvent['type']>(type: Type) {
    return this.events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
  }

  /** The unit that a letter placed, dead or alive. */
  unit(glyph: string) {
    return this.placed.get(`p${glyph.codePointAt(0)}`)!;
  }

  /** The live units of a definition. */
  all(definition: string) {
    return this.world.units.filter((unit) => unit.definition === definition);
  }

  /** Runs some ticks, giving the commands on the first. */
  run(ticks: number, ...commands: Command[]) {
    for (let i = 0; i < ticks; i++)
      this.events.push(...tick(this.world, this.rules, i === 0 ? commands : []));
    return this;
  }

  /** Hot-reloads, with these files in place of their namesakes. */
  edit(files: Files) {
    const next = rulesOf(Object.assign(this.files, files));
    swapRules(this.world, this.rules, next);
    this.rules = next;
    return this;
  }
}

interface Options {
  cast?: Record<string, object>;
  files?: Files;
  /** Fields of the Keeper, who is otherwise sturdy and harmless. */
  keeper?: object;
  setup?: Partial<RunSetup>;
  gold?: number;
  depth?: number;
}

/** A night that never ends, in a layout drawn as text, under the base game's rules. */
export function scene(
  picture: string,
  { cast, files, keeper, setup, gold = 0, depth = 1 }: Options = {},
): Game {
  const all = {
    'layouts.json': { room: layoutOf(picture, cast) },
    'keepers.json': { 'base:keeper': { hp: 5000, attack: 0, ...keeper } },
    ...files,
  };
  const start = { layout: 'mod:room', gold, depth, ...setup?.start };
  return new Game(
    rulesOf(all),
    { campaign: 'base:siege', seed: 1, trial: { placements: [] }, ...setup, start },
    all,
  );
}

/** The files of a mod with one monster, `mod:m`, that stands still and does no harm unless told otherwise. */
export const monster = (fields: object): Files => ({
  'monsters.json': { m: { name: 'M', hp: 100, attack: 0, behavior: 'STATIONARY', ...fields } },
});

/** Adds to a variable. */
export const add = (variable: string, amount: number | string = 1, more = {}) => ({
  use: 'SET',
  variable,
  add: amount,
  ...more,
});

/** The files of a mod that adds triggers to Siege, with the variables `a` and `b` to count in. */
export const ruled = (...triggers: object[]): Files => ({
  'variables.json': { a: {}, b: {} },
  'campaigns.json': { 'base:siege': { triggers } },
});

/** A hero that stands still and does no harm unless told otherwise. */
export const post = (more: object = {}) => ({
  hero: 'base:squire',
  with: { hp: 100, attack: 0, behavior: 'STATIONARY', targetCrystalChance: 0, ...more },
});
