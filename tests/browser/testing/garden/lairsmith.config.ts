import { defineGame } from 'lairsmith';
import { growth, kinds } from './kinds.ts';

export default defineGame({
  name: 'Garden',
  kinds,
  families: [growth],
  packs: ['./core'],
  mount: () => import('./game.ts'),
  editor: () => import('./editing.ts'),
});
