import type { ScriptReport } from '@lairsmith/packs';
import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { readClaim, type Claim } from './claims.ts';
import { compileScript, wrapScript } from './compile.ts';
import { placeIn, problemOf, type Place, type Scripts } from './faults.ts';
import { Halt } from './halt.ts';
import { packImportsOf, resolveImport } from './imports.ts';
import { typeNameOf } from './interface.ts';
import type { Machine } from './machine.ts';
import { preludeOf } from './prelude.ts';

type Problems = ScriptReport['problems'][number][];

/** The most steps that loading may take. */
export const LOAD_STEPS = 5_000_000;

/** Compiles scripts and hands them to the sandbox. A library's faults are left to its own sandbox to report. */
function defineScripts(scripts: Scripts, machine: Machine, guest: QuickJSHandle) {
  const { context } = machine;
  const problems: Problems = [];
  const imports: (Place & { pack: string })[] = [];
  for (const [pack, sources] of scripts.sources)
    for (const [file, source] of sources) {
      const isOwn = pack === scripts.pack;
      try {
        const code = compileScript(source, preludeOf(scripts.game).names);
        const links: [string, string][] = [];
        for (const wanted of packImportsOf(code)) {
          const [found, place] = [
            resolveImport(wanted, scripts.sources),
            { file, line: wanted.line, column: 1 },
          ];
          if (isOwn && wanted.pack !== '') imports.push({ pack: wanted.pack, ...place });
          if ('module' in found) links.push([wanted.specifier, found.module]);
          else if (isOwn) problems.push({ code: 'script-error', ...found, ...place });
        }
        const module = `${pack}/${file}`;
        const register = machine.run(LOAD_STEPS, () =>
          context.evalCode(wrapScript(module, source, code, links), module, { type: 'global' }),
        );
        machine.run(LOAD_STEPS, () => context.callFunction(register, context.undefined, guest));
      } catch (error) {
        if (isOwn) problems.push(problemOf(error, scripts, { file, line: 1, column: 1 }));
      }
    }
  return { problems, imports };
}

/** Runs a pack's scripts in a machine that has the prelude, and says what they declared. */
export function loadScripts(scripts: Scripts, machine: Machine, guest: QuickJSHandle): ScriptReport {
  const { game, pack } = scripts;
  const sources = scripts.sources.get(pack)!;
  const { context } = machine;
  const plugins: ScriptReport['plugins'][number][] = [];
  const warnings: Problems = [];
  const { problems, imports } = defineScripts(scripts, machine, guest);
  if (problems.length > 0) return { plugins, problems, imports };
  const attempt = (place: Place, action: () => void) => {
    try {
      action();
    } catch (error) {
      problems.push(problemOf(error, scripts, place));
    }
  };

  const definers = game.families.map((family) => `define${typeNameOf(family)}`).join(', ');
  const hint = definers ? `A plugin is made by one of: ${definers}.` : 'This game has no plugins.';
  const warn = (place: Place, message: string) =>
    warnings.push({ code: 'unknown-family', message, hint, ...place });
  const start = { file: [...sources.keys()][0]!, line: 1, column: 1 };
  attempt(start, () => {
    const { claims, undeclared } = JSON.parse(
      context.getString(
        machine.run(LOAD_STEPS, () => context.callMethod(guest, 'start', [context.newString(pack)])),
      ),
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
  return { plugins, problems, warnings, imports };
}
