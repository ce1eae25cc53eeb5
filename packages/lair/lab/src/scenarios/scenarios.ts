import {
  createWorld,
  logLine,
  tick,
  type Command,
  type Definition,
  type Rules,
  type Unit,
  type World,
} from '@lair/sim';

type Scenario = Definition<'tests'>;
type Expectation = Scenario['expect'][string];

/** An expectation that did not hold, with the first seed on which it did not. */
export interface Failure {
  path: string;
  seed: number;
  wanted: unknown;
  actual: unknown;
}

/** How a scenario went. */
export interface ScenarioResult {
  id: string;
  passed: boolean;
  failures: Failure[];
}

/** Sums of many ticks' steps are not exact, so numbers this close count as equal. */
const TOLERANCE = 1e-6;

function withKeeper(rules: Rules, { campaign, keeper }: Scenario): Rules {
  const { x: _x, y: _y, gold: _gold, ...fields } = keeper;
  const { content } = rules;
  const id = content.campaigns[campaign]?.keeper ?? '';
  const keepers = {
    ...content.keepers,
    [id]: { ...content.keepers[id], ...fields } as Definition<'keepers'>,
  };
  return { ...rules, content: { ...content, keepers } };
}

function play(rules: Rules, scenario: Scenario, seed: number): (path: string) => unknown {
  const { campaign, layout, depth, keeper, placements, commands } = scenario;
  const at = keeper.x === undefined || keeper.y === undefined ? undefined : { x: keeper.x, y: keeper.y };
  const world = createWorld(rules, {
    campaign,
    seed,
    start: { layout, depth, gold: keeper.gold },
    trial: { keeper: at, placements },
  });
  // The dead leave the World, so the placed units are held on to here.
  const placed = new Map(world.units.map((unit) => [unit.placement, unit]));
  const log: string[] = [];
  while (world.tick < scenario.ticks) {
    const due = commands.filter((command) => command.tick === world.tick) as Command[];
    for (const event of tick(world, rules, due))
      if (event.type === 'log') log.push(logLine(rules.content, event));
  }
  return (path) => (path === 'log' ? log : read(world, placed, path));
}

function read(world: World, placed: ReadonlyMap<string, Unit>, path: string): unknown {
  if (path === 'keeper.gold') return world.run.ledger.purse;
  if (path === 'crystal.hp') return world.run.crystalHp;
  if (path === 'ground.gold') return world.gold.reduce((sum, { amount }) => sum + amount, 0);
  if (path === 'ground.piles') return world.gold.length;
  const [name = '', key = ''] = path.split('.');
  const unit = name === 'keeper' ? world.units[0] : placed.get(name);
  const thing =
    unit ?? [...world.traps, ...world.items, ...world.gold].find(({ placement }) => placement === name);
  if (key === 'alive') return unit ? unit.hp > 0 : thing !== undefined;
  return (thing as Record<string, unknown> | undefined)?.[key] ?? null;
}

function holds(wanted: Expectation, actual: unknown): boolean {
  if (Array.isArray(actual)) return actual.includes(wanted);
  if (typeof actual !== 'number') return actual === wanted;
  const { min = -Infinity, max = Infinity } =
    typeof wanted === 'object' ? wanted : { min: Number(wanted), max: Number(wanted) };
  return actual >= min - TOLERANCE && actual <= max + TOLERANCE;
}

/** Plays a scenario on each of its seeds, counted from 1. `startRules` gives each play its own sandbox. */
export function runScenario(startRules: () => Rules, id: string, scenario: Scenario): ScenarioResult {
  const failures = new Map<string, Failure>();
  for (let seed = 1; seed <= scenario.seeds; seed++) {
    let valueAt: (path: string) => unknown;
    try {
      valueAt = play(withKeeper(startRules(), scenario), scenario, seed);
    } catch (error) {
      failures.set('run', {
        path: 'run',
        seed,
        wanted: 'no error',
        actual: error instanceof Error ? error.message : String(error),
      });
      break;
    }
    for (const [path, wanted] of Object.entries(scenario.expect)) {
      const actual = valueAt(path);
      if (!failures.has(path) && !holds(wanted, actual)) failures.set(path, { path, seed, wanted, actual });
    }
  }
  return { id, passed: failures.size === 0, failures: [...failures.values()] };
}
