import { expect, test } from 'vitest';
import { mentionsOf, pickersOf, renameMentions } from './mentions.ts';
import { OpenPack } from './testing/open.ts';

const SCRIPT = `spawn('mod:imp', "mod:imp-king");\nlog(\`imp\`, "mod:imp");`;
const FILES = { 'monsters.json': '{ "imp": { "name": "Imp", "hp": 1 } }', 'scripts/call.ts': SCRIPT };
const mentionsIn = (pack: OpenPack) => mentionsOf(pack.get('monsters', 'mod:imp'), pack.library);

test('a full id in a script follows a rename, and a bare name is in doubt', () => {
  const pack = new OpenPack(FILES);
  const mentions = mentionsIn(pack);
  expect(mentions.map(({ line, isSure }) => `${line} ${isSure}`)).toEqual(['1 true', '2 false', '2 true']);
  const sure = mentions.filter(({ isSure }) => isSure);
  pack.workspace.transact('Rename', (change) =>
    renameMentions(change, pack.get('monsters', 'mod:imp'), 'devil', sure),
  );
  expect(pack.text('scripts/call.ts')).toBe(
    `spawn('mod:devil', "mod:imp-king");\nlog(\`imp\`, "mod:devil");`,
  );
});

test('an id that a sprite has too is in doubt', () => {
  const mentions = mentionsIn(new OpenPack({ ...FILES, 'sprites.json': '{ "imp": {} }' }));
  expect(mentions.map(({ isSure }) => isSure)).toEqual([false, false, false]);
});

test('a campaign picks a layout by its tag, but not a hero that has the same', () => {
  const tagged = '{ "one": { "tags": ["mine"] } }';
  const campaigns = '{ "trial": { "rooms": [{ "layouts": ["#mine"] }] } }';
  const pack = new OpenPack({ 'layouts.json': tagged, 'heroes.json': tagged, 'campaigns.json': campaigns });
  const pickers = (kind: string) =>
    pickersOf(pack.get(kind, 'mod:one'), pack.library).map(({ by, tag }) => [by.id, tag]);
  expect([pickers('layouts'), pickers('heroes')]).toEqual([[['mod:trial', '#mine']], []]);
});
