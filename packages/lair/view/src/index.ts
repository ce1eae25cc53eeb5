export { offerOf, type Tool } from './input/aiming.ts';
export { Controls } from './input/controls.ts';
export { keyByLabel, type KeyPress } from './input/keys.ts';
export { enemiesInSight } from './input/walking.ts';
export { Run } from './run.ts';
export { View, type Preferences } from './view.ts';
