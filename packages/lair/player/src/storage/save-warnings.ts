import type { Game } from '@lair/host';
import type { Report, Store } from '@lairsmith/mods';
import { planResumption } from './resumption.ts';
import { listSaves } from './saves.ts';

/** What other content would do to each saved run that holds one of some packs. */
export const harmToSaves = (store: Store, next: Game, packs: readonly string[]): Report[] =>
  listSaves(store).flatMap((entry): Report[] => {
    if (!('value' in entry) || !entry.value.packs.some(({ id }) => packs.includes(id))) return [];
    const { campaign, depth } = entry.value.record;
    const { record, differences } = planResumption(next, entry.value);
    const lost = differences.find(({ name }) => name === 'differs-lost');
    const values = { name: next.content.campaigns[campaign]?.name ?? campaign, depth, ...lost?.values };
    if (!record) return [{ name: 'update-run-ends', values, failed: true }];
    return [{ name: lost ? 'update-run-loses' : 'update-run-restarts', values, failed: lost !== undefined }];
  });
