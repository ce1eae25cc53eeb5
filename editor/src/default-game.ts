export { game, shippedPack } from '@lair/editing';
