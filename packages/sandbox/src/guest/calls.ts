// Runs inside the sandbox, as text: all that the host calls there.
import { ASK, SLOT, WIRE_MARK } from '../wire/wire.ts';
import { createApi, declared, type Additions } from './api.ts';
import { freeze, loadAll, lockDown, undeclaredPlugins } from './modules.ts';

export { define } from './modules.ts';

type Host = (text?: string) => string | undefined;
type Caller = (params: object, memory: string | undefined) => string | undefined;

/** What the code made from the game's families gives. */
interface GameEnd {
  textOf: (number: number) => string;
  callers: Record<string, (plugin: object) => Caller>;
}

let wire: Float64Array;
let openGameEnd: (tools: object) => GameEnd;
let gameEnd: GameEnd;
let api: object;
let noRandom: string;
let callers: Caller[];
const parameters: object[] = [];

/** Makes the wire and the scripts' module. */
export function prepare(
  length: number,
  additions: Additions,
  helpers: object,
  end: typeof openGameEnd,
  advice: string,
): void {
  wire = new Float64Array(length);
  wire[0] = WIRE_MARK;
  [api, openGameEnd, noRandom] = [createApi(additions, helpers), end, advice];
}

/** The keys of a result that are not on the wire, as JSON. One that means nothing is sent for the host to warn of. */
function restOf(result: Record<string, unknown>, sent: string[], known: string[]): string {
  const rest: Record<string, unknown> = {};
  for (const key in result) if (!sent.includes(key)) rest[key] = known.includes(key) ? result[key] : 0;
  return JSON.stringify(rest);
}

/** Takes the one function that leads out of the sandbox. */
export function connect(host: Host): void {
  gameEnd = openGameEnd({ wire, host, restOf });
  lockDown(api, noRandom, (line) => {
    wire[SLOT.question] = ASK.log;
    host(line);
  });
}

/** Runs a pack's scripts, and says what they declared. A library's plugins are left to its own sandbox. */
export function start(pack: string): string {
  loadAll(pack);
  const own = freeze(declared).filter((declaration) => declaration.pack === pack);
  callers = own.map(({ family, plugin }) => gameEnd.callers[family]!(plugin));
  const claims = own.map(({ family, stack, plugin: { name, description, params = {}, ...rest } }) => {
    const methods = Object.keys(rest).filter((key) => typeof rest[key] === 'function');
    return { family, stack, name, description, params, methods, ownFamily: rest.family };
  });
  return JSON.stringify({ claims, undeclared: undeclaredPlugins(pack) });
}

/** Calls the plugin that the wire names. */
export const call = (memory?: string): string | undefined =>
  callers[wire[SLOT.plugin]!]!(
    (parameters[wire[SLOT.params]!] ??= freeze(JSON.parse(gameEnd.textOf(wire[SLOT.params]!)) as object)),
    memory,
  );
