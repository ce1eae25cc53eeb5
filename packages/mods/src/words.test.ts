import { expect, test } from 'vitest';
import { Words } from './words.ts';

test('a game with no strings gets English', () => {
  const words = new Words({}, ['de']);
  expect([words.language, words.say('mod-removed', { name: 'Moths' })]).toEqual(['en', 'Removed Moths.']);
  expect(words.kind('enemies')).toBe('Enemies');
});

test("a pack's strings translate some words, and the rest stay English", () => {
  const strings = {
    'core:done': { text: { de: 'Fertig' } },
    'core:kind-enemies': { text: { de: 'Gegner' } },
  };
  const said = (words: Words) => [words.say('done'), words.kind('enemies'), words.say('cancel')];
  expect(said(new Words({ strings }, ['de-AT']))).toEqual(['Fertig', 'Gegner', 'Cancel']);
  expect(said(new Words({ strings }, ['en']))).toEqual(['Done', 'Enemies', 'Cancel']);
});

test('strings and names of another shape do no harm', () => {
  const words = new Words(
    { strings: { 'core:done': { text: { length: 3 } }, 'core:e': { pitch: 330 } } },
    [],
  );
  expect([words.languages, words.say('done')]).toEqual([['en'], 'Done']);
  expect([{ name: 'Oak' }, { name: 7 }].map((tree) => words.name(tree, 'core:oak'))).toEqual(['Oak', 'oak']);
});
