export { Controls, type Tool } from './input/controls.ts';
export { keyByLabel, type KeyPress } from './input/keys.ts';
export { enemiesInSight } from './input/walking.ts';
export { pictureUrl, toBase64 } from './pictures/asset-url.ts';
export { paintFrame, SpriteBook } from './pictures/sprite-book.ts';
export { Run } from './run.ts';
export { Speaker } from './sound/speaker.ts';
export { View, type Preferences } from './view.ts';
