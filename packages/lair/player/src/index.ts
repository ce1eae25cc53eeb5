export { download, shareLink, tokens } from '@lairsmith/mods';
export { LairsmithGame } from './game-element.ts';
