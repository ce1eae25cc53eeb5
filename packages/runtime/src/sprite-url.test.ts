import { encode } from 'fast-png';
import { afterEach, expect, test, vi } from 'vitest';
import { spriteIcon, spriteUrl } from './sprite-url.ts';

afterEach(() => vi.unstubAllGlobals());

const SIDE = 128;

/** Two sprites that show the first and the last quarter of one sheet. */
function media(level: 0 | 9) {
  const sheet = encode(
    { width: SIDE, height: SIDE, data: new Uint8Array(SIDE * SIDE * 4) },
    { zlib: { level } },
  );
  const sprite = (frame: number) => ({
    image: 'sheet.png',
    columns: 2,
    rows: 2,
    tiling: 'single',
    animations: { idle: { frames: [frame], fps: 8 } },
  });
  return {
    content: { sprites: { first: sprite(0), last: sprite(3) } },
    assets: new Map([['sheet.png', sheet]]),
  };
}

const svgOf = (url: string) => atob(url.slice(url.indexOf(',') + 1));

test('the icon of a small sheet is there at once', () => {
  expect(svgOf(spriteUrl(media(9), 'last')!)).toContain('viewBox="64 64 64 64"');
});

/** A browser whose canvas gives, as its address, what was drawn on it. */
function stubDecoding() {
  const decode = vi.fn(async () => 'sheet');
  const canvas = () => {
    let drawn: unknown[] = [];
    const made = {
      getContext: () => ({ canvas: made, drawImage: (...given: unknown[]) => (drawn = given) }),
      toDataURL: () => drawn.slice(0, 5).join(' '),
    };
    return made;
  };
  vi.stubGlobal('createImageBitmap', decode);
  vi.stubGlobal('document', { createElement: canvas });
  return decode;
}

test('the icon of a large picture with one frame is a copy, and not the file', async () => {
  stubDecoding();
  const whole = { image: 'sheet.png', columns: 1, rows: 1 };
  expect(await spriteIcon({ ...media(0), content: { sprites: { whole } } }, 'whole')).toBe(
    'sheet 0 0 128 128',
  );
});

test('a large sheet is decoded once, and each icon holds only its own frame', async () => {
  const decode = stubDecoding();
  const game = media(0);
  expect(spriteUrl(game, 'last')).toBeUndefined();
  const icons = await Promise.all(['first', 'last'].map(async (id) => (await spriteIcon(game, id))!));
  expect(icons.map((url) => /viewBox="([^"]*)"><image href="([^"]*)"/.exec(svgOf(url))!.slice(1))).toEqual([
    ['0 0 64 64', 'sheet 0 0 64 64'],
    ['0 0 64 64', 'sheet 64 64 64 64'],
  ]);
  expect([decode.mock.calls.length, spriteUrl(game, 'last')]).toEqual([1, icons[1]]);
});
