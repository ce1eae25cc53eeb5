import { swapRules, type Rules, type World } from '@lair/sim';

/** A quarter of a second. */
const SNAPSHOT_TICKS = 15;
/** A World with more units than this is noted less often, in proportion. */
const CROWD = 100;
/** The characters of JSON that are kept. Past it the older moments are thinned out. */
const BUDGET = 24_000_000;

interface Moment {
  tick: number;
  json: string;
  /** What it was played under. */
  rules: Rules;
}

/** The past of the playtest, as snapshots: this run, and the one before, whose end Repeat would sweep away. */
export class History {
  #moments: Moment[] = [];
  /** The moment that was gone back to, until the game plays on. */
  #visited: number | undefined;

  constructor(private readonly budget = BUDGET) {}

  /** The index of the latest moment. */
  get last(): number {
    return Math.max(0, this.#moments.length - 1);
  }

  /** The index of the moment that the game is at. */
  get place(): number {
    return this.#visited ?? this.last;
  }

  /** The index at which the latest run begins. */
  get runStart(): number {
    return Math.max(
      0,
      this.#moments.findLastIndex(({ tick }, index, all) => tick <= (all[index - 1]?.tick ?? -1)),
    );
  }

  /** Follows a tick. What lay ahead of a moment that was gone back to did not happen. */
  follow(world: World, rules: Rules): void {
    this.#moments.splice(this.place + 1);
    this.#visited = undefined;
    const since = world.tick - (this.#moments.at(-1)?.tick ?? Infinity);
    if (since <= 0) this.#moments.splice(0, this.runStart);
    if (since <= 0 || since >= SNAPSHOT_TICKS * Math.ceil(world.units.length / CROWD))
      this.#add(world, rules);
  }

  /** Notes the present, due or not, so that one can come back to it. */
  keep(world: World, rules: Rules): void {
    if (this.#visited === undefined && world.tick > (this.#moments.at(-1)?.tick ?? -1))
      this.#add(world, rules);
  }

  /** Goes to a moment. Its World has the edits since then swapped in, as a hot reload would. */
  visit(index: number, rules: Rules): World | undefined {
    const moment = this.#moments[index];
    if (!moment) return undefined;
    const world = JSON.parse(moment.json) as World;
    if (moment.rules.content !== rules.content) swapRules(world, moment.rules, rules);
    this.#visited = index;
    return world;
  }

  #add(world: World, { content, plugins, packs }: Rules): void {
    this.#moments.push({ tick: world.tick, json: JSON.stringify(world), rules: { content, plugins, packs } });
    if (this.#moments.reduce((size, { json }) => size + json.length, 0) <= this.budget) return;
    const recent = Math.floor(0.75 * this.#moments.length);
    this.#moments = this.#moments.filter((_, index) => index % 2 === 0 || index >= recent);
  }
}
