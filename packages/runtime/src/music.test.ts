import { expect, test, vi } from 'vitest';
import { loopOf, Music } from './music.ts';
import type { Recording } from './sound-bank.ts';

const audio = vi.hoisted(() => ({ currentTime: 0 }));
vi.mock('excalibur', () => ({ AudioContextFactory: { create: () => audio } }));

/** One channel, with one sample a second. */
class Samples {
  readonly sampleRate = 1;
  readonly numberOfChannels = 1;
  readonly length: number;
  readonly duration: number;
  readonly #data: Float32Array;

  constructor({ length }: { length: number }) {
    this.length = this.duration = length;
    this.#data = new Float32Array(length);
  }

  getChannelData(): Float32Array {
    return this.#data;
  }
}

vi.stubGlobal('AudioBuffer', Samples);

test.each([
  ['at its end', undefined, [1, 2, 3, 4, 1, 2, 3, 4, 1]],
  ['after a rest', 6, [1, 2, 3, 4, 0, 0, 1, 2, 3]],
  ['under its own last note', 3, [1, 2, 3, 5, 2, 3, 5, 2, 3]],
])('a tune starts again %s', (_, seconds, wanted) => {
  const played = new AudioBuffer({ length: 4, sampleRate: 1 });
  played.getChannelData(0).set([1, 2, 3, 4]);
  const { buffer, loopStart } = loopOf(played, seconds);
  const once = [...buffer.getChannelData(0)];
  expect([...once, ...once.slice(loopStart), ...once.slice(loopStart)].slice(0, 9)).toEqual(wanted);
});

test('music plays on through a reload that keeps its samples, follows one that does not, and waits at volume 0', async () => {
  const calls: string[] = [];
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true } });
  vi.stubGlobal(
    'GainNode',
    class {
      gain = { setTargetAtTime() {} };
      connect() {}
    },
  );
  vi.stubGlobal(
    'AudioBufferSourceNode',
    class {
      constructor(
        readonly context: object,
        readonly options: { buffer: Samples },
      ) {}
      connect = (next: object) => next;
      start = (_: number, offset: number) => calls.push(`${this.options.buffer.length} from ${offset}`);
      stop = () => calls.push('stop');
    },
  );
  const tune = (length: number) =>
    ({
      definition: { volume: 1 },
      buffer: Promise.resolve(new AudioBuffer({ length, sampleRate: 1 })),
    }) as Recording;
  let recording = tune(10);
  const music = new Music({ recording: () => ({ ...recording }) });
  const playFor = async (seconds: number, volume: number) => {
    music.play('tune', volume);
    await recording.buffer;
    music.play('tune', volume);
    audio.currentTime += seconds;
  };
  await playFor(8, 1);
  await playFor(5, 0.5);
  await playFor(60, 0);
  await playFor(1, 1);
  recording = tune(20);
  await playFor(1, 1);
  expect(calls).toEqual(['10 from 0', 'stop', '10 from 3', 'stop', '20 from 0']);
});
