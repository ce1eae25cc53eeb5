// `lairsmith/mods`. Every name here is a lasting promise; what only sibling packages need goes in index.ts.
export { LairsmithMods } from './mods-element.ts';
export { LairsmithSite } from './site-element.ts';
