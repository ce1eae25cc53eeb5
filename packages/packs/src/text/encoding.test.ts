import { expect, test } from 'vitest';
import { decodeText, encodeText } from './encoding.ts';

test.each([
  ['UTF-8', [0xc3, 0xa9]],
  ['UTF-8 with a BOM', [0xef, 0xbb, 0xbf, 0xc3, 0xa9]],
  ['UTF-16LE', [0xff, 0xfe, 0xe9, 0]],
  ['UTF-16BE', [0xfe, 0xff, 0, 0xe9]],
])('text in %s is written back as it was read', (_, bytes) => {
  const file = Uint8Array.from(bytes);
  expect(decodeText(file)).toBe('é');
  expect(encodeText('é', file)).toEqual(file);
});
