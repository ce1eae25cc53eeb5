import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLoadCache, loadPacks, type Loaded, type PackSource } from './index.ts';
import { plausibleFile, someBeastFields, wildFile, wildManifest } from './testing/arbitrary.ts';
import { bytesOf, core, load, pack, toy } from './testing/toy.ts';

const RELATIONS = { a: {}, b: { optional: { a: '*' } }, c: { requires: { a: '*' } }, d: {} };
const IDS = ['a', 'b', 'c', 'd'] as const;

const packsOf = (file: fc.Arbitrary<[string, unknown]>) =>
  fc
    .array(fc.array(file, { maxLength: 2 }), { minLength: 4, maxLength: 4 })
    .map((files) => IDS.map((id, index) => pack(id, Object.fromEntries(files[index]!), RELATIONS[id])));

const outcome = ({ packs, content, diagnostics }: Loaded) =>
  JSON.stringify([packs.map(({ id }) => id), content, diagnostics]);

function expectSound(packs: PackSource[]) {
  const loaded = load(...packs);
  expect(loaded.ids).toContain('core');
  const blamed = loaded.diagnostics
    .filter(({ severity }) => severity === 'error')
    .map((diagnostic) => diagnostic.pack);
  expect(new Set(blamed)).toEqual(new Set(loaded.dropped.map(({ id }) => id)));
  for (const { line, column } of loaded.diagnostics) expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
  for (const [kind, table] of Object.entries(loaded.content))
    for (const definition of Object.values(table)) expect(toy.validators[kind]!(definition)).toBe(true);
  expect(JSON.parse(JSON.stringify(loaded.content))).toEqual(loaded.content);
  // What was left out leaves no trace.
  const survivors = loadPacks(
    loaded.packs.map(({ source }) => source),
    toy,
  );
  expect([survivors.dropped, survivors.content]).toEqual([[], loaded.content]);
}

test('plausible mods load or are left out, and never take the core down', () => {
  fc.assert(fc.property(packsOf(plausibleFile), expectSound));
});

test("the format's words in any arrangement give a result or a located error", () => {
  fc.assert(fc.property(packsOf(wildFile), expectSound));
});

test('any manifest gives a result or a located error', () => {
  fc.assert(fc.property(wildManifest, (more) => expectSound([pack('a', {}, more)])));
});

test('a reload after any edits equals a fresh load', () => {
  const edit = fc.tuple(fc.nat(3), fc.oneof({ arbitrary: plausibleFile, weight: 9 }, wildFile), fc.nat(5));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 4, maxLength: 12 }), (edits) => {
      const cache = createLoadCache();
      const packs = IDS.map((id) => pack(id, {}, RELATIONS[id]));
      for (const [index, [path, content], roll] of edits) {
        const before = packs[index]!;
        const files = new Map(before.files).set(path, bytesOf(content));
        if (roll === 0) files.delete(path);
        packs[index] = { ...before, files };
        const reloaded = loadPacks([core, ...packs], { ...toy, cache });
        expect(outcome(reloaded)).toBe(outcome(load(...packs)));
        // Like a modder, mostly undo an edit that broke something.
        if (reloaded.dropped.length > 0 && roll > 1) packs[index] = before;
      }
    }),
  );
});

/** The outcome, and where everything is said to be written. */
const withPlaces = (loaded: Loaded) =>
  outcome(loaded) +
  JSON.stringify(
    Object.keys(loaded.content.beasts!).map((id) => [
      loaded.placeOf('beasts', id, []),
      loaded.historyOf('beasts', id, ['speed']),
      loaded.usesOf('beasts', id),
    ]),
  );

