export { ModsElement } from './base-element.ts';
export { activeProfile, LIBRARY, readLibrary } from './library/library.ts';
export { ModSession } from './library/mod-session.ts';
export { ModdedGame } from './library/modded-game.ts';
export { sharedZip, shareLink } from './library/share-link.ts';
export {
  Claim,
  finishPendingWrites,
  hasPendingWrites,
  stamp,
  uniqueName,
  type WriteResult,
} from './storage/claim.ts';
export { checked, fromJson, usable, type Reading } from './storage/formats.ts';
export { copyEarlierBuild, openStore } from './storage/opening.ts';
export type { Store, Transaction } from './storage/store.ts';
export { browserTab, TextStorage, type Tab } from './storage/tab.ts';
export { controls } from './ui/controls.ts';
export { dialog, valueOf } from './ui/dialog.ts';
export { download } from './ui/download.ts';
export { tokens } from './ui/tokens.ts';
export { Words } from './words.ts';
