// A room that has one of everything that can be drawn, from a sheet in which every pixel can be told from its neighbors.
import { encode } from 'fast-png';
import type { Files } from './dev-server.ts';

const [FRAME, MARGIN, SPACING, COLUMNS, ROWS] = [8, 1, 2, 8, 8];

/** The color between the frames, which must never show. */
export const GUTTER = [255, 0, 255];

/** The color of a quarter of a frame: 0 and 1 are the upper ones, from the left. */
export const colorOf = (frame: number, quarter: number) => [
  20 + 3 * frame,
  60 + 60 * quarter,
  (frame * 37) % 200,
];

function sheet(): Uint8Array {
  const side = 2 * MARGIN + COLUMNS * (FRAME + SPACING) - SPACING;
  const data = new Uint8Array(side * side * 3);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [x, y] = [(pixel % side) - MARGIN, Math.floor(pixel / side) - MARGIN];
    const [across, down] = [x % (FRAME + SPACING), y % (FRAME + SPACING)];
    const frame = Math.floor(y / (FRAME + SPACING)) * COLUMNS + Math.floor(x / (FRAME + SPACING));
    const isInside = [across, down].every((place) => place >= 0 && place < FRAME);
    data.set(isInside ? colorOf(frame, Number(across >= 4) + 2 * Number(down >= 4)) : GUTTER, 3 * pixel);
  }
  return encode({ width: side, height: side, data, channels: 3 });
}

/** The tiles that are compared, from the top left corner. Nothing can stand on them. */
export const COMPARED = { columns: 10, rows: 6 };

/** The room's fields that any game has. Its tiles are 64 px wide. */
export const SAMPLER = {
  name: 'Sampler',
  tileSize: 64,
  legend: { '#': 'rock', ',': 'pond', '.': 'path' },
  rows: [
    ',,,,,,,,,,',
    ',###,,#,,,',
    ',####,###,',
    ',###,,#,,,',
    ',,#,,,,,,,',
    ',,,,,,,,,,',
    ',,,,,,,,,,',
    ',,,,,,,,,,',
    '..........',
    '..........',
  ],
  decoration: [
    { id: 'flips', sprites: { a: 'sheet' }, rows: ['a9 a9/h a9/v a9/hv a9/d a9/hd a9/vd a9/hvd'] },
    {
      id: 'shifted',
      opacity: 0.5,
      cellSize: 32,
      offset: { x: 10, y: 324 },
      sprites: { a: 'rock', b: 'packed', c: 'pond' },
      rows: ['a a a . b0 b1/h . c c c'],
    },
    { id: 'moss', on: '#', sprites: { a: 'packed' }, rows: ['', '', '', 'a1 a1'] },
    {
      id: 'roof',
      over: true,
      stamps: [
        { sprite: 'sheet', frame: 2, columns: 2, x: 600, y: 200, rotation: 90, flipY: true },
        { sprite: 'sheet', frame: 40, x: 450, y: 300, width: 50, rotation: 30, light: { radius: 70 } },
      ],
    },
  ],
};

/** The room's art and tiles. `pond` has what else that tile needs. */
export const samplerArt = (pond: object = {}): Files => ({
  'assets/sheet.png': sheet(),
  'sprites.json': {
    sheet: {
      image: 'assets/sheet.png',
      columns: COLUMNS,
      rows: ROWS,
      margin: MARGIN,
      spacing: SPACING,
      pixelated: true,
    },
    rock: { extends: 'sheet', tiling: 'join', pieces: Array.from({ length: 47 }, (_, piece) => 63 - piece) },
    pond: {
      extends: 'sheet',
      tiling: 'vary',
      variants: [{ frame: 0, weight: 3 }, { frame: 7 }, { frame: 12 }],
    },
    packed: {
      image: 'assets/sheet.png',
      pixelated: true,
      frameSize: { width: 16, height: 16 },
      frames: [
        { x: 1, y: 1, width: 8, height: 8, left: 8 },
        { x: 11, y: 11, width: 4, height: 8, left: 2, top: 6 },
      ],
    },
  },
  'tiles.json': {
    rock: { name: 'Rock', sprite: 'rock', solid: true },
    pond: { name: 'Pond', sprite: 'pond', solid: true, ...pond },
    path: { name: 'Path', sprite: 'packed' },
  },
});
