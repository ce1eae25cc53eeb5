import { LIMITS } from '../limits.ts';
import { absentFault, resolveName } from '../merge/names.ts';
import type { Layer } from '../merge/writing.ts';
import type { Fault, Problem, Spot } from '../problems.ts';
import { describe, isFields } from '../values.ts';
import type { Built, KindContext } from './build.ts';

/** Where a definition names its parent. */
export const extendsOf = ({ file, key }: Layer): Spot => ({ file, at: [key, 'extends'] });

/** The full id of a definition's parent: undefined when it has none, null when it cannot be read. */
export function parentIdOf(
  define: Layer,
  { scope, kind }: KindContext,
  problems: Problem[],
): string | null | undefined {
  if (!isFields(define.body)) return undefined;
  const { extends: name, abstract = false } = define.body;
  if (typeof abstract !== 'boolean') {
    const message = `"abstract" must be true or false, not ${describe(abstract)}.`;
    problems.push({
      code: 'invalid-value',
      message,
      spot: { file: define.file, at: [define.key, 'abstract'] },
    });
    return null;
  }
  if (name === undefined || name === null) return undefined;
  const report = (fault: Fault) => problems.push({ ...fault, spot: extendsOf(define) });
  if (typeof name !== 'string') {
    report({ code: 'invalid-value', message: `"extends" must be one id, not ${describe(name)}.` });
    return null;
  }
  const parent = resolveName(scope, scope.packs.get(define.file.pack)!, kind, name);
  const fault =
    parent.is === 'found' ? parent.warning : parent.is === 'absent' ? absentFault(name) : parent.fault;
  if (fault) report(fault);
  return parent.is === 'found' ? parent.id : null;
}

/** The one error of a ring of definitions that extend each other. */
export function cycleProblem(ring: Layer[], { scope }: KindContext): Problem {
  const rank = ({ file }: Layer) => scope.packs.get(file.pack)!.rank;
  const culprit = ring.reduce((best, next) => (rank(next) > rank(best) ? next : best));
  const ids = [...ring, ring[0]!].map(({ id }) => id);
  const route = ids.length > 10 ? [...ids.slice(0, 8), '…', ids[0]] : ids;
  return {
    code: 'extends-cycle',
    message: `A definition cannot descend from itself: ${route.join(' → ')}.`,
    spot: extendsOf(culprit),
    related: ring.filter((layer) => layer !== culprit).map(extendsOf),
  };
}

/** The error of a child whose parent already has as many ancestors as may be. */
export function tooDeep(define: Layer, parent: Built): Problem | undefined {
  if (parent.depth < LIMITS.nesting) return undefined;
  const message = `This definition has more than ${LIMITS.nesting} ancestors.`;
  return { code: 'too-large', message, spot: extendsOf(define) };
}
