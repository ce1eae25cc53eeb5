export * from './public.ts';
export { pictureUrl } from './asset-url.ts';
export { GUEST_OPTIONS, hasGraphicsCard } from './engine.ts';
export { Music } from './music.ts';
export { SoundBank } from './sound-bank.ts';
export { spriteUrl } from './sprite-url.ts';
export { paintFrame, SpriteBook, type Sheet } from './sprite-book.ts';
export { Overview, type OverviewScene, type OverviewTarget } from './overview/overview.ts';
