import { defineGame } from 'lairsmith';
import { kinds } from './src/kinds.ts';
import { builtInSteering, steering } from './src/steering.ts';

// The command line, the editor, the Vite plugin and the mod manager are all handed this.
export default defineGame({
  name: 'Garden Patrol',
  kinds,
  families: [steering],
  plugins: builtInSteering,
  packs: ['./content/core'],
  mount: () => import('./src/game.ts'),
});
