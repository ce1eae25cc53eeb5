import type { Content } from '../content.ts';
import type { Role } from '../fields.ts';
import type { Finding, Kind } from '../kind.ts';
import { admits, lookupFor, unknownName } from '../merge/formulas.ts';
import { patchTargetOf } from '../more-fields.ts';
import type { Problem } from '../problems.ts';
import { pointCheckOf } from '../roles/check-points.ts';
import { formulaIn, type Scope } from '../scope.ts';
import { shapeWithin } from '../shapes.ts';
import { own, type Fields } from '../values.ts';
import { blame } from './blame.ts';
import { trace, type Built } from './build.ts';
import { referencesIn, type Located } from './inspect.ts';
import { patchDefinition } from './patching.ts';
import { isKept, kindNamedBy, type Tables } from './references.ts';
import type { Table } from './table.ts';

type FormulaRole = Extract<Role, { is: 'formula' }>;
type Involved = NonNullable<Finding['involves']>[number];
const MOST_FINDINGS = 200;
/** The verdict on most definitions, which they share. */
const CLEAN: NonNullable<Built['verdict']> = { findings: [], read: new Map() };

/** Content that notes which kinds are read, so that a verdict can be kept until one of those changes. */
function watch(tables: Tables) {
  const watched = { content: {} as Content, read: new Map<string, unknown>() };
  for (const [kind, { definitions }] of tables) {
    const get = () => {
      watched.read.set(kind, definitions);
      return definitions;
    };
    Object.defineProperty(watched.content, kind, { get, enumerable: true });
  }
  return watched;
}

/** Definitions that lead, through any number of references, to one that is missing or unsound. */
function findTainted(tables: Tables, scope: Scope): Set<Built> {
  const tainted = new Set<Built>();
  const users = new Map<Built, Built[]>();
  for (const table of tables.values())
    for (const built of table.built.values()) {
      if (!built.isSound || !isKept(built, table)) tainted.add(built);
      for (const use of built.isSound ? referencesIn(built.value, table.context.shape, scope) : []) {
        const other = tables.get(kindNamedBy(use, tables)!);
        const target = other?.built.get(use.value);
        if (target)
          users
            .set(target, users.get(target) ?? [])
            .get(target)!
            .push(built);
        else if (!use.value.startsWith('#') || !other?.isWhole) tainted.add(built);
      }
    }
  for (const built of tainted) for (const user of users.get(built) ?? []) tainted.add(user);
  return tainted;
}

const strangersIn = ({ shape, value }: Omit<Located, 'path'>, scope: Scope, more: readonly string[]) => {
  const parsed = formulaIn(scope, value);
  return parsed.fault
    ? []
    : parsed.names.filter((name) => !admits((shape.role as FormulaRole).names, name) && !admits(more, name));
};

function* formulaFindings(
  { openFormulas, value }: Pick<Built, 'openFormulas' | 'value'>,
  scope: Scope,
  content: Content,
): Generator<Finding> {
  for (const formula of openFormulas) {
    const role = formula.shape.role as FormulaRole;
    const more = [...(role.moreNames?.(value as Fields, content) ?? [])];
    const [name] = strangersIn(formula, scope, more);
    if (name === undefined) continue;
    const { hint, ...fault } = unknownName(name, [...role.names, ...more], lookupFor(name, role, content));
    yield { ...fault, hint: typeof hint === 'function' ? hint() : hint, path: formula.path };
  }
}

/** What is wrong with each patch field's value, once it is laid on the definition that it is for. */
function* patchFindings({ patchFields, value, context }: Built, content: Content): Generator<Finding> {
  const { scope } = context;
  for (const { path, shape } of patchFields) {
    const [around, key] = [path.slice(0, -1), path.at(-1)!];
    const holder = around.reduce(own, value);
    const holderShape = around.reduce((outer, step) => shapeWithin(outer, step)!, context.shape);
    for (const name of patchTargetOf(shape.schema)!.of) {
      const { kind } = holderShape.fields.get(name)!.role as Extract<Role, { is: 'reference' }>;
      const id = own(holder, name) as string | undefined;
      const definition = id === undefined ? undefined : content[kind]?.[id];
      if (!id || !definition) continue;
      const patched = patchDefinition(definition, own(holder, key), scope.shapes.get(kind)!, scope);
      for (const finding of [...patched.findings, ...formulaFindings(patched, scope, content)])
        yield { ...finding, path, involves: [{ kind, id, path: finding.path }] };
    }
  }
}

