import { keyed } from '../keys.ts';
import type { Layout } from '../layouts/kinds.ts';
import { once } from '../once.ts';

const entrancesOf = once((layout: Layout) => new Map(keyed(layout.entrances)));

/** A layout's entrance, by its key. */
export const entranceOf = (layout: Layout, key: string): Layout['entrances'][number] | undefined =>
  entrancesOf(layout).get(key);
