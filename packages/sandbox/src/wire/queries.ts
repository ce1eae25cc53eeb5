import { isFields, parseMergedFormula, validate } from '@lairsmith/packs';
import type { TSchema } from 'typebox';
import type { QueryDeclaration, Schema } from '../interface.ts';
import { fromScript } from './from-script.ts';
import { toScript } from './to-script.ts';
import { FAILED, SLOT, type Host, type WirePlan } from './wire.ts';

/** No argument is larger than this, so that no query has to guard against one that is. */
const FARTHEST = 1e9;

/** An argument with each of its numbers brought within what is declared. NaN becomes 0. */
function bounded(value: unknown, schema: Schema): unknown {
  if (typeof value === 'number') {
    const { minimum = -FARTHEST, maximum = FARTHEST, type } = schema;
    return Math.max(minimum, Math.min(maximum, (type === 'integer' ? Math.floor(value) : value) || 0));
  }
  if (isFields(value) && !schema['x-view'])
    for (const key in schema.properties)
      if (key in value) value[key] = bounded(value[key], schema.properties[key]!);
  return value;
}

function faultOf(value: unknown, schema: Schema, name: string): string | undefined {
  if (schema['x-role']?.is === 'formula' && typeof value === 'string')
    return parseMergedFormula(value).fault?.message;
  return validate(schema as TSchema, value, name).find(({ severity }) => severity !== 'warning')?.message;
}

function queryMember(name: string, { params, returns }: QueryDeclaration, plan: WirePlan): string {
  const result = toScript(returns as Schema, plan);
  const args = Object.entries((params ?? {}) as Record<string, Schema>).map(([key, schema]) => ({
    key,
    schema,
    local: plan.name(),
    ...fromScript(schema, plan),
  }));
  const answer = (host: Host) => {
    const values: unknown[] = [];
    for (const arg of args) {
      const value = bounded(arg.read(host), arg.schema);
      values.push(value);
      if (arg.isSound(value)) continue;
      // Of something that is gone there is nothing to say.
      if (arg.schema['x-view']) return result.write(undefined, host);
      const fault = faultOf(value, arg.schema, arg.key);
      if (fault) throw new Error(fault);
    }
    const query = host.world[name];
    result.write(params ? (query as (...values: unknown[]) => unknown)(...values) : query, host);
  };
  const body = `${args.map((arg) => arg.source(arg.local)).join(' ')}
    wire[${SLOT.question}] = ${plan.question(answer)}; host();
    if (wire[${SLOT.question}] === ${FAILED}) throw new Error(textOf(wire[${SLOT.subject}]));
    return ${result.source};`;
  return params
    ? `${name}: (${args.map(({ local }) => local).join(', ')}) => { ${body} }`
    : `get ${name}() { ${body} }`;
}

/** Plans the object through which a script asks its queries, and gives its name in the sandbox. */
export function planWorld(queries: Readonly<Record<string, QueryDeclaration>>, plan: WirePlan): string {
  const members = Object.entries(queries).map(([name, query]) => queryMember(name, query, plan));
  return plan.constant(`Object.freeze({ ${members.join(',\n')} })`);
}
