import {
  keptCrystal,
  pairedChange,
  rateOf,
  type Heat,
  type Rate,
  type RunOutcome,
  type RunPlan,
} from '@lair/lab';
import type { Game } from '@lair/host';

/** Whether a run went well: the room is won, and where the campaign has a crystal, that stands. */
export const isSuccess = ({ rooms }: RunOutcome, hasCrystal: boolean): boolean =>
  rooms.every((room) => (hasCrystal ? keptCrystal(room) : room.won));

/** The runs of one room under one content, so far. */
export class Batch {
  readonly outcomes = new Map<number, RunOutcome>();
  readonly heat: Heat = { paths: {}, deaths: {} };

  constructor(
    readonly game: Game,
    readonly plan: RunPlan,
  ) {}

  get hasCrystal(): boolean {
    return this.game.content.campaigns[this.plan.setup.campaign]?.crystal !== undefined;
  }

  /** The runs that did not go well, by seed. */
  get lost(): RunOutcome[] {
    return [...this.outcomes.values()]
      .filter((run) => !isSuccess(run, this.hasCrystal))
      .sort((a, b) => a.seed - b.seed);
  }

  /** The share that went well. */
  get rate(): Rate {
    return rateOf(this.outcomes.size - this.lost.length, this.outcomes.size);
  }

  add(outcome: RunOutcome): void {
    if (this.outcomes.has(outcome.seed)) return;
    this.outcomes.set(outcome.seed, outcome);
    for (const layer of ['paths', 'deaths'] as const)
      for (const [tile, count] of Object.entries(outcome.heat?.[layer] ?? {}))
        this.heat[layer][Number(tile)] = (this.heat[layer][Number(tile)] ?? 0) + count;
  }

  /** The change in that share from an earlier batch, on the seeds that both have played. */
  changeFrom(before: Batch): Rate | undefined {
    const pairs = [...this.outcomes].flatMap(([seed, after]) => {
      const old = before.outcomes.get(seed);
      return old ? [[isSuccess(old, before.hasCrystal), isSuccess(after, this.hasCrystal)] as const] : [];
    });
    return pairs.length > 0 ? pairedChange(pairs) : undefined;
  }
}
