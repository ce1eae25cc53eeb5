import { kinds } from '@lair/sim';
import { expect, test } from 'vitest';
import { importSheet, isSheetFile } from '../index.ts';
import { bytesOf, packOf } from '../testing/pack.ts';
import { aseprite, png } from '../testing/pictures.ts';

const empty = await packOf();
const STRIP = [0, 8, 16, 24].map((x) => [x, 0]);
const strip = (tags, more) => aseprite('art/bat.png', 8, STRIP, tags, more);
const tag = (name, from, to, direction) => ({ name, from, to, direction });

const bring = (
  json,
  { pictures = { 'art/bat.png': png(32, 8) }, into = empty, name = 'Cave Bat.json' } = {},
) => importSheet({ name, bytes: bytesOf(json), readPicture: async (path) => pictures[path] }, kinds, into);
const written = async (...given) =>
  JSON.parse((await empty.after(await bring(...given))).text('sprites.json'))['cave-bat'];

test.each([
  ['an array', (frames) => frames],
  ['a hash', (frames) => Object.fromEntries(frames.map((frame, index) => [`bat ${index}.aseprite`, frame]))],
  [
    'a hash out of order',
    (frames) =>
      Object.fromEntries(frames.map((frame, index) => [`bat ${index + 8}.png`, frame]).toReversed()),
  ],
])('tags of %s become animations with their direction and pace', async (_, shape) => {
  const tags = [
    tag('Idle', 0, 1, 'forward'),
    tag('Walk', 0, 2, 'reverse'),
    tag('Big Bite', 0, 3, 'pingpong'),
    tag('WALK', 1, 3, 'pingpong_reverse'),
  ];
  const { frames, meta } = strip(tags, (index) => (index === 3 ? { duration: 250 } : {}));
  expect(isSheetFile('bat.json', JSON.stringify({ frames: shape(frames), meta }))).toBe(true);
  expect(await written({ frames: shape(frames), meta })).toEqual({
    image: 'assets/cave-bat.png',
    columns: 4,
    pixelated: true,
    animations: {
      idle: { frames: [0, 1], fps: 10 },
      walk: { frames: [2, 1, 0], fps: 10 },
      'big-bite': { frames: [0, 1, 2, 3, 2, 1], durations: [0.1, 0.1, 0.1, 0.25, 0.1, 0.1] },
      'walk-2': { frames: [3, 2, 1, 2], durations: [0.25, 0.1, 0.1, 0.1] },
    },
  });
});

test('a padded sheet keeps its columns and rows, and with no tags plays all its frames', async () => {
  const padded = aseprite('', 8, [
    [1, 1],
    [11, 1],
    [1, 11],
  ]);
  expect(await written(padded, { pictures: { 'Cave Bat.png': png(20, 20) } })).toMatchObject({
    columns: 2,
    rows: 2,
    margin: 1,
    spacing: 2,
    animations: { idle: { frames: [0, 1, 2] } },
  });
});

test('a trimmed frame keeps its place', async () => {
  const trimmed = { frame: { x: 8, y: 0, w: 3, h: 5 }, spriteSourceSize: { x: 2, y: 1, w: 3, h: 5 } };
  const { frameSize, frames } = await written(strip([], (index) => (index === 1 ? trimmed : {})));
  expect([frameSize, frames[1]]).toEqual([
    { width: 8, height: 8 },
    { x: 8, y: 0, width: 3, height: 5, left: 2, top: 1 },
  ]);
});

test("importing again updates the picture and the tags, and keeps the user's own fields", async () => {
  const first = await written(strip([tag('walk', 0, 3, 'forward')]));
  const animations = { ...first.animations, hurt: { frames: [1] }, death: { frames: [3] } };
  const into = await packOf({
    'assets/cave-bat.png': png(32, 8),
    'sprites.json': `// mine\n${JSON.stringify({ 'cave-bat': { ...first, scale: 2, pixelated: false, animations } })}`,
  });
  const [json, pictures] = [
    aseprite('b.png', 8, STRIP.slice(0, 2), [tag('walk', 0, 1, 'reverse')]),
    { 'b.png': png(16, 8) },
  ];
  const result = await bring(json, { into, pictures });
  const second = await into.after(result);
  const sprite = second.game.content.sprites['mod:cave-bat'];
  expect(sprite).toMatchObject({ columns: 2, scale: 2, pixelated: false });
  expect(sprite.animations).toEqual({ walk: { frames: [1, 0], fps: 10 }, hurt: { frames: [1], fps: 8 } });
  expect(result.notes.join()).toContain('Removed the animation "death"');
  expect(second.game.assets.get('mod:assets/cave-bat.png')).toEqual(pictures['b.png']);
  expect(second.text('sprites.json')).toMatch(/^\/\/ mine/);
  expect((await bring(json, { into: second, pictures })).files.size).toBe(0);
});

test.each([
  [/Export Sprite Sheet/, 'binary', { name: 'bat.aseprite' }],
  [/Frame 0 is rotated.*rotation turned off/, strip([], () => ({ rotated: true }))],
  [/"art\/bat.png" is missing.*beside the JSON/, strip(), { pictures: {} }],
  [/"art\/bat.png" is damaged/, strip(), { pictures: { 'art/bat.png': png(32, 8).slice(0, 50) } }],
  [/16 × 8 pixels.*Export both again/, strip(), { pictures: { 'art/bat.png': png(16, 8) } }],
  [/"walk" runs from frame 2 to 9/, strip([tag('walk', 2, 9, 'forward')])],
  [/"duration" of frame 0 should be/, strip([], () => ({ duration: 'long' }))],
])('a sheet is refused with %s', async (words, json, options) => {
  const { problems, files } = await bring(json, options);
  expect([problems, files.size]).toEqual([[expect.stringMatching(words)], 0]);
});

test('a picture that another sprite shares is not replaced', async () => {
  const image = 'assets/all.png';
  const into = await packOf({
    [image]: png(64, 64),
    'sprites.json': { 'cave-bat': { image }, rat: { image } },
  });
  const { files } = await bring(strip([]), { into });
  expect([...files.keys()].sort()).toEqual(['assets/cave-bat.png', 'sprites.json']);
});