test('entries that an edit only moves have their new places, and keep their old ones in the earlier load', () => {
  const edit = fc.tuple(fc.nat(3), plausibleFile, fc.nat(4));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 4, maxLength: 8 }), (edits) => {
      const cache = createLoadCache();
      let written: Record<string, object>[] = IDS.map(() => ({}));
      const loads = edits.map(([index, [path, content], indent]) => {
        const entries = { ...(content as object), ...written[index]![path], ...(content as object) };
        const next = written.with(index, { ...written[index], [path]: entries });
        const textsOf = (files: object) =>
          Object.entries(files).map(([name, value]) => [name, JSON.stringify(value, null, indent)]);
        const packs = IDS.map((id, at) => pack(id, Object.fromEntries(textsOf(next[at]!)), RELATIONS[id]));
        const reloaded = loadPacks([core, ...packs], { ...toy, cache });
        if (reloaded.dropped.length === 0) written = next;
        return { reloaded, packs };
      });
      for (const { reloaded, packs } of loads) expect(withPlaces(reloaded)).toBe(withPlaces(load(...packs)));
    }),
  );
});

test('a reload after edits of values alone equals a fresh load, and leaves the earlier loads as they were', () => {
  // A child before its parent, descent across packs, a template, patches of a parent, and what reads tags or speeds.
  const start: Record<string, object>[] = [
    {
      y: { extends: 'x' },
      x: { extends: 'kin', tags: ['tame'] },
      kin: { abstract: true, extends: 'core:wolf' },
    },
    { 'a:x': { legs: 2 }, 'core:wolf': {}, '#tame': { legs: { $add: 1 } } },
    { x: { extends: 'a:y' }, y: { name: 'Y', hp: 1 }, 'a:kin': {} },
    { x: { name: 'X', hp: 1 }, y: { name: 'Y', hp: 1 }, 'core:hare': {} },
  ];
  const descent = fc.record(
    { extends: fc.constantFrom('x', 'core:hare'), abstract: fc.boolean() },
    { requiredKeys: [] },
  );
  const fields = fc.oneof({ arbitrary: someBeastFields, weight: 9 }, descent);
  const edit = fc.tuple(fc.nat(3), fc.nat(2), fields);
  fc.assert(
    fc.property(fc.array(fc.array(edit, { maxLength: 2 }), { minLength: 4, maxLength: 8 }), (saves) => {
      const cache = createLoadCache();
      let written = start;
      const loads = [[], ...saves].map((edits) => {
        const next = written.map((entries) => ({ ...entries }));
        for (const [index, at, more] of edits) {
          const key = Object.keys(next[index]!)[at]!;
          next[index]![key] = { ...next[index]![key], ...more };
        }
        const packs = IDS.map((id, at) => pack(id, { 'beasts.json': next[at] }, RELATIONS[id]));
        const reloaded = loadPacks([core, ...packs], { ...toy, cache });
        if (reloaded.dropped.length === 0) written = next;
        return { reloaded, packs };
      });
      expect(loads[0]!.reloaded.dropped).toEqual([]);
      for (const { reloaded, packs } of loads) expect(withPlaces(reloaded)).toBe(withPlaces(load(...packs)));
    }),
  );
});

test('a source that is changed in place is read again', () => {
  const options = { ...toy, cache: createLoadCache() };
  const source = pack('a');
  const speeds = [160, 161].map((speed) => {
    (source.files as Map<string, Uint8Array>).set('beasts.json', bytesOf({ 'core:wolf': { speed } }));
    return loadPacks([core, source], options).content.beasts!['core:wolf'];
  });
  expect(speeds).toMatchObject([{ speed: 160 }, { speed: 161 }]);
});

test('a reload keeps the objects of what it did not change', () => {
  const options = { ...toy, cache: createLoadCache() };
  const [first, second] = [1, 2].map(
    (hp) =>
      loadPacks(
        [core, pack('a', { 'beasts.json': { x: { name: 'X', hp }, '*': { speed: { $add: 1 } } } })],
        options,
      ).content,
  );
  expect(second!.beasts!['core:wolf']).toBe(first!.beasts!['core:wolf']);
  expect(second!.herds).toBe(first!.herds);
});
