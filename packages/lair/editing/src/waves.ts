// What the editor's wave timeline still takes from Lair.
export { estimateAt } from './estimate.ts';
export { playtestOf } from './playtest/playtest.ts';
