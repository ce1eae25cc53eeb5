export * from './public.ts';
export { wholePart } from './formulas/operations.ts';
export { parseMergedFormula } from './formulas/parse.ts';
export { encodingOf, firstBadCharacter } from './text/encoding.ts';
export { equal, isFields } from './values.ts';
export { withVocabulary, type Vocabulary } from './vocabulary.ts';
