import type { Finding } from '../kind.ts';
import { detachedWriting } from '../merge/defaults.ts';
import { merge } from '../merge/merge.ts';
import type { Scope } from '../scope.ts';
import type { Shape } from '../shapes.ts';
import type { Fields } from '../values.ts';
import { finish } from './finish.ts';
import { inspect, type Inspection } from './inspect.ts';

/** A finished definition with a patch field's value laid on it, and what is wrong with the result. */
export function patchDefinition(
  definition: unknown,
  patch: unknown,
  shape: Shape,
  scope: Scope,
): Inspection & { value: Fields } {
  const writing = detachedWriting(patch, 'with', { ...scope, isLenient: true });
  writing.layer.action = 'patch';
  const { value, isBroken } = finish(merge(definition, patch, shape, writing), shape, scope);
  const { problems, misfits } = writing.notes;
  const inspection = inspect(value, shape, scope, false);
  const refused = [...problems, ...misfits.map(({ problem }) => problem)].map(
    ({ severity, code, message, hint }): Finding => ({
      severity,
      code,
      message,
      hint: typeof hint === 'function' ? hint() : hint,
      path: [],
    }),
  );
  const findings = [...refused, ...inspection.findings];
  return { ...inspection, findings, value: (isBroken ? definition : value) as Fields };
}
