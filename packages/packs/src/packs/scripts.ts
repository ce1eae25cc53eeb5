import { finish } from '../definitions/finish.ts';
import { inspect } from '../definitions/inspect.ts';
import { referenceFault, type Tables } from '../definitions/references.ts';
import type { Diagnostic } from '../content.ts';
import type { FieldSchema } from '../fields.ts';
import { readDetached } from '../merge/defaults.ts';
import type { ScriptReport } from '../options.ts';
import type { Fault, Problem, Spot } from '../problems.ts';
import type { Scope } from '../scope.ts';
import { shapeOf, type Shape } from '../shapes.ts';
import { didYouMean } from '../suggest.ts';
import { decodeText } from '../text/encoding.ts';
import type { Pack } from './open.ts';

function spotIn(
  pack: Pack,
  { file: name, line, column }: Pick<Diagnostic, 'file' | 'line' | 'column'>,
): Spot {
  const text = decodeText(pack.source.files.get(name) ?? new Uint8Array());
  const before = text.split(/(?<=\n)/, line - 1).join('');
  return { file: { pack: pack.id, name, text }, at: Math.min(text.length, before.length + column - 1) };
}

/** Why a pack cannot import from another. A required pack that is missing has been reported already. */
function importFault({ manifest: { requires, optional } }: Pack, library: string) {
  if (Object.hasOwn(requires, library)) return undefined;
  if (Object.hasOwn(optional, library))
    return {
      code: 'missing-dependency',
      message: `This script imports from "${library}", which is not loaded.`,
      hint: `A script cannot do without what it imports. Move "${library}" from "optional" to "requires" in pack.json.`,
    };
  return {
    code: 'script-error',
    message: `This script imports from "${library}", which its pack does not depend on.`,
    hint:
      didYouMean(library, Object.keys({ ...requires, ...optional })) ??
      `Add "${library}" to "requires" in pack.json.`,
  };
}

/** What went wrong in running a pack's scripts, beside the packs that load. */
export function scriptProblems(pack: Pack, report: ScriptReport, loaded: readonly Pack[]): Problem[] {
  if (!report.problems.length && !report.warnings?.length && !report.imports?.length) return [];
  const { requires, optional } = pack.manifest;
  const isMet = (library: string) =>
    library === pack.id ||
    (Object.hasOwn({ ...requires, ...optional }, library) && loaded.some(({ id }) => id === library));
  const unmet = (report.imports ?? []).filter(({ pack: library }) => !isMet(library));
  // All else that went wrong may follow from these.
  const { problems, warnings = [] } =
    unmet.length > 0
      ? {
          problems: unmet.flatMap(({ pack: library, ...place }) => {
            const fault = importFault(pack, library);
            return fault ? { ...fault, ...place } : [];
          }),
        }
      : report;
  const placed = (severity: Problem['severity'], faults: ScriptReport['problems']) =>
    faults.map(({ code, message, hint, ...place }) => ({
      severity,
      code,
      message,
      hint,
      spot: spotIn(pack, place),
    }));
  return [...placed('error', problems), ...placed('warning', warnings)];
}

function* defaultFaults(name: string, shape: Shape, tables: Tables, scope: Scope): Generator<Fault> {
  if (shape.schema.default !== undefined) {
    const { value, notes } = readDetached(shape.schema.default, name, shape, scope);
    yield* [...notes.problems, ...notes.misfits.map(({ problem }) => problem)];
    yield* inspect(finish(value, shape, scope).value, shape, scope, false).findings;
    for (const mention of notes.mentions) {
      const fault = referenceFault(mention, tables);
      if (fault) yield fault;
    }
  }
  for (const [key, field] of shape.fields) yield* defaultFaults(key, field, tables, scope);
  if (shape.inner && shape.is !== 'any') yield* defaultFaults(name, shape.inner, tables, scope);
}

/** Defaults of a script's parameters that a file could not write. */
export function badDefaults(pack: Pack, report: ScriptReport, tables: Tables, scope: Scope): Problem[] {
  const problems: Problem[] = [];
  for (const { name, params, place } of report.problems.length > 0 ? [] : report.plugins) {
    const shape = shapeOf({ type: 'object', properties: params as Record<string, FieldSchema> });
    for (const { message, hint } of defaultFaults(name, shape, tables, scope))
      problems.push({
        code: 'script-error',
        message: `A default of ${name} is wrong. ${message}`,
        hint,
        spot: spotIn(pack, place),
      });
  }
  return problems;
}
