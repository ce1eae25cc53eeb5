import { validatorsSource } from '@lairsmith/packs';
import { kinds } from '@lair/sim';

/** The code that a build puts in the place of validators.ts. */
export const source = validatorsSource(kinds);
