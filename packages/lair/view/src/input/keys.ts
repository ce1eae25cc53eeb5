/** What the game reads of a key's event. */
export type KeyPress = Pick<KeyboardEvent, 'code' | 'key' | 'repeat'> & { shiftKey?: boolean };

/**
 * A key as the screen names it: by the letter that it types, as the code which that letter has on a US
 * keyboard. On a layout with no Latin letters, and for keys such as digits and arrows, by its place.
 */
export function keyByLabel({ code, key }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (key === '.') return 'Period';
  return /^[!-~]$/.test(key) && /^(Key|Period)/.test(code) ? '' : code;
}
