import { unzipSync, zipSync } from 'fflate';
import { pack } from '../../testing/zips.ts';
import { button, expect, quit, startRun, test } from './site.ts';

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
  await expect.poll(() => played.jsonValue()).toContainEqual(expect.closeTo(0.25, 2));
});

test('music loops, follows the phase and a boss, and stops in a hidden tab and with the run', async ({
  page,
  visit,
}) => {
  const tune = (loopSeconds: number) => ({ tones: [{ pitch: 220 }], loopSeconds });
  const summon = { on: 'wave-start', effects: [{ use: 'SPAWN', monster: 'singer' }] };
  await visit(
    pack('tunes', {
      'sounds.json': { day: tune(11), night: tune(12), boss: tune(13) },
      'monsters.json': { singer: { name: 'Singer', hp: 100_000, sounds: { music: 'boss' } } },
      'waves.json': { late: { waves: [{ delay: 600, groups: [{ hero: 'base:squire' }] }] } },
      'campaigns.json': {
        'base:siege': {
          looks: { music: { day: 'day', night: 'night' } },
          scatter: { monsterCount: 0 },
          rooms: { $edit: { '*': { waves: ['late'] } } },
          triggers: { $append: [summon] },
        },
      },
    }),
  );
  const loops = await page.evaluateHandle(() => {
    const playing = new Set<AudioBufferSourceNode>();
    const { prototype } = AudioBufferSourceNode;
    for (const method of ['start', 'stop'] as const)
      prototype[method] = new Proxy(Reflect.get(prototype, method), {
        apply(call, source, args) {
          if (method === 'stop') playing.delete(source);
          else if (source.loop && source.context instanceof AudioContext) playing.add(source);
          Reflect.apply(call, source, args);
        },
      });
    return playing;
  });
  const heard = () =>
    expect.poll(() => loops.evaluate((playing) => [...playing].map(({ loopEnd }) => loopEnd)));
  const hide = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await startRun(page, 'Siege');
  await heard().toEqual([11]);
  await hide(true);
  await heard().toEqual([]);
  await hide(false);
  await heard().toEqual([11]);
  await button(page, 'Start the night').click();
  await heard().toEqual([12]);
  await button(page, /^Call/).click();
  await heard().toEqual([13]);
  await quit(page);
  await heard().toEqual([]);
});
