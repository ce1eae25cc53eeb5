export { offerOf, type Tool } from './input/aiming.ts';
export { Controls } from './input/controls.ts';
export { keyByLabel, type KeyPress } from './input/keys.ts';
export { enemiesInSight, isDirection } from './input/walking.ts';
export { Run } from './run.ts';
export { ZOOM_STEP, type Camera } from './scene/camera.ts';
export { COLORS, sightAt } from './scene/frame.ts';
export type { Preferences, View } from './view.ts';

/** Fetches the view. With Excalibur it is a quarter of the player, and no title screen needs it. */
export const loadView = async () => (await import('./view.ts')).View;
