// Which frame is shown when. The editor and the games all ask here, so that they draw alike.

/** Frames in order, and their pace. */
export interface FrameSequence {
  frames: readonly number[];
  fps: number;
  /** In seconds. */
  durations?: readonly number[];
}

/** What the frames of a sprite depend on. */
export interface Frames {
  columns: number;
  rows: number;
  frames?: readonly unknown[];
  tiling: 'single' | 'vary' | 'join';
  variants?: readonly { frame: number; weight: number }[];
  pieces?: readonly number[];
  animations: Readonly<Record<string, FrameSequence>>;
}

type Animated = Pick<Frames, 'animations'>;

const STILL: FrameSequence = { frames: [0], fps: 0 };

/** The frames of a sprite in a state. */
export const animationOf = ({ animations }: Animated, state: string): FrameSequence =>
  (Object.hasOwn(animations, state) ? animations[state] : animations.idle) ?? STILL;

/** The seconds that each frame of an animation lasts: `Infinity` at 0 frames a second. */
export const durationsOf = ({ frames, fps, durations }: FrameSequence): readonly number[] =>
  durations ?? frames.map(() => 1 / fps);

/** The seconds that one round of an animation takes. */
export const lengthOf = ({ frames, fps, durations }: FrameSequence): number =>
  durations?.reduce((sum, one) => sum + one, 0) ?? frames.length / fps;

/** The frame that a sprite shows in a state, so many seconds into it. */
export function frameOf(sprite: Animated, state: string, seconds: number): number {
  const animation = animationOf(sprite, state);
  const { frames, fps, durations } = animation;
  if (!durations) return frames[Math.floor(seconds * fps) % frames.length] ?? 0;
  let left = seconds % lengthOf(animation);
  return frames[durations.findIndex((duration) => (left -= duration) < 0)] ?? frames.at(-1) ?? 0;
}

/** The same for a state that plays once, and then holds its last frame. */
export function frameOnceOf(sprite: Animated, state: string, seconds: number): number {
  const animation = animationOf(sprite, state);
  return seconds < lengthOf(animation) ? frameOf(sprite, state, seconds) : (animation.frames.at(-1) ?? 0);
}

/** The pace of frames that last so many seconds each: a frame rate if they are all alike, and else the durations. */
export function paceOf(seconds: readonly number[]): { fps: number } | { durations: number[] } {
  const durations = seconds.map((one) => Math.min(3600, Math.max(0.001, Number(one.toFixed(3)))));
  const fps = Number((1 / (durations[0] ?? 1)).toFixed(3));
  return new Set(durations).size === 1 && fps >= 0.1 && fps <= 60 ? { fps } : { durations };
}
