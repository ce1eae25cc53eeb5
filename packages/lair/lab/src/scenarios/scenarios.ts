import {
  asksForId,
  createWorld,
  fullId,
  keeperStatus,
  logLine,
  questionOf,
  stageOf,
  tick,
  variableValue,
  type Command,
  type Definition,
  type Question,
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
  /** The commands that the game refused on that seed, if any. */
  refused?: { tick: number; reason: string }[];
}

/** How a scenario went. */
export interface ScenarioResult {
  id: string;
  passed: boolean;
  failures: Failure[];
}

/** Sums of many ticks' steps are not exact, so numbers this close count as equal. */
const TOLERANCE = 1e-6;

/** A scenario that has been played. */
interface Played {
  world: World;
  rules: Rules;
  /** The placed units and the Keeper, by id. The dead leave the World, so they are held on to here. */
  units: ReadonlyMap<string, Unit>;
  log: string[];
  refused: NonNullable<Failure['refused']>;
}

function withKeeper(rules: Rules, { campaign, keeper }: Scenario): Rules {
  const { content } = rules;
  const {
    x: _x,
    y: _y,
    gold: _gold,
    definition: id = content.campaigns[campaign]?.keeper ?? '',
    ...fields
  } = keeper;
  const keepers = {
    ...content.keepers,
    [id]: { ...content.keepers[id], ...fields } as Definition<'keepers'>,
  };
  return { ...rules, content: { ...content, keepers } };
}

const thingOf = ({ world, units }: Played, subject: string) =>
  units.get(subject) ??
  [...world.traps, ...world.items, ...world.gold].find(({ placement }) => placement === subject);

function commandOf(played: Played, { of, ...command }: Scenario['commands'][number]): Command {
  // Nothing has the id 0, so a command for something that is gone is refused.
  const id = of === undefined ? undefined : (thingOf(played, of)?.id ?? 0);
  return { ...command, of: id, id } as Command;
}

function play(rules: Rules, scenario: Scenario, seed: number): Played {
  const { campaign, layout, waves, depth, keeper, placements, items, commands } = scenario;
  const at = keeper.x === undefined || keeper.y === undefined ? undefined : { x: keeper.x, y: keeper.y };
  const world = createWorld(rules, {
    campaign,
    seed,
    keeper: keeper.definition,
    mutators: scenario.rewards,
    settings: scenario.variables,
    start: { layout, waves, depth, gold: keeper.gold },
    trial: { keeper: at, placements, items },
  });
  const units = new Map(world.units.map((unit) => [unit.placement, unit])).set('keeper', world.units[0]);
  const played: Played = { world, rules, units, log: [], refused: [] };
  const answersItself = !commands.some(({ type }) => type === 'answer');
  while (world.tick < scenario.ticks) {
    const due = commands
      .filter((command) => command.tick === world.tick)
      .map((command) => commandOf(played, command));
    if (answersItself && world.dialogs.length > 0) due.unshift({ type: 'answer', index: 0 });
    for (const event of tick(world, rules, due))
      if (event.type === 'log') played.log.push(logLine(rules.content, event));
      else if (event.type === 'refused') played.refused.push({ tick: world.tick - 1, reason: event.reason });
  }
  return played;
}

function answerOf(played: Played, question: Question): unknown {
  const { world, rules, units, log } = played;
  if (question.of === 'game')
    return {
      'keeper.gold': world.run.ledger.purse,
      'keeper.level': keeperStatus(world, rules).level,
      'crystal.hp': world.run.crystalHp,
      'ground.gold': world.gold.reduce((sum, { amount }) => sum + amount, 0),
      'ground.piles': world.gold.length,
      outcome: world.room.outcome,
      log,
    }[question.key];
  if (question.of === 'items')
    return world.run.inventory.filter(({ definition }) => definition === question.id).length;
  if (question.of === 'count')
    return [...world.units.filter(({ hp }) => hp > 0), ...world.traps].filter(
      ({ definition }) => definition === question.id,
    ).length;
  if (question.of === 'tile') {
    const { tiles, width } = stageOf(world, rules).terrain;
    return question.column < width ? tiles[question.row * width + question.column] : undefined;
  }
  const unit = units.get(question.subject);
  if (question.of === 'subject') {
    const thing = thingOf(played, question.subject);
    if (question.key !== 'alive') return (thing as Record<string, unknown> | undefined)?.[question.key];
    return unit ? unit.hp > 0 && world.units.includes(unit) : thing !== undefined;
  }
  if (question.of === 'var') return unit && variableValue(world, rules, question.id, unit);
  return unit && (unit.statuses.find(({ definition }) => definition === question.id)?.stacks ?? 0);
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
    let played: Played;
    try {
      played = play(withKeeper(startRules(), scenario), scenario, seed);
    } catch (error) {
      failures.set('run', {
        path: 'run',
        seed,
        wanted: 'no error',
        actual: error instanceof Error ? error.message : String(error),
      });
      break;
    }
    const { placements } = stageOf(played.world, played.rules).layout;
    const { refused } = played;
    const subjects = [
      'keeper',
      ...[...placements, ...scenario.placements].flatMap((placement) => placement.id ?? []),
    ];
    for (const [path, written] of Object.entries(scenario.expect)) {
      const question = questionOf(path, id, subjects);
      const wanted = question && asksForId(question) ? fullId(written as string, id) : written;
      const actual = (question && answerOf(played, question)) ?? null;
      if (failures.has(path) || holds(wanted, actual)) continue;
      failures.set(path, { path, seed, wanted, actual, ...(refused.length > 0 && { refused }) });
    }
  }
  return { id, passed: failures.size === 0, failures: [...failures.values()] };
}
