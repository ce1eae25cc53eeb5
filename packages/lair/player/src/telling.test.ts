import { trapDamage } from '@lair/sim';
import { expect, test } from 'vitest';
import { gameWith } from '../../../../tests/testing/games.ts';
import { pack } from '../../../../tests/testing/zips.ts';
import { Browser } from './testing/browser.ts';
import { openShell, screenOf, started } from './testing/player-tab.ts';

const NEAR = { x: 87.5, y: 37.5 };

async function playing(campaign: string, placement: object, files = {}) {
  const hall = {
    legend: { '.': 'base:floor' },
    rows: Array.from({ length: 5 }, () => '.'.repeat(9)),
    keeperStart: { x: 12.5, y: 37.5 },
    crystalPositions: campaign === 'base:siege' ? [{ x: 12.5, y: 112.5 }] : [],
    entrances: [{ id: 'east', x: 212.5, y: 112.5 }],
    placements: [{ ...placement, ...NEAR }],
  };
  const trial = { extends: campaign, rooms: [{ layouts: ['hall'] }], scatter: { $replace: {} } };
  const all = { 'layouts.json': { hall }, 'campaigns.json': { trial }, ...files };
  const game = await gameWith(pack('mod', all, { requires: { base: '*', delve: '*' } }));
  const shell = await openShell(new Browser().open(), game);
  const play = started(shell, 'mod:trial');
  play.run.step();
  return { shell, play };
}

test('a merchant and his wares are in sight, with their prices', async () => {
  const { shell, play } = await playing('delve:delve', { monster: 'delve:merchant', side: 'neutral' });
  play.run.send({ type: 'wait' });
  play.run.step();
  expect(screenOf(shell)).toMatch(/In sight.*Merchant.*Ration 80 gold/);
});

test('an action says in its own words what it needs, taken or sent', async () => {
  const { shell, play } = await playing('delve:delve', { gold: 1 });
  play.take(play.spells[0]!);
  expect(screenOf(shell)).toContain('You can rest only when hurt');
  play.journal.refusal = undefined;
  play.run.send({ type: 'act', action: 'delve:rest' });
  play.run.step();
  expect(screenOf(shell)).toContain('You can rest only when hurt');
});

test('a picked trap and its upgrades give their figures, until night falls', async () => {
  const effects = [{ use: 'SHOOT', effects: [{ use: 'DAMAGE', amount: '10 + depth' }] }];
  const traps = {
    'base:ballista': { radius: 100, every: 2, effects },
    'base:ballista-repeater': { radius: 90, every: 0.5, effects },
  };
  const { shell, play } = await playing('base:siege', { trap: 'base:ballista' }, { 'traps.json': traps });
  play.controls.selected = play.run.world.traps[0]?.id;
  expect(screenOf(shell)).toContain('Damage 11 Range 100 Works every 2 s');
  expect(screenOf(shell)).toMatch(/Damage 11 every 0.5 s · Range\s90/);
  play.run.send({ type: 'startNight' });
  play.run.step();
  expect(play.subject).toBeUndefined();
});

test.each(['1d6', 'target.maxHp / 10'])('a damage of %s has no one figure', async (amount) => {
  const traps = { 'base:spikes': { effects: [{ use: 'DAMAGE', amount }] } };
  const { world, rules } = (await playing('base:siege', { gold: 1 }, { 'traps.json': traps })).play.run;
  const before = structuredClone(world);
  expect(trapDamage(world, rules, 'base:spikes')).toBeUndefined();
  expect(world).toEqual(before);
});
