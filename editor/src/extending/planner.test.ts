import { timelineRolesOf } from '@lairsmith/packs';
import { beforeEach, expect, test, vi } from 'vitest';
import { OpenPack } from '../definitions/testing/open.ts';
import { tell } from '../ui/toast.ts';
import { schedule } from '../waves/schedule.ts';
import { timelineOf } from './planner.ts';

vi.mock('../ui/toast.ts');
beforeEach(() => void vi.mocked(tell).mockClear());

const { library } = new OpenPack();
const roles = timelineRolesOf(library.kind('waves'))!;
const wave = { groups: [{ hero: 'base:thief', count: 3, delay: 1, interval: 2 }] };
const set = { waves: [wave, wave] };

function outcomes(plan) {
  const planner = timelineOf({ kind: 'waves', plan }, roles).planner!({ library, preview: {} }, set);
  return schedule(roles, set, planner).flatMap(({ groups }) => groups.map(({ count, end }) => [count, end]));
}

test("a game's planner gives a group's count, and may give its end", () => {
  expect(outcomes((group) => ({ count: group.count * (group.wave + 1) }))).toEqual([
    [3, 5],
    [6, 11],
  ]);
  expect(outcomes(({ count, delay }) => ({ count, end: delay }))).toEqual([
    [3, 1],
    [3, 1],
  ]);
});

test.each([() => ({ count: NaN }), () => undefined])(
  'a planner that fails is told of once, and the roles stand in (%#)',
  (plan) => {
    expect(outcomes(plan)).toEqual([
      [3, 5],
      [3, 5],
    ]);
    expect(tell).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('The planner of the waves failed.'));
  },
);
