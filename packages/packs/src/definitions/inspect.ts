import type { Path } from '../content.ts';
import type { Finding } from '../kind.ts';
import { admits, shapeOfLookup } from '../merge/formulas.ts';
import { plainFault } from '../merge/plain.ts';
import { nameAt } from '../merge/writing.ts';
import { formulaIn, shapeOfValue, type Scope } from '../scope.ts';
import { shapeWithin, type Shape } from '../shapes.ts';
import { BROKEN, formatPath, NONE, own, type Fields } from '../values.ts';

/** A value in a finished definition. */
export interface Located {
  path: Path;
  shape: Shape;
  value: string;
}

/** What a look at a finished definition found. */
export interface Inspection {
  findings: Finding[];
  /** Formulas with names that only other values can admit. */
  openFormulas: Located[];
  /** The patch fields that are set, which only the definitions that they patch can judge. */
  patchFields: Omit<Located, 'value'>[];
}

interface Walk extends Inspection {
  scope: Scope;
  path: (string | number)[];
}

const MOST_FINDINGS = 200;

function report(walk: Walk, code: string, message: string, key?: string): void {
  const path = key === undefined ? [...walk.path] : [...walk.path, key];
  if (walk.findings.length < MOST_FINDINGS) walk.findings.push({ code, message, path });
}

function inspectFormula(source: string, shape: Shape, walk: Walk): void {
  const { role } = shape;
  const parsed = formulaIn(walk.scope, source);
  if (parsed.fault) report(walk, parsed.fault.code, parsed.fault.message);
  else if (role?.is === 'formula' && !parsed.names.every((name) => admits(role.names, name)))
    walk.openFormulas.push({ path: [...walk.path], shape, value: source });
}

function inspectLength(
  { length }: unknown[],
  { schema: { minItems = 0, maxItems = Infinity } }: Shape,
  walk: Walk,
) {
  if (length < minItems)
    report(
      walk,
      'invalid-value',
      `${nameAt(walk.path)} needs at least ${minItems} item${minItems > 1 ? 's' : ''}.`,
    );
  if (length > maxItems)
    report(walk, 'too-large', `${nameAt(walk.path)} has ${length} items; the limit is ${maxItems}.`);
}

function inspectPart(value: unknown, declared: Shape, walk: Walk, isValidated: boolean): void {
  if (value === BROKEN || value === undefined) return;
  if (typeof value !== 'object' || value === null) {
    const fault = isValidated ? undefined : plainFault(value, declared, walk.path);
    if (fault) report(walk, fault.code, fault.message);
    else if (declared.is === 'formula' && typeof value === 'string') inspectFormula(value, declared, walk);
    return;
  }
  if (declared.patched) return void walk.patchFields.push({ path: [...walk.path], shape: declared });
  const shape = shapeOfValue(walk.scope, declared, value);
  // A kind's schema knows nothing of a plugin's parameters.
  if (shape !== declared) isValidated = false;
  if (!isValidated && Array.isArray(value)) inspectLength(value, shape, walk);
  for (const key of isValidated ? NONE : (shape.schema.required ?? NONE))
    if (own(value, key) === undefined) {
      const owner = walk.path.length > 0 ? formatPath(walk.path) : 'This definition';
      report(walk, 'missing-field', `${owner} needs the field "${key}".`, key);
    }
  if (Array.isArray(value))
    for (let index = 0; index < value.length; index++)
      inspectAt(index, value[index], shape, walk, isValidated);
  else for (const key in value) inspectAt(key, (value as Fields)[key], shape, walk, isValidated);
}

function inspectAt(
  key: string | number,
  part: unknown,
  outer: Shape,
  walk: Walk,
  isValidated: boolean,
): void {
  if (isValidated && typeof part !== 'object' && typeof part !== 'string') return;
  if (isValidated && Array.isArray(part) && part.length === 0) return;
  const inner = shapeWithin(outer, key)!;
  if (isValidated && !inner.isDynamic) return;
  walk.path.push(key);
  inspectPart(part, inner, walk, isValidated);
  walk.path.pop();
}

/**
 * Checks a finished definition and words what is wrong. When it has passed its kind's validator, only what
 * a JSON Schema cannot see is left: formulas and plugins' parameters.
 */
export function inspect(value: unknown, shape: Shape, scope: Scope, isValidated: boolean): Inspection {
  const walk: Walk = { scope, path: [], findings: [], openFormulas: [], patchFields: [] };
  inspectPart(value, shape, walk, isValidated);
  return walk;
}

/** Every reference in a finished value. */
export function referencesIn(
  value: unknown,
  declared: Shape,
  scope: Scope,
  path: Path = [],
  found: Located[] = [],
) {
  if (declared.is === 'reference' && typeof value === 'string') found.push({ path, shape: declared, value });
  if (declared.is === 'formula' && typeof value === 'string') {
    const parsed = formulaIn(scope, value);
    for (const { name, word } of parsed.fault ? [] : parsed.lookups) {
      const shape = shapeOfLookup(declared, name);
      if (shape?.is === 'reference') found.push({ path, shape, value: word });
    }
  }
  if (typeof value !== 'object' || value === null) return found;
  const shape = shapeOfValue(scope, declared, value);
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (shape.keys) referencesIn(key, shape.keys, scope, [...path, key], found);
    referencesIn((value as Fields)[key], shapeWithin(shape, key)!, scope, [...path, key], found);
  }
  return found;
}
