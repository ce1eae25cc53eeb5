import { asList, isSame, valueAt } from '@lairsmith/editor/toolkit';
import { isFields, type Path } from '@lairsmith/packs';
import { keyed, type GameContent, type KindName, type Site, type TraceEntry } from '@lair/sim';
import { holdsTriggers } from '../rules/events.ts';

/** All that became of one trigger. A timer that runs a thousand times is still one of these. */
export interface TriggerRecord {
  last: TraceEntry;
  lastRun?: TraceEntry;
  /** The key of the placement whose `with` made the trigger, if one did. */
  placement?: string;
  counts: Partial<Record<TraceEntry['verdict'], number>>;
  /** How many of its runs had effects and reached no unit with any. */
  idle: number;
}

const keyOf = ({ kind, id, path }: Site) => `${kind} ${id} ${path.join('/')}`;

/** The trigger at a place in some content. One that a placed unit adds is in none. */
export const triggerAt = (content: GameContent, { kind, id, path }: Site): unknown =>
  valueAt(content, [kind, id, ...path]);

/** Where the placement of a key is, if the layout has it. */
export function placementSite(content: GameContent, id: string, key: string | undefined): Site | undefined {
  if (key === undefined) return undefined;
  const index = keyed(content.layouts[id]?.placements ?? []).findIndex(([other]) => other === key);
  return index < 0 ? undefined : { kind: 'layouts', id, path: ['placements', index] };
}

function* triggerPaths(value: unknown, path: Path): Generator<Path> {
  if (holdsTriggers(path.at(-1))) for (const index of asList(value).keys()) yield [...path, index];
  // A placed unit's triggers are traced as its definition's.
  else if ((isFields(value) || Array.isArray(value)) && path.at(-1) !== 'with')
    for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value))
      yield* triggerPaths(part, [...path, key]);
}

const sitesIn = (content: GameContent): Site[] =>
  Object.entries(content).flatMap(([kind, definitions]) =>
    kind === 'tests'
      ? []
      : Object.entries(definitions).flatMap(([id, definition]) =>
          [...triggerPaths(definition, [])].map((path) => ({ kind: kind as KindName, id, path })),
        ),
  );

/** A run's trace, summed up by trigger. */
export class TriggerLog {
  #records = new Map<string, TriggerRecord>();
  #content: GameContent | undefined;
  #sites: Site[] | undefined;
  #tick = 0;

  /** The triggers that an event has reached, in the order in which that first happened. */
  get reached(): TriggerRecord[] {
    return [...this.#records.values()];
  }

  /** All other triggers of the content. */
  get unreached(): Site[] {
    this.#sites ??= this.#content && sitesIn(this.#content);
    return (this.#sites ?? []).filter((site) => !this.#records.has(keyOf(site)));
  }

  /** Takes one entry of the trace. */
  readonly record = (entry: TraceEntry): void => {
    // The game's own narration is in no definition.
    if (!holdsTriggers(entry.site.path.at(-2))) return;
    // The run has started again by itself.
    if (entry.tick < this.#tick) this.clear();
    this.#tick = entry.tick;
    const placement = this.#placementOf(entry);
    const key = keyOf(entry.site) + (placement === undefined ? '' : ` ${placement}`);
    const known = this.#records.get(key);
    const isEdited = placement !== undefined && !isSame(known?.last.trigger, entry.trigger);
    const record = known && !isEdited ? known : { last: entry, placement, counts: {}, idle: 0 };
    this.#records.set(key, record);
    record.last = entry;
    if (entry.verdict === 'ran') record.lastRun = entry;
    record.counts[entry.verdict] = (record.counts[entry.verdict] ?? 0) + 1;
    if (entry.reached.length > 0 && entry.reached.every((count) => count === 0)) record.idle++;
  };

  #placementOf({ site, trigger, units: { self } }: TraceEntry): string | undefined {
    if (!self.patch || site.id !== self.definition || site.kind !== self.kind) return undefined;
    return this.#content && isSame(triggerAt(this.#content, site), trigger) ? undefined : self.placement;
  }

  /** Takes the content that is played. A trigger that it changes starts with a clean record. */
  follow(content: GameContent): void {
    const old = this.#content;
    if (content === old) return;
    [this.#content, this.#sites] = [content, undefined];
    for (const [key, { last }] of this.#records)
      if (old && !isSame(triggerAt(old, last.site), triggerAt(content, last.site))) this.#records.delete(key);
  }

  clear(): void {
    this.#records.clear();
    this.#tick = 0;
  }
}
