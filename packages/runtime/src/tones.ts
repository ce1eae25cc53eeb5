import type { SoundDefinition } from '@lairsmith/core';

type Tone = SoundDefinition['tones'][number];

/** Sounds are made at this rate, and the browser resamples them. */
export const SAMPLE_RATE = 44_100;
const SILENT = 0.001;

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

/** Plays tones into a recording. */
export function synthesize(tones: readonly Tone[]): Promise<AudioBuffer> {
  const seconds = Math.max(...tones.map(({ at, duration }) => at + duration));
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const noise = whiteNoise();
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
