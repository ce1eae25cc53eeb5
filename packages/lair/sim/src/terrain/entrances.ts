import { keyed } from '../keys.ts';
import type { Layout } from '../layouts/kinds.ts';

const known = new WeakMap<Layout, Map<string, Layout['entrances'][number]>>();

/** A layout's entrance, by its key. */
export function entranceOf(layout: Layout, key: string): Layout['entrances'][number] | undefined {
  if (!known.has(layout)) known.set(layout, new Map(keyed(layout.entrances)));
  return known.get(layout)!.get(key);
}
