// Runs inside the sandbox, as text: it gives plugins their view of the world, and calls them.
import type { Behavior, Effect, Generator, Json, UnitView, WorldView } from '@lairsmith/sim';
import { declared } from './guest-api.ts';
import { freeze, loadAll, lockDown } from './guest-modules.ts';
import { ACTIONS, ASK, SIDES, UNIT_LENGTH, UNITS_AT, WAYS, WIRE_LENGTH, WIRE_MARK } from './protocol.ts';

export { define } from './guest-modules.ts';

const wire = new Float64Array(WIRE_LENGTH);
wire[0] = WIRE_MARK;

let host: (text?: string) => string | undefined;

/** Takes the one function that leads out of the sandbox. */
export function connect(callHost: typeof host): void {
  host = callHost;
  lockDown((line) => {
    wire[0] = ASK.log;
    host(line);
  });
}

function ask(question: number, a = 0, b = 0, c = 0, d = 0): number {
  wire[0] = question;
  wire[1] = a;
  wire[2] = b;
  wire[3] = c;
  wire[4] = d;
  host();
  return wire[0];
}

const texts: string[] = [];
const parameters: Record<string, unknown>[] = [];

function fetchText(index: number): string {
  wire[0] = ASK.text;
  wire[1] = index;
  return (texts[index] = host()!);
}

const unitAt = (at: number): UnitView => ({
  id: wire[at]!,
  x: wire[at + 1]!,
  y: wire[at + 2]!,
  hp: wire[at + 3]!,
  maxHp: wire[at + 4]!,
  speed: wire[at + 5]!,
  range: wire[at + 6]!,
  aggroRange: wire[at + 7]!,
  home: { x: wire[at + 8]!, y: wire[at + 9]! },
  side: SIDES[wire[at + 10]!]!,
  definition: texts[wire[at + 11]!] ?? fetchText(wire[at + 11]!),
  state: texts[wire[at + 12]!] ?? fetchText(wire[at + 12]!),
});

const sideNumbers = { keeper: 0, heroes: 1, wild: 2 };
const now = { depth: 0, time: 0, purse: 0 };

const world: WorldView = Object.freeze({
  get depth() {
    return now.depth;
  },
  get time() {
    return now.time;
  },
  get purse() {
    return now.purse;
  },
  keeper: () => (ask(ASK.keeper) ? unitAt(UNITS_AT) : undefined),
  unit: (id) => (ask(ASK.unit, id) ? unitAt(UNITS_AT) : undefined),
  nearestEnemy: (self, within) =>
    ask(ASK.nearestEnemy, self.x, self.y, sideNumbers[self.side], within) ? unitAt(UNITS_AT) : undefined,
  weakestEnemy: (self) =>
    ask(ASK.weakestEnemy, self.x, self.y, sideNumbers[self.side]) ? unitAt(UNITS_AT) : undefined,
  reloadOf: (unit) => ask(ASK.reloadOf, unit.id),
  unitsNear: ({ x, y }, radius) =>
    Array.from(
      { length: ask(ASK.unitsNear, x, y, radius) },
      (_, index) => (ask(ASK.nextUnit, index), unitAt(UNITS_AT)),
    ),
  nearestGold: ({ x, y }, options) =>
    ask(ASK.nearestGold, x, y, options?.chamber ?? NaN)
      ? { x: wire[1]!, y: wire[2]!, amount: wire[3]! }
      : undefined,
  chamberOf: ({ x, y }) => ask(ASK.chamberOf, x, y),
  isFree: ({ x, y }) => ask(ASK.isFree, x, y) === 1,
  randomFreePoint: ({ x, y }, atLeast) => (
    ask(ASK.randomFreePoint, x, y, atLeast),
    { x: wire[1]!, y: wire[2]! }
  ),
  random: (limit) => ask(ASK.random, limit),
  roll(formula) {
    if (typeof formula === 'number') return formula;
    wire[0] = ASK.roll;
    const fault = host(String(formula));
    if (fault) throw new Error(fault);
    return wire[0];
  },
} satisfies WorldView);

/** Runs the scripts, and says what they declared. */
export function start(): string {
  loadAll();
  return JSON.stringify(
    freeze(declared).map(({ family, stack, plugin: { name, description, params = {}, ...rest } }) => {
      const methods = Object.keys(rest).filter((key) => typeof rest[key] === 'function');
      return { family, stack, name, description, params, methods };
    }),
  );
}

const numbersOf = (words: readonly string[]) => new Map(words.map((word, index) => [word, index]));
const [actionNumbers, wayNumbers] = [numbersOf(ACTIONS), numbersOf(WAYS)];

function act(behavior: Behavior, params: Record<string, unknown>, memory?: string): string | undefined {
  const decision = behavior.act(
    unitAt(UNITS_AT),
    world,
    params,
    memory === undefined ? undefined : (JSON.parse(memory) as Json),
  );
  wire[0] = decision ? 1 : 0;
  if (!decision) return undefined;
  const { intent, changes, state } = decision;
  wire[1] = actionNumbers.get(intent?.do) ?? -1;
  wire[2] = intent?.x ?? 0;
  wire[3] = intent?.y ?? 0;
  wire[4] = intent?.target ?? 0;
  wire[5] = wayNumbers.get(intent?.by ?? 'path') ?? -1;
  if (changes === undefined && state === undefined && decision.memory === undefined) return undefined;
  return JSON.stringify({ changes, state, memory: decision.memory });
}

/** Calls the plugin that the wire names. */
export function call(memory?: string): string | undefined {
  const { family, plugin } = declared[wire[0]!]!;
  const paramsText = wire[1]!;
  now.depth = wire[2]!;
  now.time = wire[3]!;
  now.purse = wire[4]!;
  const params = (parameters[paramsText] ??= freeze(
    JSON.parse(fetchText(paramsText)) as Record<string, unknown>,
  ));
  if (family === 'behavior') return act(plugin as unknown as Behavior, params, memory);
  if (family === 'generator')
    return JSON.stringify(
      (plugin as unknown as Generator).generate(
        { depth: now.depth, random: (limit) => ask(ASK.random, limit) },
        params,
      ),
    );
  const context = {
    at: { x: wire[5]!, y: wire[6]! },
    source: unitAt(UNITS_AT),
    target: unitAt(UNITS_AT + UNIT_LENGTH),
  };
  return JSON.stringify((plugin as unknown as Effect).apply(context, world, params));
}
