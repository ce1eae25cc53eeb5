import { expect, test } from 'vitest';
import { load, pack } from '../testing/toy.ts';

const bytes = (text) => new Uint8Array(Buffer.from(text, 'latin1'));
const PNG = new Uint8Array(
  Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
    'base64',
  ),
);
const SVG = '<?xml version="1.0"?>\n<!-- drawn -->\n<svg xmlns="http://www.w3.org/2000/svg"><g/></svg>';
const wav = (size) => bytes(`RIFF${size}WAVEfmt `);
const loadAsset = (name, content) => load(pack('mod', { [`assets/${name}`]: content }));

test.each([
  ['a.png', PNG],
  ['a.SVG', SVG],
  ['bom.svg', `\uFEFF${SVG}`],
  ['wide.svg', new Uint8Array(Buffer.from(`\uFEFF${SVG}`, 'utf16le'))],
  ['a.wav', wav('\x08\0\0\0')],
  ['streamed.wav', wav('\xff\xff\xff\xff')],
  ['a.ogg', 'OggS'],
  ['a.mp3', 'ID3'],
  ['bare.mp3', bytes('\xff\xfb\x90')],
  ['notes.txt', ''],
])('%s is sound', (name, content) => {
  expect(loadAsset(name, content).reports).toEqual([]);
});

test.each([
  ['a.png', '<!doctype html><title>Not found</title>', /not a PNG, but a web page/],
  ['a.png', bytes('\xff\xd8\xff\xe0'), /but a JPEG/],
  ['a.png', PNG.subarray(0, 50), /cut short/],
  ['a.png', PNG.with(45, 0), /checksum/],
  ['a.png', '', /is empty/],
  ['a.svg', PNG, /not an SVG, but a PNG/],
  ['a.svg', SVG.replace('<g/>', '<g>'), /Line 3/],
  ['a.svg', '<svg/>', /xmlns/],
  ['a.wav', wav('\0\x10\0\0'), /cut short/],
  ['a.ogg', 'ID3', /but an MP3/],
  ['a.mp3', 'version 1', /not an MP3\./],
])('a bad %s gets a warning, and its pack loads %#', (name, content, words) => {
  const loaded = loadAsset(name, content);
  expect(loaded.diagnostics).toMatchObject([
    { severity: 'warning', code: 'bad-asset', file: `assets/${name}`, message: expect.stringMatching(words) },
  ]);
});
