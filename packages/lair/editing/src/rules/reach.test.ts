import { OpenPack } from '@lairsmith/editor/testing';
import type { Path } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { firstReach, reachInWords } from './reach.ts';

const blast = { use: 'DAMAGE', amount: 5, to: 'enemies', radius: 60 };
const effects = [blast, { use: 'SHOOT', effects: [blast] }];
const dialog = { use: 'DIALOG', text: 'Well?', choices: [{ text: 'Yes', effects }] };
const pack = new OpenPack({
  'actions.json': JSON.stringify({
    venom: { name: 'Venom', aim: 'point', effects },
    hex: { name: 'Hex', aim: 'unit', effects },
    harden: { name: 'Harden', effects },
  }),
  'monsters.json': '{ "base:orc": { "actions": ["harden"] } }',
  'statuses.json': JSON.stringify({
    itch: {
      name: 'Itch',
      triggers: [
        { on: 'timer', effects },
        { on: 'hurt', effects: [dialog] },
      ],
    },
  }),
});

test.each<[string, string, Path, string]>([
  ['actions', 'mod:venom', ['effects', 0], 'the Keeper itself'],
  ['actions', 'mod:venom', ['effects', 1], 'the aim'],
  ['actions', 'mod:venom', ['effects', 1, 'effects', 0], 'the unit that is hit'],
  ['actions', 'mod:hex', ['effects', 0], 'the unit aimed at'],
  ['actions', 'mod:harden', ['effects', 0], 'its user itself'],
  ['statuses', 'mod:itch', ['triggers', 0, 'effects', 0], 'its bearer'],
  ['statuses', 'mod:itch', ['triggers', 1, 'effects', 0, 'choices', 0, 'effects', 0], 'the attacker'],
])('with no `to`, the effect of %s %s at %j reaches %s', (kind, id, path, words) => {
  expect(reachInWords(pack.get(kind, id), path, pack.library).other).toBe(words);
});

test('a new effect on units reaches what the one before does, if the action is aimed at a place', () => {
  const first = (id: string, use: string) =>
    firstReach(pack.get('actions', id), ['effects'], { use }, pack.library);
  expect(first('mod:venom', 'STATUS')).toEqual({ to: 'enemies', radius: 60 });
  expect(first('mod:venom', 'SET_TILE')).toBeUndefined();
  expect(first('mod:hex', 'STATUS')).toBeUndefined();
});
