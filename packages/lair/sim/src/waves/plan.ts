import { formulaRange, type FormulaScope } from '@lairsmith/packs';
import { candidates, pick } from '../picking.ts';
import type { GameContent } from '../content.ts';
import { bounded, countOf } from '../formulas.ts';
import { keyed } from '../keys.ts';
import type { Layout } from '../layouts/kinds.ts';
import { diceFor, oneOf } from '../random.ts';
import { ticksOf } from '../time.ts';
import { startScope } from '../units/scope.ts';
import type { WaveSet } from './kinds.ts';

/** A group never holds more than this, whatever its formula gives. */
const LARGEST_GROUP = 10_000;

/** A group with its rolls and picks made. Times are ticks. */
export interface PlannedGroup {
  /** As `wave/group`. */
  key: string;
  kind: 'heroes' | 'monsters';
  definition: string;
  count: number;
  delay: number;
  interval: number;
  /** The key of its entrance, and where that is. */
  entrance: string;
  x: number;
  y: number;
}

/** A wave with its rolls and picks made. */
export interface PlannedWave {
  key: string;
  /** In ticks. */
  delay: number;
  groups: PlannedGroup[];
}

/**
 * Who comes when and where. Each group rolls its own dice, so a preview is exact and an edit moves no other group.
 * `scopeFor` gives the run's names to the counts of a wave, by its key.
 */
export function planWaves(
  content: GameContent,
  set: Pick<WaveSet, 'waves'>,
  layout: Pick<Layout, 'entrances'>,
  depth: number,
  seed: number,
  scopeFor: (wave: string) => FormulaScope = () => startScope(content, depth),
): PlannedWave[] {
  const entrances = keyed(layout.entrances);
  return keyed(set.waves).map(([waveKey, wave], index) => ({
    key: waveKey,
    delay: ticksOf(wave.delay),
    groups: keyed(wave.groups).flatMap(([groupKey, group]): PlannedGroup[] => {
      const key = `${waveKey}/${groupKey}`;
      const dice = (purpose: string) => diceFor(seed, `${key}/${purpose}`);
      const kind = group.hero ? 'heroes' : 'monsters';
      const definition = pick(
        dice('who'),
        content[kind],
        candidates(content[kind], [group.hero ?? group.monster ?? ''], depth),
      );
      const scope: FormulaScope = (name, word) =>
        name === 'depth' ? depth : name === 'wave' ? index + 1 : scopeFor(waveKey)(name, word);
      const count = Math.min(LARGEST_GROUP, countOf(group.count, scope, dice('count')));
      const [entrance, place] =
        entrances.find(([name]) => name === group.entrance) ?? oneOf(dice('where'), entrances) ?? [];
      if (!definition || count === 0 || !place || entrance === undefined) return [];
      return [
        {
          key,
          kind,
          definition,
          count,
          delay: ticksOf(group.delay),
          interval: ticksOf(group.interval),
          entrance,
          x: place.x,
          y: place.y,
        },
      ];
    }),
  }));
}

/** The mean health of all who come in some waves. */
export function healthOf(content: GameContent, waves: readonly PlannedWave[], run: FormulaScope): number {
  const each = ({ kind, definition, count }: PlannedGroup) => {
    const unit = content[kind][definition];
    if (!unit) return 0;
    const isStat = (name: string, word?: string) =>
      name !== 'depth' && !word && Object.hasOwn(unit.stats, name);
    return (
      count *
      formulaRange(unit.hp, (name, word) => (isStat(name, word) ? unit.stats[name]! : run(name, word))).mean
    );
  };
  return bounded(waves.flatMap(({ groups }) => groups).reduce((sum, group) => sum + each(group), 0));
}
