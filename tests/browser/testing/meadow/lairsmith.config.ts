// The least that a game needs to draw a level with `lairsmith/runtime`.
import { defineGame, sprites, tiles } from 'lairsmith';
import { defineKind, field } from 'lairsmith/packs';

const levels = defineKind({
  name: 'levels',
  description: 'A meadow.',
  fields: {
    rows: field.list(field.string()),
    legend: field.record(field.reference('tiles')),
    tileSize: field.integer(),
  },
  roles: { grid: { rows: 'rows', legend: 'legend', tileSize: 'tileSize' } },
});

export default defineGame({
  kinds: [sprites, tiles, levels],
  packs: ['./core'],
  mount: () => import('./game.ts'),
});
