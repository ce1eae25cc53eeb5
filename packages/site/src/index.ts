export { defaultId, idIn, isSiteId, type SiteId } from './identity.ts';
export { editorPage, withGame, type SiteOptions } from './pages.ts';
export {
  PACKS,
  PAGE,
  pageIn,
  PLAYER_FILE,
  playerFrom,
  siteOf,
  siteZip,
  zipFiles,
  type Files,
  type SiteFiles,
} from './site.ts';
export { singleFile } from './single-file.ts';
