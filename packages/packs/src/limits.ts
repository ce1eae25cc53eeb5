const MIB = 2 ** 20;

/** What a pack may not exceed. Past any of these it is refused with `too-large`. */
export const LIMITS = {
  fileBytes: 16 * MIB,
  packBytes: 256 * MIB,
  packFiles: 20_000,
  nesting: 64,
  contentBytes: 256 * MIB,
  formulaLength: 1000,
  /** With all that operators have added. Parsing recurses, and this keeps it well within the stack. */
  mergedFormulaLength: 6000,
  dice: 1000,
} as const;
