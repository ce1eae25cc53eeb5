export * from './public.ts';
export { blankUse, blankValue, type BlankChoices } from './blank.ts';
export * from './field-facts.ts';
export { stringAt } from './edit/read-json.ts';
export { idFrom } from './id-from.ts';
export { fromBase64, sameBytes, toBase64 } from './bytes.ts';
export { FUNCTIONS, wholePart } from './formulas/operations.ts';
export { parseMergedFormula } from './formulas/parse.ts';
export { encodingOf, firstBadCharacter } from './text/encoding.ts';
export { listOf } from './definitions/listing.ts';
export { equal, isFields, sameItems } from './values.ts';
export { vocabularyOf, withVocabulary, type Vocabulary } from './vocabulary.ts';
export * from './roles/cells.ts';
export { frameCountOf, playsAnimation } from './roles/check-decoration.ts';
export {
  blankLayer,
  DECORATION_LIMITS,
  decorationOf,
  withoutDecoration,
  type DecorationLayer,
  type DecorationStamp,
} from './roles/decoration.ts';
export { importMemory } from './roles/import-record.ts';
export { badAsset } from './packs/assets.ts';
export { checkRows } from './roles/check-grid.ts';
export { isLinked, linksTo } from './roles/check-points.ts';
export type { Roles } from './roles/declaration.ts';
export * from './roles/read.ts';
export * from './roles/values.ts';
export { applyPatch } from './draft.ts';
export type { FormulaOptions, Lookups } from './fields.ts';
export {
  isNumberFirst,
  isYielding,
  orFormula,
  orKinds,
  patchField,
  patchTargetOf,
  yielding,
} from './more-fields.ts';
export { KindDraft, type DraftPack } from './kind-draft.ts';
export type { Layer } from './merge/writing.ts';
export { isWhole } from './shapes.ts';
export { ID } from './merge/plain.ts';
export { formatPath } from './values.ts';
export { isOptional, named, validate, variants, type ValueOf } from './validate.ts';

// These take the place of the public ones of the same names, which know of depth.
export * as field from './fields.ts';
export { defineKind } from './kind.ts';
export { isKeyOf } from './formulas/operations.ts';
export { isInRange } from './packs/order.ts';
