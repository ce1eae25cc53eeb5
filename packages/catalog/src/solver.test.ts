import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byPreference, solve } from './solver.ts';
import { isInRange } from '@lairsmith/packs';

const release = (name, requires = {}, more = {}) => {
  const [id, version] = name.split('@');
  return { id, version, requires, ...more };
};

async function solved(wanted, releases) {
  const offers = (id) =>
    releases.filter((each) => each.id === id).sort((a, b) => byPreference(a.version, b.version));
  const solution = await solve(new Map(Object.entries(wanted)), offers);
  return 'chosen' in solution ? solution.chosen.map(({ id, version }) => `${id}@${version}`) : solution;
}

test('it goes back on the newest version when a later pack cannot have it', async () => {
  const releases = [
    release('top@1.0.0', { left: '*', right: '*' }),
    release('left@2.0.0', { lib: '^2.0.0' }),
    release('left@1.0.0', { lib: '^1.0.0' }),
    release('right@1.0.0', { lib: '^1.0.0' }),
    ...['lib@2.0.0', 'lib@1.5.0', 'lib@1.6.0-beta.1'].map((name) => release(name)),
  ];
  expect(await solved({ top: '*' }, releases)).toEqual([
    'top@1.0.0',
    'left@1.0.0',
    'right@1.0.0',
    'lib@1.5.0',
  ]);
});

test('it says who demands what of the pack that cannot be had', async () => {
  const releases = [
    release('a@1.0.0', { lib: '^1' }),
    release('b@1.0.0', { lib: '^2' }),
    release('lib@1.0.0'),
  ];
  expect(await solved({ a: '*', b: '*' }, releases)).toMatchObject({
    conflict: {
      id: 'lib',
      demands: [
        { by: { id: 'a' }, range: '^1' },
        { by: { id: 'b' }, range: '^2' },
      ],
    },
  });
});

test('packs that have no part in a conflict are not tried again', async () => {
  const idle = Array.from({ length: 40 }, (_, index) => `idle${index}`);
  const releases = [
    release('a@2.0.0', { gone: '*' }),
    release('a@1.0.0'),
    ...idle.flatMap((id) => [release(`${id}@1.0.0`), release(`${id}@2.0.0`)]),
  ];
  expect(await solved(Object.fromEntries(['a', ...idle].map((id) => [id, '*'])), releases)).toContain(
    'a@1.0.0',
  );
});

test('a tangle that would take for ever is given up', async () => {
  // Eleven pigeons, ten holes.
  const pigeons = Array.from({ length: 11 }, (_, index) => `p${index}`);
  const releases = pigeons.flatMap((id) =>
    Array.from({ length: 10 }, (_, hole) => {
      const incompatible = Object.fromEntries(
        pigeons.filter((other) => other !== id).map((other) => [other, `${hole}`]),
      );
      return release(`${id}@${hole}.0.0`, {}, { incompatible });
    }),
  );
  expect(await solved(Object.fromEntries(pigeons.map((id) => [id, '*'])), releases)).toEqual({
    conflict: undefined,
  });
});

test('it finds an answer exactly when trying everything does, and the answer holds', async () => {
  const ids = ['a', 'b', 'c', 'd'];
  const versions = ['1.0.0', '2.0.0'];
  const ranges = fc.dictionary(fc.constantFrom(...ids), fc.constantFrom('^1', '^2', '*'), { maxKeys: 2 });
  const asks = fc.record(
    { requires: ranges, optional: ranges, incompatible: ranges },
    { requiredKeys: ['requires'] },
  );
  const holds = (chosen) => {
    const isIn = ([id, range]) => chosen.some((other) => other.id === id && isInRange(other.version, range));
    const isAbsent = ([id]) => chosen.every((other) => other.id !== id);
    return (
      isIn(['a', '*']) &&
      chosen.every(
        ({ requires, optional = {}, incompatible = {} }) =>
          Object.entries(requires).every(isIn) &&
          Object.entries(optional).every((entry) => isAbsent(entry) || isIn(entry)) &&
          !Object.entries(incompatible).some(isIn),
      )
    );
  };
  const property = fc.asyncProperty(fc.array(asks, { minLength: 8, maxLength: 8 }), async (all) => {
    const releases = all.map((each, index) => {
      const id = ids[index >> 1];
      const ofOthers = Object.entries(each).map(([key, asked]) => [
        key,
        Object.fromEntries(Object.entries(asked).filter(([other]) => other !== id)),
      ]);
      return { id, version: versions[index % 2], ...Object.fromEntries(ofOthers) };
    });
    const everything = ids.reduce(
      (sets, id) =>
        sets.flatMap((set) => [
          set,
          ...releases.filter((each) => each.id === id).map((each) => [...set, each]),
        ]),
      [[]],
    );
    const solution = await solve(new Map([['a', '*']]), (id) => releases.filter((each) => each.id === id));
    expect('chosen' in solution && holds(solution.chosen)).toBe(everything.some(holds));
    expect('chosen' in solution).toBe(everything.some(holds));
  });
  await fc.assert(property, { numRuns: 400 });
});
