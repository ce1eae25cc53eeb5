import { expect, test } from 'vitest';
import { rulesOf } from '../../../sim/src/testing/content.ts';
import { add, layoutOf } from '../../../sim/src/testing/scene.ts';
import { playRun } from '../runs/run.ts';
import { summarize } from '../runs/summary.ts';

const square = (id, column, effects) => ({
  id,
  x: 25 * column,
  y: 0,
  width: 25,
  height: 25,
  triggers: [{ on: 'enter', effects }],
});

/** The prize comes first in the list, behind a gate that the lever opens. */
function gaol(lever) {
  const areas = [square('prize', 8, [add('a')]), square('gate', 6, []), square('lever', 0, lever)];
  const objectives = [
    { text: 'Take the prize', wins: "var('a')" },
    { text: 'Be quick', loses: 'elapsed > 40' },
  ];
  const rules = rulesOf({
    'variables.json': { a: {} },
    'waves.json': { none: { waves: [{ groups: [] }] } },
    'layouts.json': { gaol: { ...layoutOf('...@*E#..'), areas, objectives } },
    'campaigns.json': { 'base:siege': { rooms: [{ layouts: ['gaol'], waves: ['none'] }] } },
  });
  return playRun(rules, { setup: { campaign: 'base:siege' }, bot: 'casual' }, 1);
}

test('a bot finds the lever, and then what lies behind the gate', () => {
  expect(gaol([{ use: 'SET_TILE', area: 'gate', tile: 'base:floor' }]).won).toBe(true);
});

test('a report names the objective that lost a run', () => {
  expect(summarize([gaol([])]).losses).toEqual([{ cause: 'the objective "Be quick" failed', count: 1 }]);
});
