import { keyed } from '../keys.ts';
import type { Layout } from '../layouts/kinds.ts';

/** A layout's entrance, by its key. */
export const entranceOf = (layout: Layout, key: string): Layout['entrances'][number] | undefined =>
  keyed(layout.entrances).find(([other]) => other === key)?.[1];
