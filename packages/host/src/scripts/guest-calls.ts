// Runs inside the sandbox, as text: it gives plugins their view of the world, and calls them.
import type { Behavior, Decision, Effect, Generator, Json, UnitView, WorldView } from '@lairsmith/sim';
import { api, declared, made } from './guest-api.ts';
import { freeze, loadAll, lockDown, undeclaredPlugins } from './guest-modules.ts';
import { ACTIONS, ASK, AT, DETAILS, WAYS, WIRE_LENGTH, WIRE_MARK } from './protocol.ts';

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

function ask(question: number, a: number, b?: number, c?: number): number {
  wire[0] = question;
  wire[1] = a;
  if (b !== undefined) wire[2] = b;
  if (c !== undefined) wire[3] = c;
  host();
  return wire[0];
}

const texts: string[] = [];
const parameters: Record<string, unknown>[] = [];

function textOf(index: number): string {
  wire[0] = ASK.text;
  wire[1] = index;
  return (texts[index] ??= host('')!);
}

// Making objects is most of what a decision costs here, so a unit has three fields and asks for the others.
function Unit(this: Record<string, unknown>, at: number) {
  this.id = wire[at];
  this.x = wire[at + 1];
  this.y = wire[at + 2];
}
const UnitAt = Unit as unknown as new (at: number) => UnitView;

DETAILS.forEach((name, index) => {
  const question = ASK.detail;
  const getters = {
    number(this: UnitView) {
      return this.id === wire[AT.self] ? wire[AT.own + index] : ask(question, this.id, index);
    },
    text(this: UnitView) {
      return textOf(ask(question, this.id, index));
    },
    point(this: UnitView) {
      ask(question, this.id, index);
      return { x: wire[1], y: wire[2] };
    },
  };
  const sort = name === 'home' ? 'point' : index < DETAILS.indexOf('definition') ? 'number' : 'text';
  Object.defineProperty(Unit.prototype, name, { get: Reflect.get(getters, sort), enumerable: true });
});
Object.freeze(Unit.prototype);

const world: WorldView = Object.freeze({
  get depth() {
    return wire[AT.depth]!;
  },
  get time() {
    return wire[AT.time]!;
  },
  get purse() {
    return wire[AT.purse]!;
  },
  keeper: () => (ask(ASK.keeper, 0) ? new UnitAt(1) : undefined),
  unit: (id) => (ask(ASK.unit, id) ? new UnitAt(1) : undefined),
  nearestEnemy: (self, within) => (ask(ASK.nearestEnemy, self.id, +within) ? new UnitAt(1) : undefined),
  weakestEnemy: (self) => (ask(ASK.weakestEnemy, self.id) ? new UnitAt(1) : undefined),
  reloadOf: (unit) => ask(ASK.reloadOf, unit.id),
  unitsNear: ({ x, y }, radius) =>
    Array.from(
      { length: ask(ASK.unitsNear, +x, +y, +radius) },
      (_, index) => (ask(ASK.nextUnit, index), new UnitAt(1)),
    ),
  nearestGold: ({ x, y }, options) =>
    ask(ASK.nearestGold, +x, +y, options?.chamber ?? NaN)
      ? { x: wire[1]!, y: wire[2]!, amount: wire[3]! }
      : undefined,
  chamberOf: ({ x, y }) => ask(ASK.chamberOf, +x, +y),
  isFree: ({ x, y }) => ask(ASK.isFree, +x, +y) === 1,
  randomFreePoint: ({ x, y }, atLeast) => (
    ask(ASK.randomFreePoint, +x, +y, +atLeast),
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
  const claims = freeze(declared).map(
    ({ family, stack, plugin: { name, description, params = {}, ...rest } }) => {
      const methods = Object.keys(rest).filter((key) => typeof rest[key] === 'function');
      return { family, stack, name, description, params, methods, ownFamily: rest.family };
    },
  );
  return JSON.stringify({ claims, undeclared: undeclaredPlugins() });
}

const numbersOf = (words: readonly string[]) => Object.fromEntries(words.map((word, index) => [word, index]));
const [lastMade, { hold, stand }] = [made, api];
const [actionNumbers, wayNumbers, plugins] = [numbersOf(ACTIONS), numbersOf(WAYS), declared];

function callOther({ family, plugin }: (typeof declared)[number], params: Record<string, unknown>): unknown {
  if (family === 'generator')
    return (plugin as unknown as Generator).generate(
      { depth: world.depth, random: (limit) => world.random(limit) },
      params,
    );
  const at = { x: wire[AT.place]!, y: wire[AT.place + 1]! };
  return (plugin as unknown as Effect).apply(
    { at, source: new UnitAt(AT.self), target: new UnitAt(AT.target) },
    world,
    params,
  );
}

function asJson(result: unknown): string | undefined {
  const json = JSON.stringify(result) as string | undefined;
  if (json !== undefined) wire[AT.hasJson] = 1;
  return json;
}

/** All of a decision but its intent, as JSON. A key that means nothing is sent too, for the host to warn of. */
function extrasOf(decision: Decision): string | undefined {
  const { changes, state, memory } = decision;
  const extras: Record<string, unknown> = { changes, state, memory };
  for (const key in decision) if (key !== 'intent' && !(key in extras)) extras[key] = 0;
  return asJson(extras);
}

/** Calls the plugin that the wire names. A decision's intent goes back on the wire, and all else as JSON. */
export function call(memory?: string): string | undefined {
  const entry = plugins[wire[AT.plugin]!]!;
  const params = (parameters[wire[AT.params]!] ??= freeze(
    JSON.parse(textOf(wire[AT.params]!)) as Record<string, unknown>,
  ));
  if (entry.family !== 'behavior') return asJson(callOther(entry, params));
  const decision = (entry.plugin as unknown as Behavior).act(
    new UnitAt(AT.self),
    world,
    params,
    memory && (JSON.parse(memory) as Json),
  );
  if (!decision) return void (wire[0] = -1);
  const { intent, changes, state, memory: kept } = decision;
  const isPlain =
    (decision === lastMade.last || decision === hold || decision === stand) &&
    changes === undefined &&
    state === undefined &&
    kept === undefined;
  const json = isPlain ? undefined : extrasOf(decision);
  if (!intent) return void (wire[0] = NaN);
  wire[0] = actionNumbers[intent.do]!;
  wire[1] = intent.x;
  wire[2] = intent.y;
  wire[3] = intent.target;
  wire[4] = wayNumbers[intent.by]!;
  return json;
}
