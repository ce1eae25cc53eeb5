import type { Game } from '@lairsmith/core';
import { field } from '@lairsmith/packs/depth';
import { unitFormula } from '../units/names.ts';
import types from './helpers.d.ts.txt?raw';
import helpers from './helpers.ts?raw';

/** What scripts get beside the families. */
export const scripts: Game['scripts'] = { helpers, types, builders: { formula: field.formula, unitFormula } };
