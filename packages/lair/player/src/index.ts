export { download } from './download.ts';
export { LairsmithGame } from './game-element.ts';
export { shareLink } from './mods/share-link.ts';
export { tokens } from './theme/tokens.ts';
