import { decodeText, type Diagnostic, type ScriptReport } from '@lairsmith/packs';
import type { Behavior, Decision, Effect, GameContent, Generator, Plugin, WorldView } from '@lairsmith/sim';
import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { Bridge } from './bridge.ts';
import { compilePrelude, compileScript } from './compile.ts';
import { FAMILY_HINT, readClaim, type Claim } from './declarations.ts';
import { ScriptError } from './error.ts';
import { checkLevel, fitChanges } from './fit.ts';
import { Halt, Machine } from './machine.ts';
import { ACTIONS, AT, WAYS } from './protocol.ts';
import { readChanges, readExtras, readLevel, type Warn } from './results.ts';

type Declared = ScriptReport['plugins'][number];
type Place = Declared['place'];

/** One run of the game. The sandbox tells runs apart by this object. */
interface Run {
  content: GameContent;
  /** Where its warnings go, and those that have gone there. */
  warn: ((warning: Diagnostic) => void) | undefined;
  warned: Set<string>;
}

/** A step is a turn of a loop or a call. */
const STEPS = { load: 5_000_000, generate: 20_000_000, decide: 200_000 };
const MOST_TEXTS = 10_000;
const MOST_WARNINGS = 100;

/** One pack's scripts, loaded in a QuickJS of their own. */
export class Sandbox {
  readonly report: ScriptReport;
  readonly #pack: string;
  readonly #sources: ReadonlyMap<string, string>;
  readonly #machine: Machine;
  readonly #guest: QuickJSHandle;
  readonly #call: QuickJSHandle;
  readonly #bridge: Bridge;
  /** The run that the machine last served. For any other, it first goes back to how it was after loading. */
  #run: Run | undefined;
  /** The index of the plugin that is being called. */
  #calling = 0;
  /** The warnings that have gone to the console, which hears each once however many runs there are. */
  readonly #printed = new Set<string>();

  static async open(pack: string, scripts: ReadonlyMap<string, Uint8Array>): Promise<Sandbox> {
    return new Sandbox(
      pack,
      new Map([...scripts].map(([path, bytes]) => [path, decodeText(bytes)])),
      await Machine.start(),
    );
  }

