import { isNumeric, isOptional } from '@lairsmith/packs';
import type { Schema } from '../interface.ts';
import { findView } from './to-script.ts';
import { ASK, SLOT, type Host, type WirePlan } from './wire.ts';

/** How a value comes from a script: statements in the sandbox write it, and the host reads it. */
export interface FromScript {
  source(expression: string): string;
  /** Anything at all may be on the wire, so the value has yet to be checked. A view that is gone is undefined. */
  read(host: Host): unknown;
  /** A quick check of what `read` gave. False is no verdict, but a reason to take a closer look. */
  isSound(value: unknown): boolean;
}

/** Whether a value is nothing but numbers on the wire. */
export const isFlat = (schema: Schema): boolean =>
  isNumeric(schema) ||
  schema.type === 'boolean' ||
  schema.enum !== undefined ||
  (schema.properties !== undefined && !schema['x-role'] && Object.values(schema.properties).every(isFlat));

/** Plans how some fields of an object come from a script. */
export function fieldsFromScript(fields: readonly [string, Schema][], plan: WirePlan): FromScript {
  const parts = fields.map(([key, schema]) => ({ key, ...fromScript(schema, plan) }));
  return {
    source(expression) {
      const name = plan.name();
      const writes = parts.map((part) =>
        part.source(`${name}[${JSON.stringify(part.key)}]`.replace(/\["(\w+)"\]$/, '.$1')),
      );
      return `const ${name} = ${expression} ?? NOTHING; ${writes.join(' ')}`;
    },
    read(host) {
      const value: Record<string, unknown> = {};
      for (const part of parts) {
        const inner = part.read(host);
        if (inner !== undefined) value[part.key] = inner;
      }
      return value;
    },
    isSound(value) {
      for (const part of parts) if (!part.isSound((value as Record<string, unknown>)[part.key])) return false;
      return true;
    },
  };
}

function requiredFromScript(schema: Schema, plan: WirePlan): FromScript {
  const {
    type,
    enum: words,
    minimum = -Number.MAX_VALUE,
    maximum = Number.MAX_VALUE,
    'x-view': view,
  } = schema;
  if (schema.properties && !view && !schema['x-role'])
    return fieldsFromScript(Object.entries(schema.properties), plan);
  const slot = plan.slot();
  if (view)
    return {
      source: (expression) => `wire[${slot}] = ${expression}.${view.eager[0]};`,
      read: (host) => findView(view, host.wire[slot]!, host),
      isSound: (value) => value !== undefined,
    };
  if (words) {
    const indexes = plan.constant(
      JSON.stringify(Object.fromEntries(words.map((word, index) => [word, index]))),
    );
    return {
      source: (expression) => `wire[${slot}] = ${indexes}[${expression}];`,
      read: ({ wire }) => words[wire[slot]!],
      isSound: (value) => value !== undefined,
    };
  }
  if (type === 'boolean')
    return {
      source: (expression) => `wire[${slot}] = ${expression} ? 1 : 0;`,
      read: ({ wire }) => wire[slot] === 1,
      isSound: () => true,
    };
  if (isNumeric(schema))
    return {
      source: (expression) => `wire[${slot}] = ${expression};`,
      read: ({ wire }) => wire[slot],
      isSound: (value) =>
        (value as number) >= minimum &&
        (value as number) <= maximum &&
        (type === 'number' || Number.isInteger(value)),
    };
  return {
    source: (expression) =>
      `wire[${SLOT.subject}] = ${slot}; wire[${SLOT.question}] = ${ASK.put}; host(JSON.stringify(${expression}) ?? 'null');`,
    read: ({ beside }) => JSON.parse(beside[slot] as string) as unknown,
    isSound: () => false,
  };
}

/** Plans how a declared value comes from a script. */
export function fromScript(schema: Schema, plan: WirePlan): FromScript {
  const inner = requiredFromScript(schema, plan);
  if (!isOptional(schema)) return inner;
  const slot = plan.slot();
  return {
    source(expression) {
      const name = plan.name();
      return `const ${name} = ${expression}; if (wire[${slot}] = ${name} !== undefined && ${name} !== null) { ${inner.source(name)} }`;
    },
    read: (host) => (host.wire[slot] ? inner.read(host) : undefined),
    isSound: (value) => value === undefined || inner.isSound(value),
  };
}
