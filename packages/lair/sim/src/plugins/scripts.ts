import type { Game } from '@lairsmith/core';
import { runFormula, unitFormula } from '../units/names.ts';
import { effectList } from './families.ts';
import types from './helpers.d.ts.txt?raw';
import helpers from './helpers.ts?raw';

/** What scripts get beside the families. */
export const scripts: Game['scripts'] = {
  helpers,
  types,
  builders: { formula: runFormula, unitFormula, effectList },
};
