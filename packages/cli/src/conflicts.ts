import type { Conflict, Demand } from '@lairsmith/catalog';

const inWords = (id: string, { by, range, isForbidden }: Demand) =>
  by
    ? `${by.id} ${by.version} ${isForbidden ? 'cannot be used with' : 'needs'} ${id} ${range}`
    : `you asked for ${id} ${range}`;

/** Why no versions of some packs load together. */
export const describeConflict = (conflict: Conflict | undefined): string =>
  conflict
    ? `No version of "${conflict.id}" that can be had will do: ${conflict.demands.map((demand) => inWords(conflict.id, demand)).join(', and ')}.`
    : 'Their requirements are too tangled to work out.';
