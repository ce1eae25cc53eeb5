import type { Intent } from '../plugins/values.ts';

/** Builds an intent. All have the same fields, which keeps the code that reads them fast. */
export const intent = (
  action: Intent['do'],
  x = 0,
  y = 0,
  target = 0,
  by: Intent['by'] = 'path',
): Intent => ({
  do: action,
  x,
  y,
  target,
  by,
});
