import { field, type Formula, type MoreNames } from '@lairsmith/packs';

/** The numbers of a live unit that formulas can read, beside its `stats`. */
const UNIT_NAMES = ['hp', 'maxHp', 'speed', 'range', 'aggroRange', 'level', 'strength', 'age'];

/** The names in a definition's `stats`. */
export const ownStats: MoreNames = ({ stats }) =>
  typeof stats === 'object' && stats ? Object.keys(stats) : [];

/** A formula that may use the acting unit's numbers and `target.<stat>`. */
export const unitFormula = (options: {
  description: string;
  default?: Formula;
  rolled?: string;
  min?: number;
}) => field.formula({ ...options, names: [...UNIT_NAMES, 'target.*'], moreNames: ownStats });
