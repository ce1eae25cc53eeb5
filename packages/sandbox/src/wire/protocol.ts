import type { FamilyDeclaration, Schema, ScriptInterface } from '../interface.ts';
import { planWorld } from './queries.ts';
import { planResult, type Result } from './results.ts';
import { toScript, type ToScript } from './to-script.ts';
import { ASK, SLOT, WirePlan, type Answer } from './wire.ts';

/** Both ends of the wire for one game. */
export interface Protocol {
  length: number;
  answers: readonly (Answer | undefined)[];
  calls: ReadonlyMap<string, { input: ToScript | undefined; result: Result }>;
  /** The sandbox's end: a function of its `tools` that gives, by family, what makes a caller of a plugin. */
  source: string;
}

/** The zeros that follow the wire's mark tell it from a chance match, so there are at least this many. */
const SHORTEST = 64;

function createProtocol(families: readonly FamilyDeclaration[]): Protocol {
  const plan = new WirePlan();
  const worlds = new Map(
    [...new Set(families.map(({ queries }) => queries))].map((each) => [each, planWorld(each, plan)]),
  );
  const calls = new Map(
    families.map((family) => [
      family.name,
      {
        input: family.input && toScript(family.input as Schema, plan, true),
        result: planResult(family, plan),
      },
    ]),
  );
  const callers = families.map(({ name, method, queries, memory }) => {
    const { input, result } = calls.get(name)!;
    const args = [input?.source, worlds.get(queries), 'params', memory && 'memory && JSON.parse(memory)'];
    return `${JSON.stringify(name)}: (plugin) => (params, memory) => {
      const result = plugin.${method}(${args.filter(Boolean).join(', ')});
      ${result.source}
    }`;
  });
  const source = `({ wire, host, restOf }) => {
    const NOTHING = {}, texts = [];
    const textOf = (number) => texts[number] ??= (wire[${SLOT.subject}] = number, wire[${SLOT.question}] = ${ASK.text}, host(''));
    ${plan.statements.join('\n')}
    return { textOf, callers: { ${callers.join(',\n')} } };
  }`;
  return { length: Math.max(SHORTEST, plan.length), answers: plan.answers, calls, source };
}

const protocols = new WeakMap<object, Protocol>();

/** The protocol for a game's families. */
export const protocolOf = ({ families }: ScriptInterface): Protocol =>
  protocols.set(families, protocols.get(families) ?? createProtocol(families)).get(families)!;
