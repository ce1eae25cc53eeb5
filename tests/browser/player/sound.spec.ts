import { unzipSync, zipSync } from 'fflate';
import { pack } from '../../testing/zips.ts';
import { button, expect, startRun, test } from './site.ts';

const RATE = 8000;

/** A quarter of a second of a square wave at half of full scale, as a WAV file. */
function recording(): Uint8Array {
  const samples = Uint8Array.from({ length: RATE / 4 }, (_, at) => (at % 40 < 20 ? 192 : 64));
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const words = {
    4: 36 + samples.length,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: RATE,
    32: 0x80001,
    40: samples.length,
  };
  for (const [at, value] of Object.entries(words)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, samples]);
}

test("a pack's recording is decoded and played", async ({ page, visit }) => {
  const files = unzipSync(pack('loud', { 'sounds.json': { '*': { file: 'assets/horn.wav' } } }));
  await visit(zipSync({ ...files, 'assets/horn.wav': recording() }));
  const played = await page.evaluateHandle(() => {
    const seconds: (number | undefined)[] = [];
    const { prototype } = AudioBufferSourceNode;
    prototype.start = new Proxy(Reflect.get(prototype, 'start'), {
      apply(start, source, args) {
        seconds.push(source.buffer?.duration);
        Reflect.apply(start, source, args);
      },
    });
    return seconds;
  });
  await startRun(page, 'Siege');
  await button(page, 'Start the night').click();
  await expect.poll(async () => (await played.jsonValue())[0]).toBeCloseTo(0.25, 2);
});
