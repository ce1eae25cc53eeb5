import { expect, test } from 'vitest';
import { defineKind, field, loadPacks } from '../index.ts';

const spawn = field.object({
  id: field.id(),
  x: field.number({ default: 0 }),
  y: field.number({ default: 0 }),
});
const levels = defineKind({
  name: 'levels',
  description: '',
  fields: { spawns: field.list(spawn), raid: field.optional(field.reference('raids')) },
});
const number = field.number({ default: 1 });
const group = field.object({
  who: field.optional(field.reference('levels')),
  n: number,
  from: field.optional(field.string()),
});
const raids = defineKind({
  name: 'raids',
  description: '',
  fields: { waves: field.list(field.object({ groups: field.list(group) })) },
  roles: {
    waves: { list: 'waves' },
    groups: {
      list: 'groups',
      who: 'who',
      count: 'n',
      delay: 'n',
      interval: 'n',
      at: 'from',
      points: 'levels.spawns',
    },
  },
});

const packOf = (id: string, files: object, requires = {}) => ({
  label: id,
  files: new Map(
    Object.entries({ 'pack.json': { format: 1, id, version: '1.0.0', name: id, requires }, ...files }).map(
      ([name, value]) => [name, new TextEncoder().encode(JSON.stringify(value, null, 1))],
    ),
  ),
});

const core = (from: string | undefined, raid?: string) =>
  packOf('core', {
    'levels.json': { bay: { spawns: [{ id: 'north' }], raid }, hill: { spawns: [{ id: 'gate' }] } },
    'raids.json': { first: { waves: [{ groups: [{ from }] }] } },
  });
const diagnosticsOf = (...packs: ReturnType<typeof packOf>[]) =>
  loadPacks(packs, { kinds: [levels, raids] }).diagnostics;

test.each([
  [undefined, 'first'],
  ['north', 'first'],
  ['gate', undefined],
])('a group may come from %s', (from, raid) => {
  expect(diagnosticsOf(core(from, raid))).toEqual([]);
});

test.each([
  ['nroth', undefined, /None of the levels has "nroth"/, 'Did you mean "north"?'],
  ['gate', 'first', /played in "core:bay", which has no "gate"/, 'There are: "north".'],
])('a group that comes from %s is warned of, where it says so', (from, raid, words, hint) => {
  expect(diagnosticsOf(core(from, raid))).toMatchObject([
    {
      severity: 'warning',
      code: 'unknown-point',
      file: 'raids.json',
      line: 7,
      message: expect.stringMatching(words),
      hint,
    },
  ]);
});

test('the mod that takes a point away gets the warning', () => {
  const mod = packOf('mod', { 'levels.json': { 'core:bay': { spawns: [{ id: 'south' }] } } }, { core: '*' });
  expect(diagnosticsOf(core('north', 'first'), mod)).toMatchObject([{ code: 'unknown-point', pack: 'mod' }]);
});
