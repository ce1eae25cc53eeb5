// A game with every role, whose fields share no name with the shipped game's.
import { defineGame, defineKind, field, sprites } from 'lairsmith';

const point = { x: field.integer(), y: field.integer() };
const trail = field.list(field.object(point), { default: [] });
const simple = (name: string) => defineKind({ name, description: 'A thing.', fields: {} });

const grounds = defineKind({
  name: 'grounds',
  description: 'One square.',
  fields: { solid: field.boolean({ default: false }), sprite: field.optional(field.reference('sprites')) },
});

const plots = defineKind({
  name: 'plots',
  description: 'A map.',
  fields: {
    key: field.record(field.reference('grounds')),
    map: field.list(field.string()),
    raid: field.reference('raids'),
    farmer: field.object(point),
    burrows: field.list(field.object({ id: field.id(), ...point, trail }), { default: [] }),
    patrol: trail,
    beds: field.list(
      field.object({
        id: field.id(),
        ...point,
        width: field.integer(),
        height: field.integer(),
        soil: field.choice(['loam', 'clay']),
      }),
      { default: [] },
    ),
    planted: field.list(field.object({ tree: field.reference('trees'), ...point }), { default: [] }),
  },
  roles: {
    grid: { rows: 'map', legend: 'key', tileSize: 20 },
    points: ['farmer', 'burrows'],
    paths: ['patrol', 'burrows.trail'],
    areas: ['beds'],
    things: ['planted'],
  },
});

const swarm = field.object({
  pest: field.reference('pests'),
  many: field.integer({ min: 1 }),
  after: field.seconds(),
  every: field.seconds(),
  from: field.string(),
});

const raids = defineKind({
  name: 'raids',
  description: 'Who comes.',
  fields: { days: field.list(field.object({ rest: field.seconds(), swarms: field.list(swarm) })) },
  roles: {
    waves: { list: 'days', delay: 'rest' },
    groups: {
      list: 'swarms',
      who: 'pest',
      count: 'many',
      delay: 'after',
      interval: 'every',
      at: 'from',
      points: 'plots.burrows',
    },
  },
});

export default defineGame({
  name: 'Orchard',
  kinds: [plots, raids, grounds, simple('trees'), simple('pests'), sprites],
  packs: ['./core'],
  editor: () => import('./editing.ts'),
});
