// `lairsmith/runtime`. Every name here is a lasting promise; what only sibling packages need goes in index.ts.
export { createEngine, disposeEngine } from './engine.ts';
export { LiveContent } from './live-content.ts';
