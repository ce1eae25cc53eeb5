import { expect, test } from 'vitest';
import { gathering, usesIn } from './uses.ts';

const hero = (index, more = {}) => [`m:h${index}`, { tags: ['foe'], ...more }];
const contentOf = (entries) => ({ heroes: Object.fromEntries(entries) });

test('a search follows an edit, a removal and an addition anywhere in a long kind', () => {
  const tagsIn = gathering(({ tags }) => tags);
  const found = (entries) => [
    [...new Set(tagsIn(contentOf(entries)))],
    usesIn(contentOf(entries), 'SAY').map(({ string }) => string),
  ];
  const heroes = Array.from({ length: 200 }, (_, index) => hero(index));
  const talker = hero(200, { tags: ['loud'], abilities: [{ effects: [{ use: 'SAY', string: 'm:hi' }] }] });
  for (const at of [1, 63, 64, 199]) {
    expect(found(heroes)).toEqual([['foe'], []]);
    expect(found(heroes.with(at, talker))).toEqual([['foe', 'loud'], ['m:hi']]);
    expect(found(heroes.with(at, talker).slice(0, at))).toEqual([['foe'], []]);
    expect(found(heroes.toSpliced(at + 1, 0, talker))).toEqual([['foe', 'loud'], ['m:hi']]);
  }
});
