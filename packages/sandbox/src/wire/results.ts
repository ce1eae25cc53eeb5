import { formatPath, isOptional, validate, type Finding } from '@lairsmith/packs';
import { Halt } from '../halt.ts';
import type { FamilyDeclaration, Schema } from '../interface.ts';
import { fieldsFromScript, fromScript, isFlat } from './from-script.ts';
import { SLOT, type Host, type WirePlan } from './wire.ts';

/** Is told of a key that means nothing, in words. */
export type Warn = (message: string) => void;

/** How what a plugin returns comes from the sandbox. */
export interface Result {
  /** Statements that send the value of `result`, and return its JSON if any of it needs that. */
  source: string;
  /** The checked value. It throws a `Halt` at one that is not as declared. */
  read(host: Host, json: string | undefined, warn: Warn): unknown;
}

function wordsOf({ path, message, hint }: Finding): string {
  const place = path.length > 2 ? `, at ${formatPath(path.slice(1))}` : '';
  const lost = message.endsWith('not null.') ? ' NaN and Infinity count as null.' : '';
  return `In what the script returned${place}: ${message}${lost}${hint ? ` ${hint}` : ''}`;
}

/** The fields of an object that cross as numbers: those that every call has. The rest go as JSON, when there are any. */
const flatFieldsOf = ({ properties = {} }: Schema) =>
  Object.entries(properties).filter(([, field]) => isFlat(field) && !isOptional(field));

/** The sandbox's test for no result. `false`, `0` and `''` count as none only where an object or a list is due. */
function absenceTest(schema: Schema): string {
  if (schema.type === 'object' || schema.properties || schema.items || schema.oneOf) return '!result';
  return isFlat(schema) ? 'result === undefined' : 'result === undefined || result === null';
}

/** Plans how a family's results come from the sandbox. */
export function planResult({ returns, limits, hint }: FamilyDeclaration, plan: WirePlan): Result {
  const schema = returns as Schema;
  const fields = flatFieldsOf(schema);
  const isObject = fields.length > 0;
  const flat = isObject
    ? fieldsFromScript(fields, plan)
    : !schema.properties && isFlat(schema) && fromScript(schema, plan);
  const absent = plan.slot();

  function check(value: unknown, warn: Warn): unknown {
    for (const finding of validate(returns, value, 'result')) {
      if (finding.severity === 'warning') warn(wordsOf(finding));
      else {
        const isOfShape = finding.path.length === 1 || fields.some(([key]) => key === finding.path[1]);
        throw new Halt(wordsOf(finding) + (hint && isOfShape ? ` ${hint}` : ''));
      }
    }
    return value;
  }

  const keys = (names: string[]) => plan.constant(JSON.stringify(names));
  const rest = `restOf(result, ${keys(fields.map(([key]) => key))}, ${keys(Object.keys(schema.properties ?? {}))})`;
  const isWhole = !isObject || fields.length === schema.required?.length;
  // Counting keys is enough to tell that there are no others only when the numbers are all that is required.
  const send = isObject
    ? `if (Object.keys(result).length > ${isWhole ? fields.length : 0}) json = ${rest};`
    : flat
      ? ''
      : 'json = JSON.stringify(result);';
  return {
    source: `if (wire[${absent}] = ${absenceTest(schema)}) return;
      let json; ${send} ${flat ? flat.source('result') : ''}
      if (json !== undefined) wire[${SLOT.hasJson}] = 1;
      return json;`,
    read(host, json, warn) {
      if (host.wire[absent]) return isOptional(schema) ? undefined : check(undefined, warn);
      if (json === undefined) {
        const value = flat ? flat.read(host) : undefined;
        return flat && isWhole && flat.isSound(value) ? value : check(value, warn);
      }
      if (json.length > limits.characters)
        throw new Halt(
          `What the script returned is too large: the limit is ${limits.characters} characters of JSON.`,
        );
      const parsed: unknown = JSON.parse(json);
      return check(flat ? { ...(parsed as object), ...(flat.read(host) as object) } : parsed, warn);
    },
  };
}