/** A formula in a template, or one that was overwritten, must suit at least some definition of its kind. */
function unusedFormulas(table: Table, content: Content, reported: ReadonlySet<string>): Problem[] {
  const { scope } = table.context;
  const namesByRole = new Map<FormulaRole, string[]>();
  const namesOf = (role: FormulaRole) => {
    const all = () =>
      [...table.built.values()].flatMap(({ value, isSound, notes, define }) =>
        isSound || (define.action === 'template' && notes.problems.length === 0)
          ? [...role.moreNames!(value as Fields, content)]
          : [],
      );
    return namesByRole.set(role, namesByRole.get(role) ?? [...new Set(all())]).get(role)!;
  };
  const problems: Problem[] = [];
  for (const mention of table.mentions) {
    const { role } = mention.shape;
    if (role?.is !== 'formula' || mention.isWord || reported.has(mention.value)) continue;
    const [name] = strangersIn(mention, scope, namesOf(role));
    const spot = { file: mention.layer.file, at: mention.path };
    if (name !== undefined)
      problems.push({
        ...unknownName(name, [...role.names, ...namesOf(role)]),
        spot,
        judgedBy: Object.keys(content),
      });
  }
  return problems;
}

/** Runs what looks at more than one value: each kind's own check, the names in formulas, and groups' points. */
export function runChecks(
  kinds: readonly Kind[],
  tables: Tables,
  scope: Scope,
  hasErrors: boolean,
): Problem[] {
  const watched = watch(tables);
  const tainted = hasErrors ? findTainted(tables, scope) : undefined;
  const isCurrent = ({ read }: NonNullable<Built['verdict']>) => {
    if (read.size === 0) return true;
    for (const [kind, definitions] of read) if (tables.get(kind)!.definitions !== definitions) return false;
    return true;
  };
  const pointChecks = new Map(kinds.map((kind) => [kind, pointCheckOf(kind, kinds)]));
  const hasReadBroken = () => [...watched.read.keys()].some((name) => !tables.get(name)!.isWhole);
  const judge = (built: Built, kind: Kind, isTainted: boolean) => {
    if (watched.read.size > 0) watched.read = new Map();
    const context = { id: built.define.id, content: watched.content };
    const findings: Finding[] =
      built.openFormulas.length + built.patchFields.length > 0
        ? [...formulaFindings(built, scope, watched.content), ...patchFindings(built, watched.content)]
        : [];
    for (const finding of pointChecks.get(kind)?.(built.value as Fields, context) ?? [])
      findings.push(finding);
    if (findings.length > MOST_FINDINGS) findings.length = MOST_FINDINGS;
    // A name that a broken definition would have admitted is no fault of this one.
    if (findings.length > 0 && hasReadBroken()) findings.length = 0;
    for (const finding of isTainted ? [] : (kind.check?.(built.value, context) ?? [])) {
      if (finding.severity === 'warning' && hasReadBroken()) continue;
      if (findings.push(finding) >= MOST_FINDINGS) break;
    }
    if (watched.read.size > 0) return { findings, read: watched.read };
    return findings.length > 0 ? { findings, read: CLEAN.read } : CLEAN;
  };

  const problems: Problem[] = [];
  // A point that a game's own check refuses needs no warning as well.
  const [refused, warned] = [new Set<string>(), new Map<Problem, string>()];
  for (const kind of kinds) {
    const table = tables.get(kind.name)!;
    const judged = new Set<string>();
    const hasCheck = kind.check !== undefined || pointChecks.get(kind) !== undefined;
    for (const built of table.built.values()) {
      const isOpen = hasCheck || built.openFormulas.length + built.patchFields.length > 0;
      if (!built.isSound || !isKept(built, table) || !isOpen) continue;
      for (const { value } of built.openFormulas) judged.add(value);
      const isTainted = tainted?.has(built) ?? false;
      const { findings, read } = isTainted
        ? judge(built, kind, true)
        : (built.verdict =
            built.verdict && isCurrent(built.verdict) ? built.verdict : judge(built, kind, false));
      if (findings.length === 0) continue;
      const { origin } = trace(built);
      const find = (name = kind.name, id = built.define.id) => tables.get(name)?.built.get(id);
      const keyOf = ({ kind: name = kind.name, id = built.define.id, path }: Involved) =>
        JSON.stringify([name, id, path]);
      for (const finding of findings) {
        const problem = { ...blame(finding, built, origin, find), judgedBy: [kind.name, ...read.keys()] };
        problems.push(problem);
        if (finding.severity !== 'warning')
          for (const value of [finding, ...(finding.involves ?? [])]) refused.add(keyOf(value));
        else if (finding.code === 'unknown-point') warned.set(problem, keyOf(finding));
      }
    }
    watched.read = new Map();
    const unused = unusedFormulas(table, watched.content, judged);
    if (!hasReadBroken()) for (const problem of unused) problems.push(problem);
  }
  return problems.filter((problem) => !refused.has(warned.get(problem) ?? ''));
}
