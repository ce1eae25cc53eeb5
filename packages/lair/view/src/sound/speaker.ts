import type { GameContent } from '@lair/sim';
import { AudioContextFactory } from 'excalibur';

type Sound = NonNullable<GameContent['sounds'][string]>;

/** A sound does not start again sooner than this, however many units are hit at once. */
const GAP_SECONDS = 0.06;
const SILENT = 0.001;

/** Plays the packs' sounds. */
export class Speaker {
  /** From 0 to 1. */
  volume = 1;
  #sounds: GameContent['sounds'] = {};
  #assets: ReadonlyMap<string, Uint8Array> = new Map();
  #recordings = new WeakMap<Uint8Array, Promise<AudioBuffer | undefined>>();
  #started = new Map<string, number>();
  #noise: AudioBuffer | undefined;
  #limiter: DynamicsCompressorNode | undefined;

  /** Takes new content. */
  use(sounds: GameContent['sounds'], assets: ReadonlyMap<string, Uint8Array>): void {
    this.#sounds = sounds;
    this.#assets = assets;
  }

  /** Plays a sound by its id. Browsers allow none before the first click or key. */
  play(id: string | undefined): void {
    const sound = id === undefined ? undefined : this.#sounds[id];
    if (id === undefined || !sound || this.volume === 0 || !navigator.userActivation.hasBeenActive) return;
    const audio = AudioContextFactory.create();
    if (audio.state === 'suspended') void audio.resume();
    if (audio.currentTime - (this.#started.get(id) ?? -1) < GAP_SECONDS) return;
    this.#started.set(id, audio.currentTime);
    if (!this.#limiter) (this.#limiter = audio.createDynamicsCompressor()).connect(audio.destination);
    const output = new GainNode(audio, { gain: sound.volume * this.volume });
    output.connect(this.#limiter);
    const stray = 1 + (Math.random() * 2 - 1) * sound.vary;
    const recording = sound.file === undefined ? undefined : this.#assets.get(sound.file);
    if (recording) void this.#playRecording(audio, recording, stray, output);
    else for (const tone of sound.tones) this.#playTone(audio, tone, stray, output);
  }

  async #playRecording(audio: AudioContext, bytes: Uint8Array, playbackRate: number, output: AudioNode) {
    const decode = () =>
      audio.decodeAudioData(new Uint8Array(bytes).buffer).catch((error: unknown) => {
        console.warn('A sound of a pack cannot be decoded.', error);
        return undefined;
      });
    const decoding = this.#recordings.get(bytes) ?? decode();
    this.#recordings.set(bytes, decoding);
    const source = new AudioBufferSourceNode(audio, { buffer: await decoding, playbackRate });
    source.connect(output);
    source.start();
  }

  #playTone(audio: AudioContext, tone: Sound['tones'][number], stray: number, output: AudioNode): void {
    const start = audio.currentTime + tone.at;
    const end = start + tone.duration;
    const { source, voice } = this.#voice(audio, tone.wave);
    voice.frequency.setValueAtTime(tone.pitch * stray, start);
    voice.frequency.exponentialRampToValueAtTime((tone.slideTo ?? tone.pitch) * stray, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(tone.volume, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    voice.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }

  #voice(audio: AudioContext, type: Sound['tones'][number]['wave']) {
    if (type !== 'noise') {
      const oscillator = new OscillatorNode(audio, { type });
      return { source: oscillator, voice: oscillator };
    }
    if (!this.#noise) {
      this.#noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      const samples = Float32Array.from({ length: audio.sampleRate }, () => Math.random() * 2 - 1);
      this.#noise.copyToChannel(samples, 0);
    }
    const source = new AudioBufferSourceNode(audio, { buffer: this.#noise, loop: true });
    const voice = new BiquadFilterNode(audio, { type: 'bandpass' });
    source.connect(voice);
    return { source, voice };
  }
}
