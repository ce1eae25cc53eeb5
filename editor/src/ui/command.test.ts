import { expect, test } from 'vitest';
import { keysOf } from './command.ts';

test.each([
  ['AltGr+8 on a German PC', { key: '[', code: 'Digit8', ctrlKey: true, altKey: true }, '['],
  ['Option+6 on a German Mac', { key: ']', code: 'Digit6', altKey: true }, ']'],
  ['Ctrl+[', { key: '[', code: 'BracketLeft', ctrlKey: true }, 'Ctrl+['],
  ['Cmd+Option+[', { key: '[', code: 'BracketLeft', metaKey: true, altKey: true }, 'Ctrl+Alt+['],
  ['Alt+1, which switches tabs', { key: '1', code: 'Digit1', altKey: true }, 'Alt+1'],
  ['AltGr+Z on a Polish PC', { key: 'ż', code: 'KeyZ', ctrlKey: true, altKey: true }, 'Ctrl+Alt+Z'],
  ['Ctrl+Z on a Russian PC', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'Ctrl+Z'],
  ['Shift+=', { key: '+', code: 'Equal', shiftKey: true }, '+'],
])('%s is spelled as a shortcut', (_, press, keys) => {
  expect(keysOf(press as KeyboardEvent)).toBe(keys);
});
