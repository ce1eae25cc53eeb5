import { expect, test } from 'vitest';
import { notationOf } from './notation.ts';

test.each([
  ['base:floor', 'base:floor'],
  ['true', true],
  ['"true"', 'true'],
  ['5', 5],
  ['{"min":1}', { min: 1 }],
])('a field of any type reads %s, and shows it so again', (text, value) => {
  const { read, show } = notationOf({});
  expect([read(text, undefined), show(value)]).toEqual([value, text]);
});
