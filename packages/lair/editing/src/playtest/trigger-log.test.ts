import { OpenPack } from '@lairsmith/editor/testing';
import { loadGame } from '@lair/host';
import { createWorld, tick } from '@lair/sim';
import { expect, test } from 'vitest';
import { offeredChoices } from './choices.ts';
import { unitsOf, verdictsOf } from './trace-words.ts';
import { placementSite, TriggerLog } from './trigger-log.ts';

const FILES = {
  'variables.json': '{ "beats": {}, "pace": { "setting": true, "min": 0, "max": 3 } }',
};
const beat = {
  on: 'timer',
  every: 0.1,
  when: "var('beats') < 3",
  effects: { use: 'SET', variable: 'beats', add: 1 },
};

function gameWith(...triggers: object[]) {
  const campaigns = JSON.stringify({ 'base:siege': { triggers } });
  return loadGame(new OpenPack({ ...FILES, 'campaigns.json': campaigns }).workspace.packs);
}

test('a timer is one record, an edit clears only its own, and the rest is not reached', async () => {
  const game = await gameWith(beat, { on: 'night-start' }, { on: 'sale' });
  const [log, rules] = [new TriggerLog(), game.startRules()];
  const world = createWorld(rules, { campaign: 'base:siege', seed: 1, start: { wave: 0 } });
  log.follow(game.content);
  for (let count = 0; count <= 60; count++) tick(world, rules, [], log.record);
  const ofCampaign = () =>
    log.reached
      .filter(({ last }) => last.site.kind === 'campaigns')
      .map(({ last, counts }) => [last.on, counts]);
  expect(ofCampaign()).toEqual([
    ['night-start', { ran: 1 }],
    ['timer', { ran: 3, 'when is false': 7 }],
  ]);
  expect(log.unreached.filter(({ id }) => id === 'base:siege')).toEqual([
    { kind: 'campaigns', id: 'base:siege', path: ['triggers', 2] },
  ]);

  log.follow((await gameWith({ ...beat, every: 2 }, { on: 'night-start' })).content);
  expect(ofCampaign()).toEqual([['night-start', { ran: 1 }]]);
});

test('the playtest passes on only the choices that its campaign offers', async () => {
  const { content } = await gameWith();
  const offered = (pace: number) =>
    offeredChoices(
      { keeper: 'mod:gone', mutators: ['mod:gone'], settings: { 'mod:pace': pace, 'mod:beats': 1 } },
      content,
      'base:siege',
    );
  expect([offered(2), offered(4)]).toEqual([{ settings: { 'mod:pace': 2 } }, {}]);
});

test('a line says why a trigger was skipped, who set it off, whom it reached and which placement adds it', async () => {
  const mend = { on: 'timer', every: 0.1, once: true, effects: { use: 'HEAL', amount: 1, to: 'keeper' } };
  const guard = {
    id: 'guard',
    monster: 'base:orc',
    x: 62.5,
    y: 62.5,
    with: { abilities: { $append: [mend] } },
  };
  const { workspace, library } = new OpenPack({
    'layouts.json': JSON.stringify({ 'base:empty': { placements: [guard] } }),
    'campaigns.json': '{ "base:siege": { "rooms": { "$edit": { "*": { "layouts": ["base:empty"] } } } } }',
  });
  const game = await loadGame(workspace.packs);
  const [log, rules] = [new TriggerLog(), game.startRules()];
  const world = createWorld(rules, { campaign: 'base:siege', seed: 1, start: { wave: 0 } });
  log.follow(game.content);
  for (let count = 0; count <= 20; count++) tick(world, rules, [], log.record);
  const record = log.reached.find(({ placement }) => placement)!;
  expect(verdictsOf(record, library)).toBe('Ran 1× · Skipped 2×, since it runs only once');
  expect(unitsOf(record, library)).toBe('Last set off by Orc · Reached Keeper');
  expect(placementSite(game.content, 'base:empty', record.placement)?.path).toEqual(['placements', 0]);
});
