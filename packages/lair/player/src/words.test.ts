import { expect, test } from 'vitest';
import { gameWith } from '../../../../tests/testing/games.ts';
import { Words } from './words.ts';

const { content } = await gameWith();

test("a campaign's own string comes before the common one, in that campaign alone", () => {
  const say = (campaign, language = 'en') =>
    new Words(content, [language]).of(campaign).say('room-of', { depth: 2, rooms: 9 });
  expect(say('delve:delve')).toBe('Level 2 of 9');
  expect(say('delve:delve', 'zh-TW')).toBe('第 2 / 9 層');
  expect([say('base:siege'), say(undefined)]).toEqual(['Room 2 of 9', 'Room 2 of 9']);
  expect(new Words(content, []).of('delve:delve').say('gold')).toBe('Gold');
});