  private constructor(pack: string, sources: ReadonlyMap<string, string>, machine: Machine) {
    const { context } = machine;
    this.#pack = pack;
    this.#sources = sources;
    this.#machine = machine;
    this.#guest = machine.run(STEPS.load, () => context.evalCode(compilePrelude(), 'lairsmith'));
    this.#call = context.getProp(this.#guest, 'call');
    this.#bridge = new Bridge(machine, pack);
    const callHost = machine.createExit((text) => this.#bridge.answer(text));
    machine.run(STEPS.load, () => context.callMethod(this.#guest, 'connect', [callHost]));
    this.report = this.#load();
    machine.save();
  }

  /** The innermost frame that is in one of the pack's scripts. Compiling keeps lines, but not columns. */
  #placeIn(frames: string, fallback: Place): Place {
    for (const [, file = '', line] of frames.matchAll(/(scripts\/[^:\n]+):(\d+)/gi)) {
      const text = this.#sources.get(file)?.split('\n')[Number(line) - 1];
      if (text !== undefined) return { file, line: Number(line), column: Math.max(1, text.search(/\S/) + 1) };
    }
    return fallback;
  }

  #load(): ScriptReport {
    const { context } = this.#machine;
    const [plugins, problems] = [[] as Declared[], [] as ScriptReport['problems'][number][]];
    const attempt = (place: Place, action: () => void) => {
      try {
        action();
      } catch (error) {
        const { message, frames = '', loc } = error as Error & { frames?: string; loc?: Omit<Place, 'file'> };
        const at = loc
          ? { file: place.file, line: loc.line, column: loc.column }
          : this.#placeIn(frames, place);
        problems.push({ code: 'script-error', message: message.replace(/ \(\d+:\d+\)$/, '.'), ...at });
      }
    };
    for (const [file, source] of this.#sources)
      attempt({ file, line: 1, column: 1 }, () => {
        const code = compileScript(file, source);
        const register = this.#machine.run(STEPS.load, () =>
          context.evalCode(code, file, { type: 'global' }),
        );
        this.#machine.run(STEPS.load, () => context.callFunction(register, context.undefined, this.#guest));
      });
    if (problems.length > 0) return { plugins, problems };

    const start = { file: [...this.#sources.keys()][0]!, line: 1, column: 1 };
    const warnings: typeof problems = [];
    const warn = (place: Place, message: string) =>
      warnings.push({ code: 'unknown-family', message, hint: FAMILY_HINT, ...place });
    attempt(start, () => {
      const { claims, undeclared } = JSON.parse(
        context.getString(this.#machine.run(STEPS.load, () => context.callMethod(this.#guest, 'start'))),
      ) as { claims: Claim[]; undeclared: { file: string; name: string }[] };
      for (const { file, name } of undeclared) {
        const line =
          1 +
          (this.#sources
            .get(file)
            ?.split('\n')
            .findIndex((text) => text.includes(name)) ?? 0);
        warn({ file, line: line || 1, column: 1 }, `"${name}" is exported like a plugin, but is none.`);
      }
      for (const claim of claims) {
        const place = this.#placeIn(claim.stack, start);
        attempt(place, () => {
          const plugin = readClaim(claim, this.#pack);
          if (plugins.some(({ family, name }) => family === plugin.family && name === plugin.name))
            throw new Halt(`The ${plugin.family} "${plugin.name}" is declared twice.`);
          plugins.push({ ...plugin, place });
          if ((claim.ownFamily ?? claim.family) !== claim.family)
            warn(place, `"${plugin.name}" is a ${claim.family}, whatever its "family" says.`);
        });
      }
    });
    return { plugins, problems, warnings };
  }

  /** Starts a call: readies the machine for the run, and writes what every call has. */
  #begin(run: Run, index: number, params: object, world: Bridge['world']): Float64Array {
    const bridge = this.#bridge;
    if (this.#run !== run || bridge.textCount > MOST_TEXTS) {
      this.#machine.restore();
      bridge.reset();
      this.#run = run;
    }
    const { wire } = bridge;
    bridge.world = world;
    bridge.target = undefined;
    wire[AT.plugin] = this.#calling = index;
    wire[AT.params] = bridge.numberOf(params);
    wire[AT.depth] = world.depth ?? 0;
    wire[AT.time] = world.time ?? 0;
    wire[AT.purse] = world.purse ?? 0;
    wire[AT.hasJson] = 0;
    return wire;
  }

  #finish<Result>(
    index: number,
    steps: number,
    memory: string | undefined,
    read: (json: string | undefined) => Result,
  ): Result {
    try {
      return read(this.#machine.call(steps, this.#call, memory, this.#hasJson));
    } catch (error) {
      this.#run = undefined;
      const place = this.#placeIn(
        error instanceof Halt ? error.frames : '',
        this.report.plugins[index]!.place,
      );
      throw new ScriptError({ pack: this.#pack, ...place, message: (error as Error).message });
    }
  }

  /** Warns of something in the call at hand. Each run hears of it once. */
  readonly #warn: Warn = (message) => {
    const { warn, warned } = this.#run!;
    const { place } = this.report.plugins[this.#calling]!;
    const line = `${this.#pack}/${place.file}:${place.line}: ${message}`;
    if (warned.has(line) || warned.size >= MOST_WARNINGS) return;
    warned.add(line);
    if (warn) warn({ severity: 'warning', code: 'unknown-field', pack: this.#pack, ...place, message });
    else console.warn('%s', line.replace(/\p{Cc}/gu, ' '));
  };

  readonly #hasJson = () => this.#bridge.wire[AT.hasJson] === 1;

  readonly #readDecision = (json: string | undefined): Decision | undefined => {
    const { wire } = this.#bridge;
    if (wire[0] === -1) return undefined;
    const [action, by, x, y, target] = [ACTIONS[wire[0]!], WAYS[wire[4]!], wire[1]!, wire[2]!, wire[3]!];
    if (!action || !by)
      throw new Halt(
        'A behavior returns pass, or a decision such as hold, moveTo(point) or { ...hold, memory }.',
      );
    if (!Number.isFinite(x + y + target))
      throw new Halt('The decision has a point or a target that is not a finite number.');
    const intent = { do: action, x, y, target, by };
    if (json === undefined) return { intent };
    const { changes, ...extras } = readExtras(json, this.#warn);
    return {
      ...extras,
      intent,
      ...(changes && { changes: fitChanges(changes, this.#pack, this.#run!.content) }),
    };
  };

  #methods(
    run: Run,
    index: number,
  ): Pick<Behavior, 'act'> & Pick<Effect, 'apply'> & Pick<Generator, 'generate'> {
    return {
      act: (self, world, params, memory) => {
        this.#begin(run, index, params, world);
        this.#bridge.writeSelf(self);
        return this.#finish(
          index,
          STEPS.decide,
          memory === undefined ? undefined : JSON.stringify(memory),
          this.#readDecision,
        );
      },
      apply: ({ source, target, at }, world: WorldView, params) => {
        this.#begin(run, index, params, world).set([at.x, at.y], AT.place);
        this.#bridge.writeSelf(source);
        this.#bridge.writeUnit((this.#bridge.target = target), AT.target);
        return this.#finish(index, STEPS.decide, undefined, (json) =>
          fitChanges(readChanges(json, this.#warn), this.#pack, run.content),
        );
      },
      generate: (context, params) => {
        this.#begin(run, index, params, context);
        return this.#finish(index, STEPS.generate, undefined, (json) => {
          const level = readLevel(json, this.#warn);
          checkLevel(level, this.report.plugins[index]!.name, context.depth, run.content);
          return level;
        });
      },
    };
  }

  /** The pack's plugins for one run. Nothing that another run did in the sandbox reaches them. */
  startPlugins(content: GameContent, warn?: Run['warn']): Plugin[] {
    const run = { content, warn, warned: warn ? new Set<string>() : this.#printed };
    return this.report.plugins.map(
      ({ place: _place, ...declared }, index) => ({ ...declared, ...this.#methods(run, index) }) as Plugin,
    );
  }
}
