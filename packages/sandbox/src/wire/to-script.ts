import { isOptional } from '@lairsmith/packs';
import type { Schema, ViewOptions } from '../interface.ts';
import { ask, SLOT, type Host, type WirePlan } from './wire.ts';

type Fields = Readonly<Record<string, unknown>>;

/** How a value goes to a script: the host writes it, and an expression in the sandbox makes it anew. */
export interface ToScript {
  write(value: unknown, host: Host): void;
  source: string;
}

/** The object that a view's number stands for. */
export function findView({ eager: [key], find }: ViewOptions, id: number, host: Host): Fields | undefined {
  for (const given of host.given) if (given[key] === id) return given;
  return (host.world[find] as (id: number) => Fields | undefined)(id);
}

function fieldsToScript(keys: readonly string[], schema: Schema, plan: WirePlan, isInput: boolean) {
  const parts = keys.map((key) => ({ key, ...toScript(schema.properties![key]!, plan, isInput) }));
  const write = (value: unknown, host: Host) => {
    for (const part of parts) part.write((value as Fields | undefined)?.[part.key], host);
  };
  return { parts, write };
}

/**
 * Making objects is most of what a call costs in QuickJS, so a view has few fields, and getters for the rest.
 * Those of a call's input find their numbers on the wire already, since most calls read some.
 */
function viewToScript(schema: Schema, options: ViewOptions, plan: WirePlan, isInput: boolean): ToScript {
  const [idKey] = options.eager;
  const others = Object.entries(schema.properties!).filter(([key]) => !options.eager.includes(key));
  const readyKeys = others.filter(([, { type }]) => isInput && type === 'number').map(([key]) => key);
  const own = fieldsToScript(options.eager, schema, plan, isInput);
  const ready = fieldsToScript(readyKeys, schema, plan, isInput);
  const asked = others
    .filter(([key]) => !readyKeys.includes(key))
    .map(([key, declared]) => {
      const part = toScript(declared, plan);
      const question = plan.question((host) =>
        part.write(findView(options, host.wire[SLOT.subject]!, host)?.[key], host),
      );
      return { key, source: `(wire[${SLOT.subject}] = this.${idKey}, ${ask(question)}, ${part.source})` };
    });
  const getters = [...ready.parts, ...asked].map(({ key, source }) => `get ${key}() { return ${source}; }`);
  const sets = own.parts.map(({ key, source }) => `this.${key} = ${source};`);
  const View = plan.constant(
    `Object.assign(function () { ${sets.join(' ')} }, { prototype: Object.freeze({ ${getters.join(', ')} }) })`,
  );
  return {
    source: `new ${View}()`,
    write(value, host) {
      own.write(value, host);
      if (!isInput) return;
      ready.write(value, host);
      if (value) host.given.push(value as Fields);
    },
  };
}

function listToScript(items: Schema, plan: WirePlan): ToScript {
  const [slot, item] = [plan.slot(), toScript(items, plan)];
  const question = plan.question((host) =>
    item.write((host.beside[slot] as unknown[])[host.wire[SLOT.subject]!], host),
  );
  const next = `(_, index) => (wire[${SLOT.subject}] = index, ${ask(question)}, ${item.source})`;
  return {
    source: `Array.from({ length: wire[${slot}] }, ${next})`,
    write: (value = [], host) => void (host.wire[slot] = (host.beside[slot] = value as unknown[]).length),
  };
}

function requiredToScript(schema: Schema, plan: WirePlan, isInput: boolean): ToScript {
  const { type, properties, items, 'x-view': options } = schema;
  if (options) return viewToScript(schema, options, plan, isInput);
  if (items) return listToScript(items, plan);
  if (properties && schema['x-role']?.is !== 'plugin') {
    const { parts, write } = fieldsToScript(Object.keys(properties), schema, plan, isInput);
    return {
      write,
      source: `({ ${parts.map(({ key, source }) => `${JSON.stringify(key)}: ${source}`).join(', ')} })`,
    };
  }
  const slot = plan.slot();
  if (type === 'number' || type === 'integer' || type === 'boolean')
    return {
      source: type === 'boolean' ? `(wire[${slot}] === 1)` : `wire[${slot}]`,
      write: (value = 0, { wire }) => void (wire[slot] = value as number),
    };
  if (type === 'string')
    return {
      source: `textOf(wire[${slot}])`,
      write: (value = '', host) => void (host.wire[slot] = host.numberOf(value as string)),
    };
  const question = plan.question(({ beside }) => JSON.stringify(beside[slot] ?? null));
  return {
    source: `(wire[${SLOT.question}] = ${question}, JSON.parse(host('')))`,
    write: (value, { beside }) => void (beside[slot] = value),
  };
}

/** Plans how a declared value goes to a script. Only what is declared crosses, whatever else the object has. */
export function toScript(schema: Schema, plan: WirePlan, isInput = false): ToScript {
  const inner = requiredToScript(schema, plan, isInput);
  if (!isOptional(schema)) return inner;
  const slot = plan.slot();
  return {
    source: `(wire[${slot}] ? ${inner.source} : undefined)`,
    write(value, host) {
      const isThere = value !== undefined && value !== null;
      host.wire[slot] = isThere ? 1 : 0;
      if (isThere) inner.write(value, host);
    },
  };
}
