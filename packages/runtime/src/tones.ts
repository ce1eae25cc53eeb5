import type { SoundDefinition } from '@lairsmith/core';

type Tone = SoundDefinition['tones'][number];

/** Sounds are made at this rate, and the browser resamples them. */
export const SAMPLE_RATE = 44_100;
const SILENT = 0.001;
/** A tone costs time for as long as its context runs, so a tune is played in parts of this many seconds. */
const PART_SECONDS = 4;

function whiteNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: SAMPLE_RATE / 2, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function voiceOf(audio: BaseAudioContext, { wave }: Tone, noise: AudioBuffer) {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return { source: oscillator, voice: oscillator };
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const voice = new BiquadFilterNode(audio, { type: 'bandpass' });
  source.connect(voice);
  return { source, voice };
}

const samplesIn = (tones: readonly Tone[]) =>
  Math.ceil(Math.max(...tones.map(({ at, duration }) => at + duration)) * SAMPLE_RATE);

function render(tones: readonly Tone[], noise: AudioBuffer): Promise<AudioBuffer> {
  const audio = new OfflineAudioContext(1, samplesIn(tones), SAMPLE_RATE);
  for (const tone of tones) {
    const [start, end] = [tone.at, tone.at + tone.duration];
    const { source, voice } = voiceOf(audio, tone, noise);
    voice.frequency.setValueAtTime(tone.pitch, start);
    voice.frequency.exponentialRampToValueAtTime(tone.slideTo ?? tone.pitch, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(tone.volume, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    voice.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
  return audio.startRendering();
}

/** Plays tones into a recording. */
export async function synthesize(tones: readonly Tone[]): Promise<AudioBuffer> {
  const noise = whiteNoise();
  const whole = new AudioBuffer({ length: samplesIn(tones), sampleRate: SAMPLE_RATE });
  const mix = whole.getChannelData(0);
  const startOf = ({ at }: Tone) => at - (at % PART_SECONDS);
  for (const start of new Set(tones.map(startOf))) {
    const part = tones
      .filter((tone) => startOf(tone) === start)
      .map((tone) => ({ ...tone, at: tone.at - start }));
    const samples = (await render(part, noise)).getChannelData(0);
    const rest = mix.subarray(Math.round(start * SAMPLE_RATE));
    for (let at = Math.min(samples.length, rest.length) - 1; at >= 0; at--) rest[at]! += samples[at]!;
  }
  return whole;
}
