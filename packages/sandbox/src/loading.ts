import type { ScriptReport } from '@lairsmith/packs';
import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { readClaim, type Claim } from './claims.ts';
import { compileScript } from './compile.ts';
import { Halt } from './halt.ts';
import { typeNameOf, type ScriptInterface } from './interface.ts';
import type { Machine } from './machine.ts';
import { preludeOf, useQuery } from './prelude.ts';

/** A place in a pack's script. */
export type Place = ScriptReport['plugins'][number]['place'];

type Problems = ScriptReport['problems'][number][];

/** A pack's scripts, and the game that they are for. */
export interface Scripts {
  game: ScriptInterface;
  pack: string;
  /** By path. */
  sources: ReadonlyMap<string, string>;
}

/** The most steps that loading may take. */
export const LOAD_STEPS = 5_000_000;

/** The innermost frame that is in one of the pack's scripts. Compiling keeps lines, but not columns. */
function placeIn(frames: string, { sources }: Scripts): Place | undefined {
  for (const [, file = '', line] of frames.matchAll(/(scripts\/[^:\n]+):(\d+)/gi)) {
    const text = sources.get(file)?.split('\n')[Number(line) - 1];
    if (text !== undefined) return { file, line: Number(line), column: Math.max(1, text.search(/\S/) + 1) };
  }
  return undefined;
}

/** What to do instead, by QuickJS's words for a mistake that the sandbox's rules invite. */
function adviceFor(message: string, game: ScriptInterface): string {
  if (/no setter for property|is read-only$|is not extensible$/.test(message))
    return 'What a plugin is given, and constants, cannot be changed: return what is to happen.';
  if (/'(Date|setTimeout|setInterval|Promise)' is not defined/.test(message))
    return `A script has no clock and cannot wait. ${useQuery(game, 'time')}`.trim();
  return '';
}

/** The message and the place of what went wrong in a script. `fallback` is for an error that does not say where. */
export function faultOf(error: unknown, scripts: Scripts, fallback: Place): Place & { message: string } {
  const { message, frames = '', loc } = error as Error & { frames?: string; loc?: Omit<Place, 'file'> };
  if (loc)
    return {
      ...fallback,
      line: loc.line,
      column: loc.column,
      message: message.replace(/ \(\d+:\d+\)$/, '.'),
    };
  const advice = adviceFor(message, scripts.game);
  return { ...(placeIn(frames, scripts) ?? fallback), message: advice ? `${message}. ${advice}` : message };
}

/** Runs a pack's scripts in a machine that has the prelude, and says what they declared. */
export function loadScripts(scripts: Scripts, machine: Machine, guest: QuickJSHandle): ScriptReport {
  const { game, pack, sources } = scripts;
  const { context } = machine;
  const plugins: ScriptReport['plugins'][number][] = [];
  const [problems, warnings] = [[], []] as [Problems, Problems];
  const attempt = (place: Place, action: () => void) => {
    try {
      action();
    } catch (error) {
      problems.push({ code: 'script-error', ...faultOf(error, scripts, place) });
    }
  };
  for (const [file, source] of sources)
    attempt({ file, line: 1, column: 1 }, () => {
      const code = compileScript(file, source, preludeOf(game).names);
      const register = machine.run(LOAD_STEPS, () => context.evalCode(code, file, { type: 'global' }));
      machine.run(LOAD_STEPS, () => context.callFunction(register, context.undefined, guest));
    });
  if (problems.length > 0) return { plugins, problems };

  const definers = game.families.map((family) => `define${typeNameOf(family)}`).join(', ');
  const hint = definers ? `A plugin is made by one of: ${definers}.` : 'This game has no plugins.';
  const warn = (place: Place, message: string) =>
    warnings.push({ code: 'unknown-family', message, hint, ...place });
  const start = { file: [...sources.keys()][0]!, line: 1, column: 1 };
  attempt(start, () => {
    const { claims, undeclared } = JSON.parse(
      context.getString(machine.run(LOAD_STEPS, () => context.callMethod(guest, 'start'))),
    ) as { claims: Claim[]; undeclared: { file: string; name: string }[] };
    for (const { file, name } of undeclared) {
      const index = sources
        .get(file)!
        .split('\n')
        .findIndex((text) => text.includes(name));
      warn(
        { file, line: Math.max(0, index) + 1, column: 1 },
        `"${name}" is exported like a plugin, but is none.`,
      );
    }
    for (const claim of claims) {
      const place = placeIn(claim.stack, scripts) ?? start;
      attempt(place, () => {
        const plugin = readClaim(claim, pack, game);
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
