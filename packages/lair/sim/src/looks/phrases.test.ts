import { expect, test } from 'vitest';
import { fill, phrase } from '../index.ts';
import { loadMod, rulesOf } from '../testing/content.ts';

test.each([
  ['en', '{n} {n|coin|coins}', [0, 1, 2], ['0 coins', '1 coin', '2 coins']],
  ['fr', '{n|pièce|pièces}', [0, 1, 2], ['pièce', 'pièce', 'pièces']],
  ['pl', '{n|moneta|monety|monet}', [1, 2, 5, 22], ['moneta', 'monety', 'monet', 'monety']],
])('in %s, %s takes the form that suits', (language, words, counts, wanted) => {
  expect(counts.map((n) => fill({ [language]: words }, { n }, language))).toEqual(wanted);
});

test('one gold piece is not "pieces"', () => {
  const { content } = rulesOf();
  expect([1, 2].map((amount) => phrase(content, 'log-pickup', { amount }))).toEqual([
    'You pick up 1 gold piece.',
    'You pick up 2 gold pieces.',
  ]);
});

const sayer = { 'items.json': { scroll: { name: 'Scroll', effects: [{ use: 'SAY', string: 'line' }] } } };
const warningsOf = (strings, more = {}) =>
  loadMod({ 'strings.json': strings, ...more }).diagnostics.map(
    ({ code, message }) => `${code} ${/\{.*\}/.exec(message)?.[0]}`,
  );

test.each([
  ['a translation', { 'base:log-pickup': { text: { de: 'Du findest {menge}.' } } }],
  ['a patch of the English', { 'base:log-pickup': { text: 'You find {menge}.' } }],
  ['a namesake', { 'log-pickup': { text: '{menge|One|Many}' } }],
  ["a campaign's own", { 'siege-room-of': { text: '{menge} of {rooms}' } }],
  ["a translation of a script's line", { line: { text: { en: '{count}', de: '{menge}' } } }],
  ['a line of SAY', { line: { text: '{name} has {menge}' } }, sayer],
])('a placeholder that is never filled gets a warning, in %s', (_, strings, more) => {
  expect(warningsOf(strings, more)).toEqual(['unknown-placeholder {menge}']);
});

test("a value that base's English leaves out, or that a script may give, gets none", () => {
  expect(warningsOf({ 'base:log-you-slay': { text: '{amount}!' }, line: { text: '{count}' } })).toEqual([]);
});
