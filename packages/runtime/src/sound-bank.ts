import { sameBytes } from '@lairsmith/packs';
import type { SoundDefinition } from '@lairsmith/core';
import { AudioContextFactory, Sound } from 'excalibur';
import { SAMPLE_RATE, synthesize } from './tones.ts';

/** A sound does not start again sooner than this, however many things make it at once. */
const GAP_SECONDS = 0.06;

interface Entry {
  definition: SoundDefinition;
  bytes: Uint8Array | undefined;
  /** Made on first need. It is undefined for a file that is no sound. */
  buffer?: Promise<AudioBuffer | undefined>;
}

/** A sound with its samples. The promise stays the same for as long as they do. */
export type Recording = Required<Omit<Entry, 'bytes'>>;

function bufferOf({ definition, bytes }: Entry): Promise<AudioBuffer | undefined> {
  // An offline context decodes too, and needs no leave from the user.
  const made = bytes
    ? new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(new Uint8Array(bytes).buffer)
    : synthesize(definition.tones);
  return made.catch((error: unknown) => {
    console.warn('A sound of a pack cannot be decoded.', error);
    return undefined;
  });
}

/** The packs' sounds, as Excalibur's. */
export class SoundBank {
  /** From 0 to 1, for all that `play` plays. */
  volume = 1;
  #entries = new Map<string, Entry>();
  readonly #sounds = new Map<string, Sound>();
  readonly #started = new Map<string, number>();
  #limiter: DynamicsCompressorNode | undefined;

  /** Takes new content. Each `Sound` that has been given out follows it. */
  async use(
    sounds: Readonly<Record<string, SoundDefinition>>,
    assets: ReadonlyMap<string, Uint8Array>,
  ): Promise<void> {
    const entryOf = (id: string, definition: SoundDefinition): Entry => {
      const [old, bytes] = [this.#entries.get(id), assets.get(definition.file ?? '')];
      const isSame =
        old &&
        sameBytes(old.bytes, bytes) &&
        JSON.stringify(old.definition.tones) === JSON.stringify(definition.tones);
      return { definition, bytes, buffer: isSame ? old.buffer : undefined };
    };
    this.#entries = new Map(Object.entries(sounds).map(([id, definition]) => [id, entryOf(id, definition)]));
    await Promise.all([...this.#sounds.keys()].map((id) => this.#fill(id)));
  }

  /** Makes every sound ready to play. */
  async load(): Promise<void> {
    await Promise.all([...this.#entries.keys()].map((id) => this.#fill(id)));
  }

  /** The sound with an id. It is empty until it has been loaded. */
  sound(id: string): Sound {
    const known = this.#sounds.get(id);
    if (known) return known;
    const sound = new Sound({ name: id, paths: [] });
    const audio = AudioContextFactory.create();
    // Many sounds at once would otherwise clip.
    if (!this.#limiter) (this.#limiter = audio.createDynamicsCompressor()).connect(audio.destination);
    sound.output.disconnect();
    sound.output.connect(this.#limiter);
    this.#sounds.set(id, sound);
    return sound;
  }

  /** Plays a sound, with its pitch varied as it says. Browsers allow none before the first click or key. */
  play(id: string | undefined): void {
    const entry = id === undefined ? undefined : this.#entries.get(id);
    if (id === undefined || !entry || this.volume === 0 || !navigator.userActivation.hasBeenActive) return;
    const audio = AudioContextFactory.create();
    if (audio.state === 'suspended') void audio.resume();
    if (audio.currentTime - (this.#started.get(id) ?? -1) < GAP_SECONDS) return;
    this.#started.set(id, audio.currentTime);
    const playbackRate = 1 + (Math.random() * 2 - 1) * entry.definition.vary;
    void this.#fill(id).then((sound) => sound.isLoaded && sound.play({ volume: this.volume, playbackRate }));
  }

  /** Cuts off all that is playing. */
  stop(): void {
    for (const sound of this.#sounds.values()) sound.stop();
  }

  /** A sound's samples, for whoever plays them itself. */
  recording(id: string): Recording | undefined {
    const entry = this.#entries.get(id);
    return entry && { definition: entry.definition, buffer: (entry.buffer ??= bufferOf(entry)) };
  }

  async #fill(id: string): Promise<Sound> {
    const [sound, entry] = [this.sound(id), this.#entries.get(id)];
    const buffer = entry && (await (entry.buffer ??= bufferOf(entry)));
    if (buffer && entry === this.#entries.get(id))
      Object.assign(sound, { data: buffer, volume: entry.definition.volume });
    return sound;
  }
}
