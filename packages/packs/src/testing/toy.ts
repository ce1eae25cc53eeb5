import { compileValidators, defineKind, field, loadPacks } from '../public.ts';
import type { LoadOptions, PackSource, PluginDeclaration } from '../index.ts';

const beasts = defineKind({
  name: 'beasts',
  description: 'A creature.',
  fields: {
    name: field.text(),
    hp: field.formula({ min: 1 }),
    bite: field.formula({ default: 1, moreNames: ({ stats }) => Object.keys(stats ?? {}) }),
    loot: field.formula({
      default: 0,
      moreNames: (_, { coins }) => Object.values(coins!).flatMap((coin) => Object.keys(coin as object)),
    }),
    speed: field.number({ min: 0, default: 10 }),
    luck: field.chance({ default: 0.3 }),
    legs: field.integer({ min: 0, default: 4 }),
    tame: field.boolean({ default: false }),
    mood: field.choice(['calm', 'angry'], { default: 'calm' }),
    litter: field.object({ min: field.integer(), max: field.integer() }, { default: { min: 1, max: 3 } }),
    stats: field.record(field.number(), { default: {} }),
    prey: field.optional(field.reference('beasts')),
    picture: field.optional(field.asset(['svg'])),
    behavior: field.list(field.pluginUse('behavior', { id: field.optional(field.id()) }), {
      default: ['IDLE'],
      single: true,
    }),
    notes: field.optional(field.anything()),
  },
});

const herds = defineKind({
  name: 'herds',
  description: 'Beasts that go together.',
  singulars: { group: 'groups' },
  fields: {
    pace: field.number({ default: 0 }),
    groups: field.list(
      field.object({
        id: field.optional(field.id()),
        beast: field.reference('beasts', { byTag: true }),
        count: field.integer({ min: 0, default: 1 }),
      }),
      { maxItems: 8 },
    ),
  },
  *check({ groups, pace }, { content }) {
    for (const [index, { beast }] of groups.entries()) {
      const { speed = pace, legs = 4 } = (beast.startsWith('#') ? {} : content.beasts![beast]) as Partial<
        Record<string, number>
      >;
      const path = ['groups', index, 'beast'];
      if (speed < pace)
        yield {
          code: 'too-slow',
          message: 'It lags.',
          path,
          involves: [{ path: ['pace'] }, { kind: 'beasts', id: beast, path: ['speed'] }],
        };
      // Says nothing of what it involves, as a careless check would not.
      if (legs === 0) yield { code: 'legless', message: 'It cannot walk.', path };
    }
  },
});

const coins = defineKind({
  name: 'coins',
  description: 'Named numbers.',
  fields: {},
  otherKeys: field.number(),
});

const behavior = (name: string, params: PluginDeclaration['params']) => ({
  family: 'behavior',
  name,
  description: `Does ${name}.`,
  params,
});

const kinds = [beasts, herds, coins];

/** A small game, to show that the loader knows none. */
export const toy = {
  kinds,
  plugins: [
    behavior('IDLE', {}),
    behavior('HUNT', {
      reach: field.pixels({ default: 5 }),
      prey: field.optional(field.reference('beasts')),
    }),
    behavior('AFTER', {
      delay: field.seconds(),
      next: field.list(field.pluginUse('behavior', {}), { single: true }),
    }),
  ],
  validators: compileValidators(kinds),
} satisfies LoadOptions;

/** Text, bytes or JSON as a file's bytes. */
export const bytesOf = (content: unknown) =>
  content instanceof Uint8Array
    ? content
    : new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content, null, 2));

/** A pack with these files. Any but `core` requires `core`. */
export function pack(
  id: string,
  files: Record<string, unknown> = {},
  more: Record<string, unknown> = {},
): PackSource {
  const requires = { ...(id !== 'core' && { core: '^1.0.0' }), ...(more.requires as object) };
  const all = { 'pack.json': { format: 1, id, version: '1.0.0', name: id, ...more, requires }, ...files };
  return {
    label: id,
    files: new Map(Object.entries(all).map(([path, content]) => [path, bytesOf(content)])),
  };
}

/** The pack that the others build on. */
export const core = pack('core', {
  'beasts.json': {
    wolf: {
      name: { en: 'Wolf', fr: 'Loup' },
      hp: 40,
      speed: 150,
      legs: 15,
      loot: 'purse',
      tags: ['wild'],
      behavior: ['HUNT', 'IDLE'],
    },
    hare: { name: 'Hare', hp: '3d8' },
  },
  'herds.json': {
    pack: {
      pace: 100,
      groups: [
        { id: 'a', beast: 'wolf', count: 2 },
        { id: 'b', beast: '#wild', count: 3 },
      ],
    },
  },
  'coins.json': { plain: { purse: 5 } },
});

type Definitions = Record<string, Record<string, unknown> | undefined>;

/** Loads packs after `core`. `reports` has each diagnostic as `pack code`. */
export function load(...packs: PackSource[]) {
  const loaded = loadPacks([core, ...packs], toy);
  return {
    ...loaded,
    ids: loaded.packs.map(({ id }) => id),
    beasts: loaded.content.beasts as Definitions,
    herds: loaded.content.herds as Definitions,
    reports: loaded.diagnostics.map((diagnostic) => `${diagnostic.pack} ${diagnostic.code}`),
    words: loaded.diagnostics.map(({ message, hint = '' }) => `${message} ${hint}`).join('\n'),
  };
}

/** A pack with these beasts. */
export const beastPack = (content: unknown, id = 'mod', more = {}) =>
  pack(id, { 'beasts.json': content }, more);

/** A pack that patches the wolf. */
export const wolfPatch = (id: string, patch: unknown, more = {}) =>
  beastPack({ 'core:wolf': patch }, id, more);
