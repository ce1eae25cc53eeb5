import { field } from '@lairsmith/packs';
import { afterAll, expect, test, vi } from 'vitest';
import { defineFamily } from './family.ts';
import { defineGame } from './game.ts';
import { loadContent } from './load.ts';

// On a page, packs share machines.
vi.stubGlobal('document', {});
afterAll(() => void vi.unstubAllGlobals());

const oracles = defineFamily({
  name: 'oracle',
  description: '',
  method: 'ask',
  input: field.string(),
  returns: field.string(),
});
const game = defineGame({ kinds: [], families: [oracles], packs: [] });

/** It counts its calls in a closure, so its answer shows whose state it ran in. */
const script = (id) => `import { defineOracle } from 'lairsmith/plugin';
const next = (() => { const calls = []; return () => calls.push(new Array(2000).fill(0)); })();
export default defineOracle({ name: 'mine', description: '', params: {}, ask(question) {
  if (question === 'dive') JSON.stringify(Array.from({ length: 20_000 }).reduce((inner) => [inner], []));
  if (question === 'hoard') for (const all = []; ; ) all.push(new ArrayBuffer(2 ** 20));
  return '${id} ' + question + next();
} });`;

async function load(count) {
  const ids = Array.from({ length: count }, (_, index) => `mod${index}`);
  const sources = ids.map((id) => {
    const files = {
      'pack.json': JSON.stringify({ format: 1, id, version: '1.0.0', name: id }),
      'scripts/mine.ts': script(id),
    };
    return {
      label: id,
      files: new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)])),
    };
  });
  const loaded = await loadContent(game, sources);
  const startRun = () => {
    const registry = loaded.createRegistry();
    return (id, question = '#') => registry.call(oracles, { use: `${id}:mine` }, question, undefined);
  };
  return { ids, startRun };
}

test('packs that outnumber the machines each keep their own state, and lose it between runs', async () => {
  const { ids, startRun } = await load(40);
  for (const ask of [startRun(), startRun()])
    for (const [round, order] of [ids, ids, ids.toReversed()].entries())
      expect(order.map((id) => ask(id))).toEqual(order.map((id) => `${id} #${round + 1}`));
});

test.each([
  ['dive', /too deeply/],
  ['hoard', /out of memory/],
])('a script that fails by a %s harms no pack that comes into its machine', async (question, message) => {
  const { ids, startRun } = await load(20);
  const ask = startRun();
  const [first, ...others] = ids;
  for (const round of [1, 2, 3]) {
    expect(() => ask(first, question)).toThrow(message);
    expect(others.map((id) => ask(id))).toEqual(others.map((id) => `${id} #${round}`));
  }
  expect(ask(first)).toBe('mod0 #1');
});
