// What the package exports as "lairsmith/element". Importing it defines <lairsmith-game>.
export { LairsmithGame } from './game-element.ts';
