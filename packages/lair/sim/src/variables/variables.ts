import { findUnit } from '../departed.ts';
import { bounded } from '../formulas.ts';
import type { System } from '../system.ts';
import { setValue, valueOf } from './values.ts';

/** Variables change when an effect says so. */
export const variables: System = {
  changes: {
    set(sim, { variable, unit: id, value, add = 0 }, { source }) {
      const unit = (id !== undefined && findUnit(sim, id)) || source;
      setValue(sim, variable, unit, bounded(value ?? valueOf(sim, variable, unit)) + bounded(add));
    },
  },
};
