import { shortFormula, type Library } from '@lairsmith/editor/toolkit';
import type { TraceEntry, Unit } from '@lair/sim';
import { worksOnUnit } from '../rules/reach.ts';
import type { TriggerRecord } from './trigger-log.ts';

/** How often a trigger ran, and why it did not the other times. */
export function verdictsOf({ counts, idle, last }: TriggerRecord, { packId }: Library): string {
  const skipped = (count: number | undefined, reason: string) =>
    count && `Skipped ${count}×, since ${reason}`;
  return [
    counts.ran && `Ran ${counts.ran}×`,
    idle && `Reached no unit ${idle}×`,
    skipped(counts['when is false'], `${shortFormula(String(last.trigger.when), packId)} was false`),
    skipped(counts['ran once already'], 'it runs only once'),
    skipped(counts.disabled, 'a status or an item disabled it'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The unit whose doing an event is. In some, the other unit only suffers it. */
function causeOf({ site, on, units: { self, other } }: TraceEntry): Unit | undefined {
  const isOwn = site.kind === self.kind || site.kind === 'statuses' || site.kind === 'items';
  if (on === 'hit' || on === 'miss' || (on === 'kill' && isOwn)) return self;
  return other ?? (isOwn ? self : undefined);
}

/** Who last set a trigger off, and whom it then reached. */
export function unitsOf({ last, lastRun: entry = last }: TriggerRecord, library: Library): string {
  const nameOf = ({ kind, definition }: Unit) => library.get(kind, definition)?.name ?? definition;
  const reached = entry.trigger.effects.flatMap((effect, index) =>
    effect.to !== 'traps' && (effect.to || worksOnUnit(effect, library))
      ? (entry.units.reached[index] ?? [])
      : [],
  );
  const counts = new Map<string, number>();
  for (const name of [...new Set(reached)].map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(', ');
  const cause = causeOf(entry);
  return [cause && `Last set off by ${nameOf(cause)}`, names && `Reached ${names}`]
    .filter(Boolean)
    .join(' · ');
}
