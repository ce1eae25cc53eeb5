// `lairsmith/mods`. Every name here is a lasting promise; what only sibling packages need goes in index.ts.
export { LairsmithMods } from './lairsmith-mods.ts';
export { LairsmithSite } from './lairsmith-site.ts';
