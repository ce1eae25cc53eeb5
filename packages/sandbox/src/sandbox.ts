import { type Content, type Diagnostic, type PluginDeclaration, type ScriptReport } from '@lairsmith/packs';
import { Bridge } from './bridge.ts';
import { ScriptError } from './error.ts';
import { faultOf, type Place, type Scripts } from './faults.ts';
import type { Sources } from './imports.ts';
import type { ScriptInterface } from './interface.ts';
import { loadScripts } from './loading.ts';
import type { Image } from './machine.ts';
import { poolOf, type Pool, type Seat, type Tenant } from './pool.ts';
import { protocolOf } from './wire/protocol.ts';
import { SLOT, type World } from './wire/wire.ts';

/** One run of a game. The sandbox tells runs apart by this object. */
export interface Run {
  content: Content;
  /** Is told once of each likely mistake that does not stop a script. Without it, the console is. */
  warn?: (warning: Diagnostic) => void;
}

const MOST_TEXTS = 10_000;
const MOST_WARNINGS = 100;

/** One pack's scripts, with a state of QuickJS that is theirs alone. */
export class Sandbox {
  readonly report: ScriptReport;
  readonly #scripts: Scripts;
  readonly #pool: Pool;
  readonly #tenant: Tenant;
  readonly #loaded: Image;
  /** The run that it last served. For any other, it first goes back to how it was after loading. */
  #run: Run | undefined;
  /** The warnings that have been given, by who heard them. The console hears each once however many runs there are. */
  readonly #warned = new WeakMap<object, Set<string>>();

  static async open(game: ScriptInterface, pack: string, sources: Sources, packs: number): Promise<Sandbox> {
    const pool = poolOf(game);
    return new Sandbox({ game, pack, sources }, pool, await pool.grow(packs));
  }

  private constructor(scripts: Scripts, pool: Pool, blank: Image) {
    this.#scripts = scripts;
    this.#pool = pool;
    this.#tenant = {
      bridge: new Bridge(protocolOf(scripts.game), scripts.pack),
      seat: undefined,
      parked: undefined,
    };
    const seat = pool.enter(this.#tenant, blank);
    try {
      this.report = loadScripts(scripts, seat.machine, seat.guest);
      this.#loaded = seat.machine.save();
    } finally {
      pool.leave(seat, false);
    }
  }

  /** The pack's plugins for one run. Nothing that another run did in the sandbox reaches them. */
  startPlugins(run: Run): PluginDeclaration[] {
    return this.report.plugins.map(({ place: _place, ...declared }, index) => ({
      ...declared,
      ...this.#methodOf(index, run),
    }));
  }

  #warn(run: Run, place: Place, message: string): void {
    const { pack } = this.#scripts;
    const listener = run.warn ? run : console;
    const warned = this.#warned.set(listener, this.#warned.get(listener) ?? new Set()).get(listener)!;
    const line = `${pack}/${place.file}:${place.line}: ${message}`;
    if (warned.has(line) || warned.size >= MOST_WARNINGS) return;
    warned.add(line);
    if (run.warn) run.warn({ severity: 'warning', code: 'unknown-field', pack, ...place, message });
    else console.warn('%s', line.replace(/\p{Cc}/gu, ' '));
  }

  /** Readies a machine for a run, and writes what every call has. */
  #begin(run: Run, index: number, world: World, params: object): Seat {
    const { bridge } = this.#tenant;
    const startsOver = this.#run !== run || bridge.textCount > MOST_TEXTS;
    const seat = this.#pool.enter(this.#tenant, startsOver ? this.#loaded : undefined);
    if (startsOver) bridge.reset();
    this.#run = run;
    const { wire } = bridge;
    bridge.world = world;
    while (bridge.given.length > 0) bridge.given.pop();
    wire[SLOT.plugin] = index;
    wire[SLOT.params] = bridge.numberOf(params);
    wire[SLOT.hasJson] = 0;
    return seat;
  }

  /** A plugin's method, as its family declares it. */
  #methodOf(index: number, run: Run): Record<string, unknown> {
    const { game, pack } = this.#scripts;
    const { family: familyName, name: plugin, place } = this.report.plugins[index]!;
    const family = game.families.find(({ name }) => name === familyName)!;
    const { input, result } = protocolOf(game).calls.get(familyName)!;
    const { bridge } = this.#tenant;
    const hasJson = () => bridge.wire[SLOT.hasJson] === 1;
    const warn = (message: string) => this.#warn(run, place, message);

    const call = (given: unknown, world: World, params: object, memory?: unknown) => {
      let seat: Seat | undefined;
      try {
        seat = this.#begin(run, index, world, params);
        input?.write(given, bridge);
        const text = memory === undefined ? undefined : JSON.stringify(memory);
        const value = result.read(
          bridge,
          seat.machine.call(family.limits.steps, seat.call, text, hasJson),
          warn,
        );
        return family.accept
          ? family.accept(value, { pack, plugin, content: run.content, world, params })
          : value;
      } catch (error) {
        this.#run = undefined;
        const { message, place: own, library } = faultOf(error, this.#scripts, place);
        throw new ScriptError(
          library
            ? { ...library, message: `${message} (called from ${pack}/${own.file}:${own.line})` }
            : { pack, ...own, message },
        );
      } finally {
        if (seat) this.#pool.leave(seat, this.#run !== undefined);
      }
    };
    return { [family.method]: input ? call : call.bind(undefined, undefined) };
  }
}
