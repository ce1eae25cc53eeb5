import { compileValidators } from '@lairsmith/packs';
import { kinds } from '@lair/sim';

/** The game's validators. A build swaps this module for their compiled code, which needs no `eval` and no ajv. */
export const validators = compileValidators(kinds);
