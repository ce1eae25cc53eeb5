import { defineGame } from '@lairsmith/core';
import { behaviors, builtInPlugins, effects, generators, kinds, scripts } from '@lair/sim';
import { validators } from './validators.ts';

/** The game that ships with Lairsmith. Its packs are named from the package's root. */
export const lair = defineGame({
  name: 'Lair',
  kinds,
  families: [behaviors, effects, generators],
  plugins: builtInPlugins,
  packs: ['content/base', 'content/delve'],
  template: 'content/template',
  scripts,
  validators,
});
