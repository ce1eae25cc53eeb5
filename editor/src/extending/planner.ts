import type { EditorPlanner, LoadedGame } from '@lairsmith/core';
import type { TimelineRoles } from '@lairsmith/packs';
import type { TimelineExtension } from '../waves/extension.ts';
import { plainPlanner } from '../waves/schedule.ts';
import { faultGuard } from './faults.ts';

/** A game's planner as an extension of the timeline. A group for which it fails keeps the timing of the roles. */
export function timelineOf(
  planner: EditorPlanner<LoadedGame, string>,
  roles: TimelineRoles,
): TimelineExtension {
  const guarded = faultGuard(`The planner of the ${planner.kind}`);
  return {
    kind: planner.kind,
    planner:
      ({ library, preview }) =>
      (group) => {
        const { wave, fields, delay, interval } = group;
        const plain = plainPlanner(roles, library)(group);
        const own = guarded(() => {
          const { count, end = delay + Math.max(0, count - 1) * interval } = planner.plan(
            { wave, fields, count: plain.count, delay, interval },
            preview.game,
          );
          if ([count, end].every((number) => Number.isFinite(number) && number >= 0)) return { count, end };
          throw new RangeError('Its "count" and "end" must be numbers from 0 up.');
        });
        return { ...plain, ...own };
      },
  };
}
