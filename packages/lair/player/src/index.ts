export { LairsmithGame } from './game-element.ts';
