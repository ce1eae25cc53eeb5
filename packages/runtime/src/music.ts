import { AudioContextFactory } from 'excalibur';
import type { Recording, SoundBank } from './sound-bank.ts';

/** A fade is all but over in this time. */
const FADE_SECONDS = 0.8;

/** A recording, and the part of it that repeats. */
interface Loop {
  buffer: AudioBuffer;
  loopStart: number;
}

/** A recording that starts again every so many seconds. What sounds past that is mixed into the next round. */
export function loopOf(played: AudioBuffer, seconds: number | undefined): Loop {
  if (seconds === undefined) return { buffer: played, loopStart: 0 };
  const { sampleRate, numberOfChannels } = played;
  const round = Math.round(seconds * sampleRate);
  const tail = Math.max(0, Math.min(round, played.length - round));
  const buffer = new AudioBuffer({ length: round + tail, sampleRate, numberOfChannels });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const [from, to] = [played.getChannelData(channel), buffer.getChannelData(channel)];
    to.set(from.subarray(0, to.length));
    for (let at = 0; at < tail; at++) to[round + at]! += from[at]!;
  }
  return { buffer, loopStart: tail / sampleRate };
}

interface Track extends Pick<Recording, 'buffer'> {
  loopSeconds: number | undefined;
  /** How far it has been played, in seconds, as of `voice.since`. */
  position: number;
  loop?: Loop;
  voice?: { source: AudioBufferSourceNode; gain: GainNode; since: number; level: number };
}

/** Plays one sound round and round, and fades from one to the next. */
export class Music {
  #track: Track | undefined;

  constructor(private readonly sounds: Pick<SoundBank, 'recording'>) {}

  /**
   * Makes this the music, or none. Call it in each frame, and it follows the bank's content. At volume 0 the music
   * waits where it is.
   */
  play(id: string | undefined, volume: number): void {
    if (id !== undefined && volume === 0) return this.pause();
    const recording = id === undefined ? undefined : this.sounds.recording(id);
    const loopSeconds = recording?.definition.loopSeconds;
    if (recording?.buffer !== this.#track?.buffer || loopSeconds !== this.#track?.loopSeconds) {
      this.pause();
      this.#track = recording && this.#load(recording.buffer, loopSeconds);
    }
    if (recording && this.#track) this.#sound(this.#track, volume * recording.definition.volume);
  }

  /** Fades out, until the next `play`. */
  pause(): void {
    const track = this.#track;
    if (!track?.voice) return;
    const { source, gain, since } = track.voice;
    const { currentTime } = source.context;
    gain.gain.setTargetAtTime(0, currentTime, FADE_SECONDS / 5);
    source.stop(currentTime + FADE_SECONDS);
    track.position += currentTime - since;
    track.voice = undefined;
  }

  #load(buffer: Track['buffer'], loopSeconds: number | undefined): Track {
    const track: Track = { buffer, loopSeconds, position: 0 };
    void buffer.then((played) => (track.loop = played && loopOf(played, loopSeconds)));
    return track;
  }

  #sound(track: Track, level: number): void {
    // Browsers allow no sound before the first click or key.
    if (!track.loop || track.voice?.level === level || !navigator.userActivation.hasBeenActive) return;
    const audio = AudioContextFactory.create();
    if (audio.state === 'suspended') void audio.resume();
    if (!track.voice) {
      const { buffer, loopStart } = track.loop;
      const source = new AudioBufferSourceNode(audio, {
        buffer,
        loop: true,
        loopStart,
        loopEnd: buffer.duration,
      });
      const gain = new GainNode(audio, { gain: 0 });
      source.connect(gain).connect(audio.destination);
      source.start(0, track.position % (buffer.duration - loopStart));
      track.voice = { source, gain, since: audio.currentTime, level };
    }
    track.voice.level = level;
    track.voice.gain.gain.setTargetAtTime(level, audio.currentTime, FADE_SECONDS / 5);
  }
}
